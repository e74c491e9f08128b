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

WarmHost::Result WarmHost::run_case(bool is_glance, std::optional<double> most_seconds) {
  const bool is_first = !std::exchange(started_, true);
  // Wall time, and far short of the limit, so that no case passes here that could time out alone.
  const double share = limits_.seconds / 4;
  const double patience = (is_glance ? std::min(share, 1.0) : share) + (is_first ? 1 : 0);
  std::error_code ignored;
  std::filesystem::remove(output_, ignored);
  alive_ = child_->ask('r');

  Watchdog watchdog(*child_, {.seconds = 1e9, .megabytes = limits_.megabytes});
  Execution watched;
  Result result;
  // Most cases end before the watchdog's first look, so a later one is counted from that look.
  std::optional<double> seconds_before = is_first ? std::optional(0.0) : std::nullopt;
  std::string reply;
  while (alive_ && reply.empty()) {
    child_->collect(std::chrono::milliseconds(10), reply, watched.errors);
    watchdog.examine(watched);
    if (!seconds_before && watchdog.elapsed() > 0) seconds_before = watched.seconds;
    result.seconds = watched.seconds - seconds_before.value_or(0);
    result.overran = reply.empty() && most_seconds && result.seconds > *most_seconds;
    alive_ = child_->is_connected() && watched.end == Execution::End::finished &&
             watchdog.elapsed() < patience && !result.overran;
  }
  // A runtime may have written to the channel itself, or grown since the watchdog's last look.
  alive_ = alive_ && (reply == "0" || reply == "1") &&
           (watchdog.elapsed() == 0 || child_->usage().kilobytes <= limits_.megabytes * 1024);
  if (alive_ && reply == "1" && std::filesystem::exists(output_, ignored))
    result.output = os::read_file(output_);
  return result;
}

}  // namespace gridwalk
