// In the middle of a step an array is no board at all, so we must know when a step is over. A
// learner would put a print where the program passes once in each step. A clock is such a place.
#pragma once

#include <optional>
#include <vector>

#include "follow/matching.hpp"

namespace gridwalk {

struct Clock {
  struct Tick {
    Moment moment = 0;
    bool visited = true;  ///< If not, the program has ended.

    bool operator==(const Tick&) const = default;
    bool operator<(const Tick& other) const { return moment < other.moment; }
  };

  /// For each witness: when each board of the round is due, and then one tick more. A list is
  /// shorter where the log does not tell.
  std::vector<std::vector<Tick>> ticks;
  /// In how many witnesses it is passed as often as there are such steps. With 0, only the boards
  /// that it shows can prove it a clock.
  int fits = 0;
  /// For a place before each step: its first visit in each witness, and its order in the first.
  std::vector<Moment> entries;
  std::size_t order = 0;
};

/// Whether the program is still running at any of them.
bool is_visited(const std::vector<Clock::Tick>& ticks);

/// The steps of one phase, or of all, and the places that keep time with them.
struct Round {
  static constexpr int kEveryPhase = -1;  ///< But the start.

  int phase = 0;
  std::vector<std::vector<int>> boards;  ///< For each witness, their indices.
  std::vector<Clock> clocks;
};

/// The start is first, and the last phase last.
std::vector<Round> rounds_of(const Hearing& hearing);

}  // namespace gridwalk
