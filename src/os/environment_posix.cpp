#include <unistd.h>

#include <cstdlib>

#include "os/environment.hpp"
#include "text/strings.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS has none

namespace gridwalk::os {

CommandLine own_command_line(std::span<char*> given_to_main) {
  return {given_to_main.begin(), given_to_main.end()};
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::vector<std::string> whole_environment() {
  std::vector<std::string> all;
  for (char** entry = environ; *entry != nullptr; ++entry) all.emplace_back(*entry);
  return all;
}

std::string find_program(const std::string& name) {
  const auto runnable = [](const std::filesystem::path& path) {
    std::error_code ignored;
    const bool found = is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
    return found ? absolute(path).string() : std::string();
  };
  if (contains(name, "/")) return runnable(name);
  const std::string folders = replaced(environment("PATH"), ":", "\n");
  for (const std::string_view folder : lines_of(folders)) {
    if (std::string path = runnable(std::filesystem::path(folder) / name); !path.empty())
      return path;
  }
  return {};
}

std::string find_tool(const std::string& name) { return find_program(name); }

bool fits_legacy_encoding(std::string_view) { return true; }

std::filesystem::path own_program() {
  std::error_code unknown;
  return std::filesystem::canonical("/proc/self/exe", unknown);
}

std::filesystem::path cache_folder() {
  if (const std::filesystem::path base = environment("XDG_CACHE_HOME"); base.is_absolute())
    return base / "gridwalk";
  const std::filesystem::path home = environment("HOME");
  return home.is_absolute() ? home / ".cache/gridwalk" : std::filesystem::path();
}

std::string user_locale() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (std::string name = environment(variable); !name.empty()) return name;
  }
  return {};
}

std::string utf8_locale() {
#ifdef __APPLE__
  return "en_US.UTF-8";
#else
  return "C.UTF-8";
#endif
}

}  // namespace gridwalk::os
