#pragma once

#include <chrono>
#include <vector>

#include "os/api_win32.hpp"
#include "os/process.hpp"

namespace gridwalk::os {

/// A program and all that it starts. They end when this does, however gridwalk ends.
class Job {
 public:
  explicit Job(const Ceilings& ceilings);

  HANDLE handle() const { return job_.get(); }
  /// Where the system keeps no accounts, as under Wine, the time is that on the clock.
  Usage usage(HANDLE leader) const;
  /// Visual C++ reports a failed check of a debug build in a dialog box, and waits for a click.
  bool shows_dialog_box() const;
  void kill() const;

 private:
  std::vector<DWORD> members() const;

  Handle job_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace gridwalk::os
