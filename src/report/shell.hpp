#pragma once

#include <string>
#include <string_view>

#include "core/command_line.hpp"
#include "core/system.hpp"

namespace gridwalk {

/// PowerShell passes on what follows this word as it stands. cmd passes on the word as well.
inline constexpr std::string_view kStopParsing = "--%";

/// What to type into a shell to run `words`, with `input` on standard input unless that is empty.
/// On Windows it is one line for both PowerShell and cmd, and empty if there is no such line.
std::string shell_command(CommandLine words, std::string_view input = {},
                          System system = kThisSystem);

}  // namespace gridwalk
