#pragma once

#include <vector>

#include "check/suite.hpp"
#include "cli/options.hpp"
#include "judge/runner.hpp"
#include "term/console.hpp"

namespace gridwalk::cli {

/// The learner's own inputs, rewritten as the judge would give them.
struct OwnCases {
  std::vector<TestCase> cases;
  std::vector<Advice> advice;  ///< About files that are themselves at fault.
};

/// Reads what --input and --cases name.
OwnCases read_own_cases(const Problem& problem, const Options& options, const Console& console);

}  // namespace gridwalk::cli
