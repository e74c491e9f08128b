#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace gridwalk::os {

/// The value of an environment variable; empty if it is not set.
std::string environment(const char* name);
/// Every variable, as NAME=VALUE.
std::vector<std::string> whole_environment();

/// The absolute path that `name` stands for on PATH, or an empty string.
std::string find_program(const std::string& name);

/// The file of the running gridwalk; empty where the system does not tell.
std::filesystem::path own_program();

/// gridwalk's folder in the user's cache; empty if the environment names none.
std::filesystem::path cache_folder();

/// The locale that the user reads messages in, such as "ko_KR.UTF-8".
std::string user_locale();
/// A locale that every installation has, and in which file names are UTF-8.
std::string utf8_locale();

}  // namespace gridwalk::os
