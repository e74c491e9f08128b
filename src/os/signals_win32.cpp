#include <fmt/core.h>

#include <atomic>

#include "os/api_win32.hpp"
#include "os/signals.hpp"

namespace gridwalk::os {
namespace {

std::atomic<bool> asked_to_stop = false;

BOOL WINAPI note_stop(DWORD event) {
  asked_to_stop = true;
  // When its window is closed, the process ends as soon as this returns.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(4000);
  return TRUE;
}

}  // namespace

DeferredStop::DeferredStop() { SetConsoleCtrlHandler(note_stop, TRUE); }

DeferredStop::~DeferredStop() { SetConsoleCtrlHandler(note_stop, FALSE); }

void throw_if_interrupted() {
  if (asked_to_stop) throw Interrupted{};
}

void die_of(Interrupted) { ExitProcess(STATUS_CONTROL_C_EXIT); }

void survive_failed_writes() {}

std::string describe_signal(int signal) {
  return fmt::format("0x{:08X}", static_cast<DWORD>(signal));
}

}  // namespace gridwalk::os
