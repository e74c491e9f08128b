#include "run/watchdog.hpp"

#include <algorithm>

#include "os/signals.hpp"

namespace gridwalk {

void Watchdog::examine(Execution& execution) {
  os::throw_if_interrupted();
  const auto now = std::chrono::steady_clock::now();
  const double since = std::chrono::duration<double>(now - last_sample_).count();
  if (since < (elapsed_ < 1 ? kFirstLook : 2 * kFirstLook)) return;
  last_sample_ = now;

  const os::Usage family = child_.usage();
  // A long gap means that gridwalk was suspended, which is not the program's doing.
  const double interval = std::min(since, 0.25);
  elapsed_ += interval;
  const bool measured = family.kilobytes > 0;
  if (measured && !family.runnable) idle_ += interval;
  // Only main threads show as runnable, so work done by the others pays idling off.
  idle_ = std::max(0.0, idle_ - 25 * std::max(0.0, family.seconds - execution.seconds));
  execution.seconds = std::max(execution.seconds, family.seconds);
  execution.kilobytes = std::max(execution.kilobytes, family.kilobytes);
  judge(execution);

  // Waiting for a processor on a busy machine is not idling, so it meets only the far backstop.
  const bool idled = idle_ > limits_.seconds + kSecondsToIdle;
  if (execution.end == Execution::End::finished &&
      (idled || elapsed_ > 20 * limits_.seconds + 10)) {
    execution.end = Execution::End::out_of_time;
    execution.idle = idled;
  }
}

void Watchdog::judge(Execution& execution) {
  if (execution.seconds > limits_.seconds && overtime_)
    limits_.seconds = std::max(limits_.seconds, std::exchange(overtime_, {})());
  if (execution.kilobytes > limits_.megabytes * 1024) {
    execution.end = Execution::End::out_of_memory;
  } else if (execution.seconds > limits_.seconds) {
    execution.end = Execution::End::out_of_time;
  }
}

}  // namespace gridwalk
