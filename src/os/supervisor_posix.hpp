#pragma once

#include <sys/types.h>

#include <array>
#include <atomic>
#include <chrono>
#include <filesystem>
#include <functional>
#include <shared_mutex>

#include "os/descriptor_posix.hpp"
#include "os/supervisor.hpp"

namespace gridwalk::os {

class Supervisor::Processes {
 public:
  explicit Processes(const std::filesystem::path& scratch);
  ~Processes();

  /// Calls `spawn`, which starts the leader of a new process group, and keeps track of that group.
  pid_t start_group(const std::function<pid_t()>& spawn);
  /// The group's leader has been waited for.
  void forget_group(pid_t leader);
  /// Ends the processes that have left their group and lost their parent. Returns whether any had.
  bool kill_strays();

 private:
  using Groups = std::array<std::atomic<pid_t>, 1024>;

  void start_janitor(const std::filesystem::path& scratch);
  bool is_tracked(pid_t group) const;

  Groups* groups_ = nullptr;  ///< In memory shared with the janitor.
  pid_t janitor_ = 0;
  Descriptor lifeline_;  ///< The janitor sets to work when this closes.
  std::shared_mutex spawning_;
  std::atomic<std::chrono::steady_clock::time_point> last_sweep_;
};

}  // namespace gridwalk::os
