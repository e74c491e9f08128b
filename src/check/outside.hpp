// Checking a program for a problem that is not in the catalog. Nothing can validate an input, so
// none is ever edited.
#pragma once

#include <functional>
#include <string>

#include "check/checker.hpp"

namespace gridwalk {

inline constexpr int kLargestSize = 100;

struct Outside {
  Examiner::Truth truth;
  /// Optional. Makes an input of a size from 1 to kLargestSize, on any thread.
  std::function<std::string(std::uint64_t seed, int size)> generate;
};

/// Runs the plan's own cases, and then generated ones from the smallest size up.
Finding check(const Outside& outside, Runner& runner, const CheckPlan& plan, Progress& progress);

}  // namespace gridwalk
