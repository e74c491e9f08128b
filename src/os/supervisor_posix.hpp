#pragma once

#include <sys/types.h>

#include <atomic>
#include <chrono>
#include <filesystem>
#include <functional>
#include <shared_mutex>
#include <string>

#include "os/janitor_posix.hpp"
#include "os/supervisor.hpp"

namespace gridwalk::os {

class Supervisor::Processes {
 public:
  explicit Processes(const std::filesystem::path& scratch);

  const std::string& mark() const { return janitor_.mark(); }
  /// Calls `spawn`, which starts the leader of a new process group, and keeps track of that group.
  pid_t start_group(const std::function<pid_t()>& spawn);
  /// The group's leader has been waited for.
  void forget_group(pid_t leader);
  /// Ends the processes that have left their group and lost their parent. Returns whether any had.
  bool kill_strays();

 private:
  Janitor janitor_;
  std::shared_mutex spawning_;
  std::atomic<std::chrono::steady_clock::time_point> last_sweep_;
};

}  // namespace gridwalk::os
