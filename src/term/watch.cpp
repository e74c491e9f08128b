// Polls by name. Unlike inotify that follows a save by renaming, and works on WSL's Windows drives.
#include "term/watch.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <thread>
#include <utility>

#include "os/file.hpp"
#include "os/signals.hpp"
#include "text/errors.hpp"

namespace gridwalk {
namespace {

using Version = std::optional<std::pair<std::filesystem::file_time_type, std::string>>;

/// Nothing while an editor has the file moved away.
Version version_of(const std::string& file) try {
  return std::pair(std::filesystem::last_write_time(file), os::read_file(file));
} catch (const std::exception&) {
  return std::nullopt;
}

}  // namespace

void watch(const std::vector<std::string>& files, const Console& console,
           const std::function<void(const std::string&)>& use) {
  std::map<std::string, Version> seen;
  std::map<std::string, Version> checked;
  while (true) {
    for (const std::string& file : files) {
      // Acting only on what two looks agree on skips a file that is half written.
      const Version version = version_of(file);
      if (std::exchange(seen[file], version) != version || !version || checked[file] == version)
        continue;
      if (std::exchange(checked[file], version)) console.remark("");
      try {
        use(file);
      } catch (const UsageError& error) {
        console.error(text_of(error));
      }
      console.remark(console.say({"Watching for the next save; Ctrl-C quits.",
                                  "저장하면 다시 채점합니다. 끝내려면 Ctrl-C."}));
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(60));
    os::throw_if_interrupted();
  }
}

}  // namespace gridwalk
