// The heading is an offset into the flat room, and the four turns are one test each: left, behind,
// right, ahead. The border is wall, so no step needs a bounds check.
#include <utility>

#include "robot-vacuum/rules.hpp"

namespace gridwalk::robot_vacuum {

std::int64_t cells_cleaned(Input input) {
  const auto cells = input.room.cells();
  auto at = static_cast<int>(input.room.index(input.start));
  int ahead = -input.room.cols();
  int left = -1;
  const auto turn_right = [&] { left = std::exchange(ahead, -left); };
  const auto turn_left = [&] { ahead = std::exchange(left, -ahead); };
  for (int turn = 0; turn < index_of(input.heading); ++turn) turn_right();

  for (std::int64_t cleaned = 1;; ++cleaned) {
    cells[at] = kClean;
    for (;; at -= ahead) {
      if (cells[at + left] == kDirty) {
        turn_left();
      } else if (cells[at - ahead] == kDirty) {
        ahead = -ahead;
        left = -left;
      } else if (cells[at - left] == kDirty) {
        turn_right();
      }
      if (cells[at + ahead] == kDirty) break;
      if (cells[at - ahead] == kWall) return cleaned;
    }
    at += ahead;
  }
}

void solve(Input input, Output& out) { out.line(cells_cleaned(std::move(input))); }

}  // namespace gridwalk::robot_vacuum
