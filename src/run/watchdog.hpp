#pragma once

#include <chrono>
#include <functional>
#include <utility>

#include "judge/runner.hpp"
#include "os/process.hpp"

namespace gridwalk {

/// Asked once, when a program reaches its time limit, for a later one.
using Overtime = std::function<double()>;

/// Holds a running family of processes to its limits.
class Watchdog {
 public:
  /// The seconds before its first sample. A run that ends sooner is not measured.
  static constexpr double kFirstLook = 0.025;
  /// How long past its time limit a program may wait without working.
  static constexpr double kSecondsToIdle = 2;

  Watchdog(const os::Child& child, Limits limits, Overtime overtime = {})
      : child_(child), limits_(limits), overtime_(std::move(overtime)) {}

  /// Call often. Takes a sample when one is due, and sets `execution.end` once a limit is passed.
  void examine(Execution& execution);
  /// Sets `execution.end` if the time or memory recorded in it is over the limit.
  void judge(Execution& execution);
  double elapsed() const { return elapsed_; }

 private:
  const os::Child& child_;
  Limits limits_;
  Overtime overtime_;
  std::chrono::steady_clock::time_point last_sample_ = std::chrono::steady_clock::now();
  double elapsed_ = 0;
  double idle_ = 0;
};

}  // namespace gridwalk
