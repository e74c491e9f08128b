#pragma once

#include <string>

namespace gridwalk::os {

/// Thrown once a signal has asked gridwalk to stop, so that destructors clean up.
struct Interrupted {
  int signal = 0;
};

/// While one lives, Ctrl-C and its like end in throw_if_interrupted() and not at once.
class DeferredStop {
 public:
  DeferredStop();
  ~DeferredStop();
  DeferredStop(const DeferredStop&) = delete;
  DeferredStop& operator=(const DeferredStop&) = delete;
};

void throw_if_interrupted();
/// Ends gridwalk as the signal would have, which tells a calling shell to stop as well.
void die_of(Interrupted interrupted);

/// Makes a write to a closed pipe or a full quota fail like any other, in place of a signal.
void survive_failed_writes();

/// "Segmentation fault", or "0xC0000005".
std::string describe_signal(int signal);

}  // namespace gridwalk::os
