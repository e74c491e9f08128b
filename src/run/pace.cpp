#include "run/pace.hpp"

#include <algorithm>

#include "judge/runner.hpp"

namespace gridwalk {

void Pace::note_end(Way way, double seconds) {
  const std::lock_guard lock(mutex_);
  std::optional<double>& longest = longest_[static_cast<std::size_t>(way)];
  longest = std::max(longest.value_or(0), seconds);
}

void Pace::note_stall() {
  const std::lock_guard lock(mutex_);
  has_stalled_ = true;
}

void Pace::hurry(bool hurried) {
  const std::lock_guard lock(mutex_);
  hurried_ = hurried;
}

std::optional<double> Pace::patience(Way way) const {
  constexpr double kFewClockTicks = 0.05;
  const std::lock_guard lock(mutex_);
  const std::optional<double>& longest = longest_[static_cast<std::size_t>(way)];
  if (!hurried_ || !longest) return std::nullopt;
  // The first stall gets long enough to be a real one, so a program with none is never cut short.
  return 2 * *longest + (has_stalled_ ? kFewClockTicks : kBriefSeconds);
}

}  // namespace gridwalk
