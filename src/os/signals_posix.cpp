#include <array>
#include <atomic>
#include <csignal>
#include <cstring>

#include "os/signals.hpp"

namespace gridwalk::os {
namespace {

constexpr std::array kStopSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
std::atomic<int> stop_signal = 0;

void handle_stop_signals(void (*handler)(int)) {
  for (const int signal : kStopSignals) {
    // nohup leaves SIGHUP ignored on purpose.
    if (std::signal(signal, handler) == SIG_IGN && signal == SIGHUP) std::signal(signal, SIG_IGN);
  }
}

}  // namespace

DeferredStop::DeferredStop() {
  handle_stop_signals([](int signal) { stop_signal = signal; });
}

DeferredStop::~DeferredStop() { handle_stop_signals(SIG_DFL); }

void throw_if_interrupted() {
  if (stop_signal != 0) throw Interrupted{stop_signal};
}

void die_of(Interrupted interrupted) {
  std::signal(interrupted.signal, SIG_DFL);
  std::raise(interrupted.signal);
}

void survive_failed_writes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

std::string describe_signal(int signal) { return strsignal(signal); }

}  // namespace gridwalk::os
