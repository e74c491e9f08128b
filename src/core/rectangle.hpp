#pragma once

#include <vector>

#include "core/grid.hpp"

namespace gridwalk {

struct Rectangle {
  Position corner;  ///< The top-left cell.
  int rows = 0;
  int cols = 0;

  bool operator==(const Rectangle&) const = default;

  /// The bottom-right cell.
  Position last() const { return corner + Position{rows - 1, cols - 1}; }
  bool contains(Position at) const { return Positions(rows, cols).contains(at - corner); }
  bool overlaps(const Rectangle& other) const {
    return corner.row <= other.last().row && other.corner.row <= last().row &&
           corner.col <= other.last().col && other.corner.col <= last().col;
  }
  bool fits(const Positions& board) const {
    return board.contains(corner) && board.contains(last());
  }
  Rectangle moved(Direction direction, int distance = 1) const {
    return {step(corner, direction, distance), rows, cols};
  }
  /// In reading order.
  std::vector<Position> cells() const;

  /// Where a cell goes when this square turns clockwise. One outside it stays.
  Position turned(Position at, int quarters = 1) const;
};

/// A copy of `grid` in which `square` has turned clockwise.
template <class T>
Grid<T> with_turned(const Grid<T>& grid, const Rectangle& square, int quarters = 1) {
  Grid<T> result = grid;
  for (const Position at : square.cells()) result[square.turned(at, quarters)] = grid[at];
  return result;
}

}  // namespace gridwalk
