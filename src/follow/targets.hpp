#pragma once

#include <span>
#include <vector>

#include "problem/board.hpp"

namespace gridwalk {

/// A board, prepared for being compared many times.
struct Target {
  const Board* board = nullptr;
  std::vector<Position> cells;  ///< Those that count; the likeliest to differ are first.
  bool changed = false;         ///< Since the board before.
  bool new_in_phase = false;    ///< Since the last board of its phase.
  bool unmistakable =
      false;  ///< It is no blank, has changed, and is unlike the next of another phase.
};

using Targets = std::vector<std::vector<Target>>;  ///< For each witness.

/// Each keeps a pointer to its board.
std::vector<Target> targets_of(std::span<const Board> boards, bool minds_spent);

}  // namespace gridwalk
