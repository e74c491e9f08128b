// A second tilt along one axis ends where it would have without the first. So the search turns a
// corner each time, and meets at most 4 + 8 + ... + 2048 positions on a board of any size.
#include "marble-escape/rules.hpp"

namespace gridwalk::marble_escape {
namespace {

/// The marbles' indices in the flat board, and a step across the tilt that led there.
struct State {
  int red = 0;
  int blue = 0;
  int across = 0;
};

/// A queue that takes each position once.
class Queue {
 public:
  std::size_t size() const { return states_.size(); }
  State operator[](std::size_t index) const { return states_[index]; }

  void push(State state) {
    std::size_t slot = (state.red * 101U + state.blue) % kSlots;
    for (; slots_[slot] != 0; slot = (slot + 1) % kSlots) {
      const State& old = states_[slots_[slot] - 1];
      if (old.red == state.red && old.blue == state.blue) return;
    }
    states_.push_back(state);
    slots_[slot] = static_cast<std::uint16_t>(states_.size());
  }

 private:
  static constexpr std::size_t kSlots = 8 << kMostTilts;
  std::vector<State> states_;
  std::array<std::uint16_t, kSlots> slots_{};  ///< Places in the queue, from 1.
};

int fewest_tilts(std::string_view cells, int cols) {
  const int hole = static_cast<int>(cells.find(kHole));
  Queue queue;
  const auto wins = [&](State from, int stride) {
    State to{from.red, from.blue, cols + 1 - std::abs(stride)};
    while (to.blue != hole && cells[to.blue + stride] != kWall) to.blue += stride;
    if (to.blue == hole) return false;
    while (to.red != hole && cells[to.red + stride] != kWall) to.red += stride;
    if (to.red == hole) return true;
    if (to.red == to.blue) ((from.red < from.blue) == (stride > 0) ? to.red : to.blue) -= stride;
    queue.push(to);
    return false;
  };
  const auto wins_along = [&](State from, int stride) {
    return wins(from, stride) || wins(from, -stride);
  };

  const State start{static_cast<int>(cells.find(kRed)), static_cast<int>(cells.find(kBlue))};
  if (wins_along(start, 1) || wins_along(start, cols)) return 1;
  std::size_t next = 0;
  for (int tilts = 2; tilts <= kMostTilts; ++tilts) {
    for (const std::size_t end = queue.size(); next < end; ++next) {
      if (wins_along(queue[next], queue[next].across)) return tilts;
    }
  }
  return -1;
}

}  // namespace

void solve(const Input& input, Output& out) {
  const std::span<const char> cells = input.board.cells();
  out.line(fewest_tilts({cells.data(), cells.size()}, input.board.cols()));
}

}  // namespace gridwalk::marble_escape
