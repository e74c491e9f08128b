#include "run/limited_run.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

namespace gridwalk {
namespace {

using namespace std::chrono_literals;

/// Drains both output pipes, so that the child never blocks on a full one.
bool collect(os::Child& child, std::chrono::milliseconds wait, Execution& execution) {
  const bool any = child.collect(wait, execution.output, execution.errors);
  // A compiler's first message and a crash's last are the ones that matter.
  constexpr std::size_t kKept = 16384;
  if (std::string& errors = execution.errors; errors.size() > 3 * kKept) {
    errors.replace(kKept, errors.size() - 2 * kKept, kErrorsLeftOut);
    execution.errors_cut = true;
  }
  return any;
}

}  // namespace

Execution run_limited(os::Supervisor& supervisor, const os::Launch& launch, Limits limits,
                      const Overtime& overtime) {
  using End = Execution::End;
  os::Child child(supervisor, launch, os::Child::Wiring::captured);
  Execution execution;
  Watchdog watchdog(child, limits, overtime);
  // The pipes close just before the exit, or never if a grandchild holds them.
  for (auto nap = 10us; execution.end == End::finished && !child.has_exited();) {
    if (child.is_connected()) {
      collect(child, 5ms, execution);
    } else {
      std::this_thread::sleep_for(nap = std::min<std::chrono::microseconds>(nap * 2, 5ms));
    }
    if (execution.output.size() > kMostOutput) execution.end = End::flooded;
    watchdog.examine(execution);
  }
  const os::Exit exit = child.finish();
  for (int left = 64; left > 0 && child.is_connected() && collect(child, 0ms, execution);) --left;

  execution.exit_code = exit.code;
  execution.signal = exit.signal;
  if (exit.signal != 0) execution.signal_name = os::describe_signal(exit.signal);
  execution.seconds = std::max(execution.seconds, exit.usage.seconds);
  execution.kilobytes = std::max(execution.kilobytes, exit.usage.kilobytes);
  if (execution.end != End::finished) return execution;
  if (execution.output.size() > kMostOutput) {
    execution.end = End::flooded;
  } else if (exit.code != 0 || exit.signal != 0) {
    execution.end = End::crashed;
  }
  watchdog.judge(execution);
  return execution;
}

}  // namespace gridwalk
