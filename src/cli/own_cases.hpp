#pragma once

#include "cli/options.hpp"
#include "term/console.hpp"

namespace gridwalk::cli {

/// Reads what --input and --cases name. Throws UsageError if the solutions are to several problems.
OwnCases read_own_cases(const std::vector<Solution>& solutions, const Options& options,
                        const Console& console);

}  // namespace gridwalk::cli
