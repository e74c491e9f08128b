#include "run/surroundings.hpp"

#include <algorithm>
#include <string_view>

#include "core/system.hpp"
#include "os/environment.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

/// A name that ends in "=" is whole; the others are beginnings.
constexpr std::string_view kSteering =
    "PYTHON PYPY NODE_ UV_THREADPOOL_SIZE= V8_ "
    "JAVA_TOOL_OPTIONS= _JAVA_ JDK_ JAVA_OPTIONS= OPENJ9_ IBM_JAVA_OPTIONS= CLASSPATH= "
    "CPATH= C_INCLUDE_PATH= CPLUS_INCLUDE_PATH= GCC_COLORS= DEPENDENCIES_OUTPUT= CCC_OVERRIDE_OPTIONS= "
    "LD_PRELOAD= LD_DEBUG LD_AUDIT= DYLD_INSERT_LIBRARIES= MALLOC_ GLIBC_TUNABLES= _STDBUF_ "
    "ASAN_OPTIONS= UBSAN_OPTIONS= LSAN_OPTIONS= "
    "FORCE_COLOR= NO_COLOR= CLICOLOR COLORTERM= COLUMNS= LINES= LANG LC_ "
    "ONLINE_JUDGE= BOJ= LOCAL= DEBUG= GRIDWALK_SCRATCH=";
constexpr std::string_view kSearchPaths = "PYTHONPATH= PYTHONHOME= NODE_PATH= CLASSPATH=";

bool is_among(std::string_view setting, std::string_view names) {
  for (auto name = take_word(names); !name.empty(); name = take_word(names)) {
    if (setting.starts_with(name)) return true;
  }
  return false;
}

std::vector<std::string> without_steering(std::string_view spared) {
  std::vector<std::string> settings = os::whole_environment();
  std::erase_if(settings, [&](const std::string& setting) {
    return is_among(setting, kSteering) && !is_among(setting, spared);
  });
  // Under LANG=C, Java cannot name a file after a Hangul class.
  settings.push_back("LC_ALL=" + os::utf8_locale());
  settings.emplace_back("PYTHONDONTWRITEBYTECODE=1");
  if (kOnWindows) settings.emplace_back("PYTHONUTF8=1");
  return settings;
}

}  // namespace

std::vector<std::string> surroundings_of_source(const std::filesystem::path& folder) {
  std::vector<std::string> settings = without_steering("");
  const std::string_view temporary = kOnWindows ? "TMPDIR= TMP= TEMP=" : "TMPDIR=";
  std::erase_if(settings, [&](const std::string& setting) { return is_among(setting, temporary); });
  for (const std::string_view name : words_of(temporary))
    settings.push_back(std::string(name) + folder.string());
  settings.emplace_back("ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0");
  settings.emplace_back("UBSAN_OPTIONS=print_stacktrace=1");
  return settings;
}

std::vector<std::string> surroundings_of_command() {
  std::vector<std::string> settings = without_steering(kSearchPaths);
  if (os::environment("CLASSPATH").empty()) {
    std::erase(settings, "CLASSPATH=");
    settings.push_back("CLASSPATH=" + std::filesystem::current_path().string());
  }
  return settings;
}

}  // namespace gridwalk
