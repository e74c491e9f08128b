#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "os/process.hpp"

namespace gridwalk::os {

struct ProcessInfo {
  enum class State : std::uint8_t { waiting, runnable, stopped, ended };

  pid_t id = 0;
  pid_t parent = 0;
  pid_t group = 0;
  State state = State::waiting;
  double seconds = 0;  ///< Its CPU time, and that of the children it has waited for.
  std::int64_t kilobytes = 0;
};

std::optional<ProcessInfo> describe_process(pid_t id);
/// Whether it was started with this NAME=VALUE, as far as the system tells.
bool has_setting(pid_t id, const std::string& setting);

/// The processes of this machine; none on a system that gives no way to list them.
std::vector<ProcessInfo> list_processes();

/// The sum over `leader`, its process group and their descendants.
Usage measure_family(pid_t leader);

}  // namespace gridwalk::os
