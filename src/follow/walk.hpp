#pragma once

#include <climits>
#include <set>
#include <span>
#include <vector>

#include "follow/matching.hpp"

namespace gridwalk {

inline constexpr int kNever = INT_MAX;

/// The boards that add marks, which are the stages of a run.
struct Stages {
  explicit Stages(std::span<const Board> all);

  int count() const { return static_cast<int>(boards.size()); }
  int due_of(Position cell) const { return due.contains(cell) ? due[cell] : kNever; }
  /// The order of its marks is the program's choice.
  bool is_wide(int stage) const { return added[stage].size() > 1; }

  const Board* last;
  Grid<int> due;
  std::vector<const Board*> boards;
  std::vector<std::vector<Position>> added;
};

/// One view of one array in one run, followed until it leaves the stages.
class Walk {
 public:
  enum class End : std::uint8_t {
    complete,
    short_of_it,  ///< The marks stop before the last stage is full.
    strayed,      ///< A mark is not due.
    overshot,     ///< The same, after the last stage.
    erased,       ///< A mark is taken back, as by a search that retraces its steps.
  };

  Walk(const Stages& stages, const ArrayHistory& array, View view, Moment end);

  End end() const { return end_; }
  /// How many stages it filled.
  int stage() const { return stage_; }
  /// How often it was seen to go on from one stage to a later one.
  int advances() const { return advances_; }
  bool fills_wide_start() const { return stage_ > 0 && stages_.is_wide(0); }
  bool is_marked(Position cell, Moment moment) const;

  /// Whether it seems right at first only because a mark that came before the first one due was
  /// taken for a wall, or for a later one.
  bool jumps_the_gun() const;

  /// A depth-first search runs ahead, and comes back for the rest of a stage.
  bool is_out_of_order() const;

  /// Whether a queue could have made all its marks: each beside an earlier one, and those earlier
  /// ones in order. A depth-first search breaks that order when it backs up.
  bool could_be_queue() const;

  /// Whether its first marks come row after row, as when a map is read. No walk goes like that.
  bool is_filled_by_rows() const;

  /// No search can run ahead to such a cell.
  bool has_left_the_map() const;
  std::int64_t marks_in_the_end() const;
  Parting parting() const;

 private:
  /// When a cell of the first stage turns from blank to marked. Before that, the array is set up.
  Moment first_mark() const;
  std::vector<Position> marks_in_order() const;
  std::vector<Position> cells_touched(const ArrayChange& change, bool all) const;

  /// Returns whether the walk goes on.
  bool take(Moment moment, const std::vector<Position>& cells);
  bool is_full(int stage) const;
  bool is_untouched() const;
  Moment marked_at(Position cell) const;
  bool is_ever_marked(Position cell) const;

  /// A stray mark may come before the right ones of its own stage.
  Moment end_of_stage() const;

  const Stages& stages_;
  const ArrayHistory& array_;
  View view_;
  Moment last_moment_;
  std::set<Position> background_;  ///< Walls and the like that read as marks from the start.
  std::set<Position> marked_;
  int stage_ = 0;
  int advances_ = 0;
  End end_ = End::short_of_it;
  Moment since_ = 0;  ///< When the stage before was full.
  Moment moment_;     ///< When the walk ended.
  Position stray_;
};

}  // namespace gridwalk
