#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace gridwalk::os {

struct ProcessInfo {
  pid_t id = 0;
  pid_t parent = 0;
  pid_t group = 0;
  bool runnable = false;
  double seconds = 0;  ///< Its CPU time, and that of the children it has waited for.
  std::int64_t kilobytes = 0;
};

/// The processes of this machine; none on a system that gives no way to list them.
std::vector<ProcessInfo> list_processes();

/// The sum over `leader`, its process group and their descendants.
ProcessInfo measure_family(pid_t leader);

}  // namespace gridwalk::os
