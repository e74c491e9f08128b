#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "check/diagnose.hpp"
#include "follow/follow.hpp"

namespace gridwalk {

struct CheckPlan {
  std::uint64_t seed = 1;
  int jobs = 1;
  int random_cases = 0;
  /// After so long, a slow program is spared the rest of them.
  std::optional<std::chrono::seconds> time_for_random_cases;
  std::vector<TestCase> own_cases;  ///< Run before all others.
  bool own_cases_only = false;
  bool investigate = true;  ///< Shrink a failure and name its mistake.
};

/// All that a check found out.
struct Finding : Tally {
  Verdict verdict = Verdict::accepted;
  std::string first_failing_case;
  std::optional<Trial> counterexample;
  std::vector<Diagnosis> diagnoses;
  bool diagnosis_attempted = false;
  /// A run of the sanitized build that it stopped: on the counterexample, or else on an edge case.
  std::optional<Trial> sanitizer_stop;
  std::optional<Follower> follower;  ///< The array that follows the boards on the counterexample.
  std::vector<Advice> advice;

  /// The line of the source at which the counterexample goes astray, where that is known.
  std::optional<int> crash_line() const {
    if (!counterexample) return std::nullopt;
    const bool stopped_there = sanitizer_stop && sanitizer_stop->input == counterexample->input;
    return (stopped_there ? sanitizer_stop : counterexample)->execution.line;
  }
};

/// How long the literal rules take on an input here and now, as a measure of the work in it.
double reference_seconds(const Problem& problem, std::string_view input);

Finding check(const Problem& problem, Runner& runner, const CheckPlan& plan, Progress& progress);

}  // namespace gridwalk
