#include "run/warm_host.hpp"

#include <algorithm>
#include <utility>

#include "os/file.hpp"
#include "run/watchdog.hpp"

namespace gridwalk {

WarmHost::WarmHost(os::Supervisor& supervisor, os::Launch launch, Limits limits)
    : output_(launch.input.parent_path() / "output"), limits_(limits) {
  launch.command =
      launch.command + CommandLine{launch.input.string(), output_.string()} + os::Child::channel();
  child_.emplace(supervisor, launch, os::Child::Wiring::served);
}

std::optional<std::string> WarmHost::run_case(bool hurried) {
  // Wall time, and far short of the limit, so that no case passes here that could time out alone.
  const double share = limits_.seconds / 4;
  const double patience =
      (hurried ? std::min(share, 1.0) : share) + (std::exchange(started_, true) ? 0 : 1);
  std::error_code ignored;
  std::filesystem::remove(output_, ignored);
  alive_ = child_->ask('r');

  Watchdog watchdog(*child_, {.seconds = 1e9, .megabytes = limits_.megabytes});
  Execution watched;
  std::string reply;
  while (alive_ && reply.empty()) {
    child_->collect(std::chrono::milliseconds(10), reply, watched.errors);
    watchdog.examine(watched);
    alive_ = child_->is_connected() && watched.end == Execution::End::finished &&
             watchdog.elapsed() < patience;
  }
  // A runtime may have written to the channel itself, or grown since the watchdog's last look.
  alive_ = alive_ && (reply == "0" || reply == "1") &&
           (watchdog.elapsed() == 0 || child_->usage().kilobytes <= limits_.megabytes * 1024);
  if (!alive_ || reply != "1" || !std::filesystem::exists(output_, ignored)) return std::nullopt;
  return os::read_file(output_);
}

}  // namespace gridwalk
