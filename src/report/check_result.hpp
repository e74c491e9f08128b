#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/checker.hpp"
#include "judge/submission.hpp"
#include "picture/trace.hpp"
#include "render/html.hpp"

namespace gridwalk {

/// The bytes of an input that can be taken in at a glance, or typed on a command line.
inline constexpr std::size_t kSmallInput = 400;

/// The check of one program, and what a report needs to say about it.
struct CheckResult {
  const Problem* problem = nullptr;  ///< Null outside the catalog.
  std::string label;                 ///< The source or command as it was typed.
  Submission program;
  Limits limits;
  std::uint64_t seed = 0;
  Finding finding;
  std::vector<Advice> advice;
  std::string rerun;  ///< A shell command that runs the counterexample again.

  const JudgeProfile& judge() const {
    return profile_of(problem != nullptr ? problem->facts().judge : Judge::other);
  }
};

/// What follows from the verdict: likely causes of a timeout, a sanitizer's report and so on.
std::vector<Advice> advice_on(const CheckResult& result);

Text explanation_of(const Diagnosis& diagnosis);
/// A terminal gets excerpts of what is long; a page gets it all.
Article article_of(const CheckResult& result, bool excerpts);
/// The counterexample played out, opening at the deciding step.
std::optional<Trace> replay_of(const CheckResult& result);
/// The same, where one small picture of it adds to the words.
std::optional<Trace> short_replay_of(const CheckResult& result);
/// The article, the notes and the replay as one HTML page.
std::string page_of(const CheckResult& result, Language language, const Overflow& overflow = {});
std::string json_of(const CheckResult& result, Language language);

}  // namespace gridwalk
