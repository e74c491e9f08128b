#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

#include "os/descriptor_posix.hpp"
#include "os/environment.hpp"
#include "os/terminal.hpp"

namespace gridwalk::os {
namespace {

constexpr std::array kFatalSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT, SIGSEGV};
constexpr std::array kWakingSignals{SIGWINCH, SIGCONT};

// Global, because signal handlers need them.
int terminal = -1;
termios usual_settings;
sigset_t usual_mask;

void enter_screen() {
  termios settings = usual_settings;
  settings.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
  settings.c_cc[VMIN] = 1;
  settings.c_cc[VTIME] = 0;
  tcsetattr(terminal, TCSANOW, &settings);
  static_cast<void>(write_all(STDOUT_FILENO, "\x1b[?1049h\x1b[?25l\x1b[?7l"));
}

void leave_screen() {
  static_cast<void>(write_all(STDOUT_FILENO, "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"));
  tcsetattr(terminal, TCSANOW, &usual_settings);
}

void leave_and_die(int signal) {
  leave_screen();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void leave_while_stopped(int) {
  leave_screen();
  std::raise(SIGSTOP);
  enter_screen();
}

class PosixTerminal final : public RawTerminal {
 public:
  explicit PosixTerminal(Descriptor keyboard) : keyboard_(std::move(keyboard)) {
    terminal = keyboard_.get();
    tcgetattr(terminal, &usual_settings);
    for (const int signal : kFatalSignals) std::signal(signal, leave_and_die);
    std::signal(SIGTSTP, leave_while_stopped);
    // These arrive only while waiting for a key, so that none slips in just before the wait.
    sigset_t waking;
    sigemptyset(&waking);
    for (const int signal : kWakingSignals) {
      sigaddset(&waking, signal);
      std::signal(signal, [](int) {});
    }
    sigprocmask(SIG_BLOCK, &waking, &usual_mask);
    enter_screen();
  }

  ~PosixTerminal() override {
    leave_screen();
    for (const int signal : kFatalSignals) std::signal(signal, SIG_DFL);
    std::signal(SIGTSTP, SIG_DFL);
    sigprocmask(SIG_SETMASK, &usual_mask, nullptr);
  }

  std::optional<std::string> read(std::optional<std::chrono::milliseconds> patience) override {
    fd_set readable{};
    FD_SET(keyboard_.get(), &readable);
    const std::int64_t millis = patience ? patience->count() : 0;
    const timespec timeout{millis / 1000, millis % 1000 * 1'000'000};
    if (pselect(keyboard_.get() + 1, &readable, nullptr, nullptr, patience ? &timeout : nullptr,
                &usual_mask) <= 0)
      return "";
    std::array<char, 4096> bytes{};
    const ssize_t count = ::read(keyboard_.get(), bytes.data(), bytes.size());
    if (count <= 0) return std::nullopt;
    return std::string(bytes.data(), static_cast<std::size_t>(count));
  }

 private:
  Descriptor keyboard_;
};

int descriptor_of(Stream stream) {
  return stream == Stream::output ? STDOUT_FILENO : STDERR_FILENO;
}

}  // namespace

std::error_code write_to(Stream stream, std::string_view bytes) {
  return {write_all(descriptor_of(stream), bytes) ? 0 : errno, std::generic_category()};
}

bool is_capable_terminal(Stream stream) {
  return isatty(descriptor_of(stream)) != 0 && environment("TERM") != "dumb";
}

bool draws_symbols_wide() { return false; }

bool has_own_window() { return false; }

std::optional<Position> terminal_size() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0)
    return std::nullopt;
  return Position{size.ws_row, size.ws_col};
}

std::unique_ptr<RawTerminal> RawTerminal::open() {
  Descriptor keyboard(isatty(STDIN_FILENO) != 0 ? dup(STDIN_FILENO)
                                                : ::open("/dev/tty", O_RDONLY | O_CLOEXEC));
  return keyboard ? std::make_unique<PosixTerminal>(std::move(keyboard)) : nullptr;
}

}  // namespace gridwalk::os
