// How long to wait for CPython where the judge offers PyPy and this machine has none.
#pragma once

#include <algorithm>

namespace gridwalk {

/// What every input gets. A program may be slow by a fixed cost that PyPy would absorb.
constexpr double least_patience(double limit) { return std::min(3 * limit, limit + 8); }

/// PyPy is often ten times as fast, and seldom more.
constexpr double most_patience(double limit) { return 15 * limit; }

/// Only an input that takes real work can need the most. On one
/// that the literal rules answer in microseconds, seconds mean an endless loop or a search that
/// explodes, and nobody should wait minutes to hear so.
constexpr double patience_for(double limit, double reference_seconds) {
  constexpr double kSlowestOrdinary = 10'000;  // Times the rules in C++.
  return std::clamp(kSlowestOrdinary * reference_seconds, least_patience(limit),
                    most_patience(limit));
}

}  // namespace gridwalk
