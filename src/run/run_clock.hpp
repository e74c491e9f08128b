#pragma once

#include <algorithm>
#include <mutex>

namespace gridwalk {

/// The time that a program's runs would have taken on an idle machine. It stands still while
/// nothing runs, and runs side by side count once. Calls may overlap.
class RunClock {
 public:
  double now() const {
    const std::lock_guard lock(mutex_);
    return now_;
  }

  /// `start` is what now() gave when the run began.
  void note_run(double start, double seconds) {
    const std::lock_guard lock(mutex_);
    now_ = std::max(now_, start + seconds);
  }

 private:
  mutable std::mutex mutex_;
  double now_ = 0;
};

}  // namespace gridwalk
