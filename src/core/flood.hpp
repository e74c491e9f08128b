#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/grid.hpp"

namespace gridwalk {

inline constexpr int kUnreached = -1;

/// Calls `visit(position, index)` for each of the four neighbours of `from` in `grid`, clockwise
/// from north. It is the inner loop of every search, so it is written for a build at -O1.
template <class Visit>
[[gnu::always_inline]] inline void visit_sides(const Grid<int>& grid, Position from, Visit visit) {
  const auto rows = static_cast<unsigned>(grid.rows());
  const auto cols = static_cast<unsigned>(grid.cols());
#pragma GCC unroll 4
  for (std::size_t way = 0; way < kAround.size(); way += 2) {
    const Position to = from + kAround[way];
    const auto row = static_cast<unsigned>(to.row);
    const auto col = static_cast<unsigned>(to.col);
    if (row < rows && col < cols) visit(to, std::size_t{row} * cols + col);
  }
}

/// A breadth-first search over 4-way neighbours, and its result.
struct Flood {
  Grid<int> distance;             ///< Steps from the nearest start, or kUnreached.
  std::vector<Position> reached;  ///< Nearest first.

  /// Searches from the starts in `reached`, taking each step for which `can_step(from, to)` holds.
  template <class CanStep>
  void spread(const CanStep& can_step) {
    const std::span<int> steps = distance.cells();
    for (const Position start : reached) distance[start] = 0;
    for (std::size_t head = 0; head < reached.size(); ++head) {
      const Position from = reached[head];
      const int next = distance[from] + 1;
      visit_sides(distance, from, [&](Position to, std::size_t index) {
        if (steps[index] != kUnreached || !can_step(from, to)) return;
        steps[index] = next;
        reached.push_back(to);
      });
    }
  }

  /// Replaces this search by another. Linear in what the two reach, however large the board is.
  template <class CanStep>
  void search_again(Position start, const CanStep& can_step) {
    for (const Position at : reached) distance[at] = kUnreached;
    reached.clear();
    reached.push_back(start);
    spread(can_step);
  }
};

/// Searches from `starts` inside `board`, taking each step for which `can_step(from, to)` holds.
/// Linear in the size of the board.
template <class T, class CanStep>
Flood flood(const Grid<T>& board, const std::vector<Position>& starts, CanStep can_step) {
  Flood result{Grid<int>(board.rows(), board.cols(), kUnreached), starts};
  result.spread(can_step);
  return result;
}

/// Calls `visit(cells)` for each group of equal cells that are joined by their sides, in the
/// reading order of their first cells. Returns the index of each cell's group.
template <class T, class Visit>
Grid<int> visit_regions(const Grid<T>& board, Visit visit) {
  Grid<int> group_of(board.rows(), board.cols(), kUnreached);
  const std::span<const T> values = board.cells();
  const std::span<int> groups = group_of.cells();
  std::vector<Position> queue(values.size());
  int group = 0;
  for (const Position first : board.positions()) {
    if (group_of[first] != kUnreached) continue;
    const T value = board[first];
    group_of[first] = group;
    queue.front() = first;
    std::size_t size = 1;
    for (std::size_t head = 0; head < size; ++head) {
      visit_sides(group_of, queue[head], [&](Position to, std::size_t index) {
        if (groups[index] != kUnreached || values[index] != value) return;
        groups[index] = group;
        queue[size++] = to;
      });
    }
    visit(std::span<const Position>(queue.data(), size));
    ++group;
  }
  return group_of;
}

/// The groups of equal cells that are joined by their sides.
struct Regions {
  Grid<int> index;                           ///< Of each cell's group.
  std::vector<std::vector<Position>> cells;  ///< In the reading order of their first cells.
};

template <class T>
Regions regions_of(const Grid<T>& board) {
  Regions regions;
  regions.index = visit_regions(board, [&](std::span<const Position> group) {
    regions.cells.emplace_back(group.begin(), group.end());
  });
  return regions;
}

/// A shortest path from a reached cell back to a start.
inline std::vector<Position> path_back(const Grid<int>& distance, Position from) {
  std::vector<Position> path{from};
  while (distance[path.back()] > 0) {
    for (const Direction direction : kDirections) {
      const Position next = step(path.back(), direction);
      if (!distance.contains(next) || distance[next] != distance[path.back()] - 1) continue;
      path.push_back(next);
      break;
    }
  }
  return path;
}

}  // namespace gridwalk
