#pragma once

#include <string>
#include <string_view>

#include "core/command_line.hpp"

namespace gridwalk {

/// What to type into a shell to run `words`, with `input` on standard input unless that is empty.
std::string shell_command(CommandLine words, std::string_view input = {});

}  // namespace gridwalk
