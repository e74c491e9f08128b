// Finds the array of a program that follows a problem's boards, and where it stops doing so.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "judge/array_log.hpp"
#include "problem/board.hpp"

namespace gridwalk {

/// One input: what the rules do with it, and what the program did.
struct Witness {
  std::span<const Board> boards;
  ArrayLog log;
  bool passed = false;
  std::optional<std::int64_t> last_number;  ///< Of the program's output.
};

/// Places and values are the program's own.
struct Divergence {
  enum class How : std::uint8_t {
    in_step,
    ends_before,  ///< The program ends without having made the step.
    goes_on,      ///< It changes the board after the last step.
    marks_more,   ///< It makes every right mark and then another, in the last step or after it.
  };
  struct Difference {
    Position index;
    std::optional<std::int64_t> expected;  ///< Nothing where any mark would do.
  };
  struct Step {
    std::int64_t number = 0;
    Text name;  ///< Empty for the board that the input gives.
  };

  How how = How::in_step;
  Step step;
  /// Where the array does not show the steps just before, the first of those. The fault may lie in
  /// any of them.
  std::optional<Step> earliest;
  std::vector<Difference> differences;  ///< The surest is first.
  std::optional<std::int64_t> actual;   ///< Of the first; nothing if the array has no such cell.
  bool knows_writer = false;
  std::optional<int> line;  ///< The one that last wrote the first in this step, if any did.
  /// The part of the array around them, and the index of its first cell.
  Grid<std::optional<std::int64_t>> excerpt;
  Position origin;
};

struct Follower {
  ArrayLog::Variable variable;           ///< It has no name if the program printed it.
  std::optional<Divergence> divergence;  ///< Nothing if every board is right.
  bool is_of_marks = false;
  bool settles_answer = true;  ///< See Board.

  /// Otherwise it only rules the board out, and the fault may be in whatever else is kept.
  bool locates_fault() const { return divergence || settles_answer; }
};

/// The first witness is the counterexample; the others show which array follows the boards, and
/// how. Returns nothing rather than guess.
std::optional<Follower> follow(std::span<const Witness> witnesses);

}  // namespace gridwalk
