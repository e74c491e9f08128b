#pragma once

#include <cstdint>
#include <vector>

#include "core/grid.hpp"
#include "text/text.hpp"

namespace gridwalk {

/// What most solutions keep in an array, as it is after one step. `check` holds a learner's arrays
/// against it.
struct Board {
  enum class Kind : std::uint8_t {
    numbers,
    marks,          ///< 1 for a cell that a program may mark with any value, and else 0.
    growing_marks,  ///< The same, where a mark is never taken back.
  };
  using Cells = Grid<std::int64_t>;
  static constexpr int kStart = 0;

  Kind kind = Kind::numbers;
  Cells cells;
  /// Steps of one phase are the same part of a program's loop. Growing marks need none.
  int phase = kStart;
  Text step_name;  ///< Reads on from "until": "the wind of second 2".
  /// Where a program may keep something else in place of the 0: any mark, or else `stand_in`.
  std::vector<Position> free;
  std::int64_t stand_in = 0;
  std::vector<Position> spent;  ///< They no longer matter, so some programs leave them stale.
  bool settles_answer = true;   ///< Right boards leave only counting and printing to go wrong.
  bool may_run_ahead = false;   ///< A right program may mark on past the end, and count afterwards.
  /// Only a tie-break tells rows from columns, so a wrong one looks like a transposed array.
  bool is_symmetric = false;
  std::int64_t step = 0;  ///< The Run fills this in.

  /// Whether it is what the input gives, before any step.
  bool is_given() const { return kind != Kind::growing_marks && phase == kStart; }
  bool is_blank() const { return cells.count(0) == std::ssize(cells.cells()); }
};

}  // namespace gridwalk
