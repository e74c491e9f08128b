#pragma once

#include "cli/options.hpp"
#include "term/console.hpp"

namespace gridwalk::cli {

using Command = ExitCode (*)(const Options&, Console&);

ExitCode list_command(const Options& options, Console& console);
ExitCode info_command(const Options& options, Console& console);
ExitCode solve_command(const Options& options, Console& console);
ExitCode validate_command(const Options& options, Console& console);
ExitCode gen_command(const Options& options, Console& console);
ExitCode cases_command(const Options& options, Console& console);
ExitCode check_command(const Options& options, Console& console);
ExitCode show_command(const Options& options, Console& console);

}  // namespace gridwalk::cli
