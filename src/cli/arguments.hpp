#pragma once

#include "cli/commands.hpp"
#include "core/command_line.hpp"

namespace gridwalk::cli {

struct Invocation {
  Command command = nullptr;  ///< Null once --help or --version has been answered.
  Options options;
};

/// Throws UsageError for a command line that cannot be used.
Invocation parse_arguments(CommandLine words, Console& console);

}  // namespace gridwalk::cli
