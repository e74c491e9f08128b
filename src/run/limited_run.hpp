#pragma once

#include "judge/runner.hpp"
#include "os/process.hpp"
#include "run/watchdog.hpp"

namespace gridwalk {

/// Runs a command to its end or to one of its limits.
Execution run_limited(os::Supervisor& supervisor, const os::Launch& launch, Limits limits,
                      const Overtime& overtime = {});

}  // namespace gridwalk
