// Grades many solutions at once.
#pragma once

#include <functional>
#include <vector>

#include "grade/grader.hpp"
#include "grade/result_cache.hpp"

namespace gridwalk {

struct Graded {
  Kept kept;
  bool remembered = false;
  Text failure;  ///< Why it has no result, such as a missing compiler.
};

struct BatchPlan {
  int jobs = 1;
  const ResultCache& cache;
  bool fresh = false;  ///< Look nothing up.
  /// Called on any thread.
  std::function<Kept(CheckResult&)> sum_up;
};

/// Each job takes a file at a time. `progress` counts files.
std::vector<Graded> grade_all(Grader& grader, const std::vector<Solution>& solutions,
                              const BatchPlan& plan, Progress& progress);

}  // namespace gridwalk
