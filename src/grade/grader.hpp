#pragma once

#include <memory>
#include <string>

#include "grade/grading.hpp"
#include "grade/stand_ins.hpp"
#include "report/check_result.hpp"

namespace gridwalk {

/// An input that failed before the source was changed.
struct LastCounterexample {
  std::string input;
  bool passes = false;  ///< In the latest check.
};

/// From a source to the result of its check. There is one at a time, made before any thread starts;
/// it may then grade on several.
class Grader {
 public:
  /// `jobs` is how many programs may run at once, over all its threads.
  Grader(Grading grading, OwnCases own, int jobs);

  /// Builds what a problem outside the catalog needs. Call it before grading for one.
  void prepare_stand_ins();
  CheckResult grade(const Solution& solution, int jobs, Progress& progress,
                    LastCounterexample* last = nullptr);

  const Grading& grading() const { return grading_; }
  const OwnCases& own_cases() const { return own_; }

 private:
  Program build(const Solution& solution, const std::filesystem::path& folder);
  CheckPlan plan_for(const Solution& solution, int jobs) const;
  Finding examine(const Solution& solution, Runner& runner, const CheckPlan& plan,
                  Progress& progress);
  bool passes(const std::string& input, const CheckResult& result, Runner& runner);

  Grading grading_;
  OwnCases own_;
  int jobs_;
  os::Supervisor supervisor_;
  std::unique_ptr<StandIns> stand_ins_;
};

}  // namespace gridwalk
