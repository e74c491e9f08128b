#pragma once

#include <sys/types.h>

#include <array>
#include <atomic>
#include <filesystem>
#include <string>

#include "os/descriptor_posix.hpp"

namespace gridwalk::os {

/// A process that does for gridwalk's children what gridwalk cannot: it suspends them while
/// gridwalk is suspended, and ends them after a SIGKILL or a crash. Then it removes `scratch`.
class Janitor {
 public:
  using Groups = std::array<std::atomic<pid_t>, 1024>;

  explicit Janitor(const std::filesystem::path& scratch);
  ~Janitor();
  Janitor(const Janitor&) = delete;
  Janitor& operator=(const Janitor&) = delete;

  pid_t id() const { return id_; }
  /// The children's process groups, in memory that it shares. An empty slot holds 0.
  Groups& groups() const { return *groups_; }
  bool tracks(pid_t group) const;
  /// NAME=VALUE for each child's environment, by which it knows one that has left its group.
  const std::string& mark() const { return mark_; }

 private:
  void attend(pid_t employer, const Descriptor& lifeline) const;
  /// Returns whether there was any.
  bool signal_children(int signal) const;

  std::string mark_;
  Groups* groups_ = nullptr;
  pid_t id_ = 0;
  Descriptor lifeline_;  ///< It closes however gridwalk ends.
};

}  // namespace gridwalk::os
