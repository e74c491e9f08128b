#include "term/status_line.hpp"

#include <algorithm>
#include <utility>

#include "os/terminal.hpp"
#include "text/strings.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

void redraw(const std::string& text) {
  static_cast<void>(os::write_to(os::Stream::errors, "\r" + text + "\x1b[K"));
}

std::string bar(double fraction) {
  constexpr int kCells = 20;
  const int percent = std::clamp(static_cast<int>(fraction * 100), 0, 100);
  const int full = percent * kCells / 100;
  return fmt::format("[{}{}] {:3}% ", repeated("#", full), repeated("-", kCells - full), percent);
}

}  // namespace

StatusLine::StatusLine(std::function<Status()> poll, std::chrono::milliseconds delay) {
  if (!os::is_capable_terminal(os::Stream::errors)) return;
  thread_ = std::thread([this, poll = std::move(poll), delay] { keep_drawing(poll, delay); });
}

void StatusLine::keep_drawing(const std::function<Status()>& poll,
                              std::chrono::milliseconds delay) {
  const Clock::time_point start = Clock::now();
  bool drawn = false;
  std::unique_lock lock(mutex_);
  while (!wake_.wait_for(lock, std::exchange(delay, 100ms), [&] { return stopped_; })) {
    const auto [activity, fraction] = poll();
    if (activity.empty()) continue;
    redraw(fmt::format("{}{} ({} s)", fraction ? bar(*fraction) : "", clipped(activity, 40),
                       (Clock::now() - start) / 1s));
    drawn = true;
  }
  if (drawn) redraw("");
}

void StatusLine::stop() {
  if (!thread_.joinable()) return;
  {
    const std::lock_guard lock(mutex_);
    stopped_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

}  // namespace gridwalk
