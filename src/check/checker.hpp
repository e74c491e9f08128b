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

  /// For Examiner::Plan::is_late. The time starts now.
  std::function<bool(int)> lateness(int first_random) const;
  /// The note that only so many random cases were run.
  Advice fewer_cases(int run) const;
};

/// All that a check found out.
struct Finding : Tally {
  Verdict verdict = Verdict::accepted;
  std::string first_failing_case;
  std::optional<Trial> counterexample;
  /// Wrong rules first, then what any problem can have, and `debug-output` last.
  std::vector<Diagnosis> diagnoses;
  bool diagnosis_attempted = false;
  /// Debug prints were set aside, and the counterexample fails even without them.
  bool fails_behind_prints = false;
  /// The counterexample is a small input on which it does not end; and where it then is.
  bool hangs = false;
  std::optional<int> spinning_line;
  /// A run of the sanitized build that it stopped: on the counterexample, or else on an edge case.
  std::optional<Trial> sanitizer_stop;
  std::optional<Follower> follower;  ///< The array that follows the boards on the counterexample.
  std::vector<Advice> advice;

  /// Whether the counterexample crashes because its calls go too deep.
  bool overflows_stack() const;
  bool has(std::string_view mistake_id) const;
  /// Whether nothing that was named accounts for the counterexample.
  bool is_unexplained() const { return diagnoses.size() == (fails_behind_prints ? 1U : 0U); }
  const Divergence* divergence() const {
    return follower && follower->divergence ? &*follower->divergence : nullptr;
  }

  /// The line of the source at which the counterexample goes astray, where that is known.
  std::optional<int> crash_line() const {
    if (!counterexample) return std::nullopt;
    if (hangs) return has("endless-loop") ? spinning_line : std::nullopt;
    const bool stopped_there = sanitizer_stop && sanitizer_stop->input == counterexample->input;
    return (stopped_there ? sanitizer_stop : counterexample)->execution.line;
  }
};

Finding check(const Problem& problem, Runner& runner, const CheckPlan& plan, Progress& progress);

}  // namespace gridwalk
