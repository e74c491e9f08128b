#pragma once

#include <filesystem>

#include "cli/options.hpp"
#include "report/check_result.hpp"
#include "term/console.hpp"

namespace gridwalk::cli {

/// Saves what the options ask for, and prints the result. `among_others` cuts it down to a line.
void deliver(CheckResult& result, const Options& options, const Console& console,
             bool among_others);

}  // namespace gridwalk::cli
