#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "check/checker.hpp"
#include "check/hang.hpp"

namespace gridwalk {

/// From a failure to its smallest form and its cause, which it writes into a Finding.
class Investigation {
 public:
  struct Suite {
    const Generator& generator;
    std::uint64_t seed = 0;
    std::function<int()> count;
    std::function<TestCase(int)> case_at;
  };

  Investigation(const Problem& problem, Suite suite, Runner& runner, Examiner& examiner,
                Progress& progress, Finding& finding)
      : problem_(problem),
        suite_(std::move(suite)),
        runner_(runner),
        examiner_(examiner),
        progress_(progress),
        finding_(finding) {}

  const std::vector<std::string>& probes();
  /// A stall on an input that is little work is looked into before the case gets its full time.
  std::optional<Trial> hang_behind_stall(const Trial& stalled);
  void investigate(Trial failure, int passed);
  /// What only the smallest failure, or the sanitizer's word on it, can show.
  void add_common_causes(const Trial& failure);
  void look_at_boards(const Trial& failure);
  Trial smallest(const Trial& failure, Runner::Mode mode);

 private:
  void look_for_hang(const Trial& stalled);
  bool look_behind_prints(Trial& failure, int passed);
  void sift_with(const Sieve& sieve);
  void explain_hang(Hang& hang);
  void explain(const Trial& failure, int passed);
  bool explain_missing_cases(const Trial& failure, Runner::Mode mode);
  void shrink_at_limit(const Trial& failure);
  void add_cause(const Mistake& mistake, const Text& detail = {});

  const Problem& problem_;
  Suite suite_;
  Runner& runner_;
  Examiner& examiner_;
  Progress& progress_;
  Finding& finding_;
  std::vector<std::string> probes_;
  std::vector<Trial> sample_;  ///< Runs on small inputs, which every explanation must agree with.
  std::optional<Hang> hang_;
  double deadline_ = 0;  ///< In the runner's seconds_spent().
  bool looked_for_hang_ = false;
};

}  // namespace gridwalk
