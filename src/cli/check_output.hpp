#pragma once

#include <filesystem>

#include "cli/options.hpp"
#include "report/check_result.hpp"
#include "term/console.hpp"

namespace gridwalk::cli {

/// Saves the counterexample if the options ask, and returns where. `with_command`, it also gives
/// the result the command that runs it again.
std::filesystem::path keep_case(CheckResult& result, const Options& options, bool with_command);

/// Saves what the options ask for, and prints the result. `among_others` cuts it down to a line.
void deliver(CheckResult& result, const Options& options, const Console& console,
             bool among_others);

/// Prints the headline again, if a report followed it and may have pushed it off the screen.
void repeat_verdict(const CheckResult& result, const Console& console);

}  // namespace gridwalk::cli
