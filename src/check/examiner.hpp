#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <vector>

#include "check/sieve.hpp"
#include "check/suite.hpp"
#include "check/verdict.hpp"

namespace gridwalk {

/// How far a check has come, for another thread to display.
struct Progress {
  enum class Stage : std::uint8_t {
    building,
    testing,
    diagnosing,
    shrinking,
    sanitizing,
    following
  };

  std::atomic<Stage> stage = Stage::building;
  std::atomic<int> done = 0;
  std::atomic<int> total = 0;
};

struct Tally {
  int inputs_run = 0;
  // Of the cases that passed:
  double most_seconds = 0;  ///< In an ordinary process.
  bool wrong_lines = false;
  bool overtime = false;
  int set_aside = 0;
};

/// Puts inputs to a program and judges the results. No trial that it returns, and no count of runs,
/// depends on the number of jobs.
class Examiner {
 public:
  using Mode = Runner::Mode;

  /// Gives the right output. Calls may overlap.
  using Truth = std::function<std::string(const std::string& input)>;

  Examiner(Truth truth, Runner& runner, int jobs, Progress& progress)
      : truth_(std::move(truth)), runner_(runner), jobs_(jobs), progress_(progress) {}
  Examiner(const Problem& problem, Runner& runner, int jobs, Progress& progress)
      : Examiner([&problem](const std::string& input) { return problem.solve(input); }, runner,
                 jobs, progress) {}

  Trial run(std::string input, Mode mode);
  std::vector<Trial> run_all(const std::vector<std::string>& inputs, Mode mode);

  struct Search {
    int passed = 0;
    std::optional<Trial> failure;
  };
  struct Plan {
    std::function<TestCase(int)> case_at;
    Mode mode = Mode::quick;
    std::function<bool(const Trial&)> fails;
    std::function<bool(int)>
        is_late;  ///< Optional: it is too late to start the case with this index.
    /// Optional: quick runs are only glances, until one of them stalls. This gets that trial, and
    /// returns the failure behind it. If there is none, the case is given its full time.
    std::function<std::optional<Trial>(const Trial&)> on_stall;
  };
  /// Runs cases 0 to `count` - 1 until one fails in an ordinary process.
  Search first_failure(int count, Plan plan);

  /// From now on, verdicts are about what the sieve leaves of the output.
  void sift_with(std::optional<Sieve> sieve) { sieve_ = std::move(sieve); }
  /// Does the same for a trial from before.
  void sift(Trial& trial) const;

  const Tally& tally() const { return tally_; }

 private:
  Trial attempt(std::string input, Mode mode, int job);
  Trial run_listed(const TestCase& test, bool first, const Plan& plan, int job);
  Search search_from(int first, int count, const Plan& plan);
  void count_passed(const Trial& trial);

  Truth truth_;
  Runner& runner_;
  int jobs_;
  Progress& progress_;
  Tally tally_;
  std::optional<Sieve> sieve_;
};

}  // namespace gridwalk
