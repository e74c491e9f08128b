#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/command_line.hpp"

namespace gridwalk::os {

/// gridwalk's own command line in UTF-8, with wildcards expanded where the shell leaves them.
CommandLine own_command_line(std::span<char*> given_to_main);

/// The value of an environment variable; empty if it is not set.
std::string environment(const char* name);
/// Every variable, as NAME=VALUE.
std::vector<std::string> whole_environment();

/// The absolute path that `name` stands for on PATH, or an empty string.
std::string find_program(const std::string& name);
/// The same, or else where installers and IDEs put a compiler or a runtime of that name.
std::string find_tool(const std::string& name);
/// Whether a program that takes its arguments in the system's legacy encoding can be given `text`.
bool fits_legacy_encoding(std::string_view text);

/// The file of the running gridwalk; empty where the system does not tell.
std::filesystem::path own_program();

/// gridwalk's folder in the user's cache; empty if the environment names none.
std::filesystem::path cache_folder();

/// The locale that the user reads messages in, such as "ko_KR.UTF-8".
std::string user_locale();
/// A locale that every installation has, and in which file names are UTF-8.
std::string utf8_locale();

}  // namespace gridwalk::os
