// What linking a program takes on each system.
#pragma once

#include <string_view>

#include "core/command_line.hpp"
#include "core/system.hpp"

namespace gridwalk {

inline constexpr std::string_view kExecutable = kOnWindows ? "program.exe" : "program";

/// On Windows a program's file sets its stack, so it starts with the least that any judge gives.
inline CommandLine usual_libraries() {
  return {"-lm", kOnWindows ? "-Wl,--stack,1048576" : "-pthread"};
}

}  // namespace gridwalk
