#pragma once

#include <cstddef>
#include <vector>

#include "core/grid.hpp"

namespace gridwalk {

inline constexpr int kUnreached = -1;

/// The result of a breadth-first search.
struct Flood {
  Grid<int> distance;             ///< Steps from the nearest start, or kUnreached.
  std::vector<Position> reached;  ///< Nearest first.
};

/// Searches from `starts` over 4-way neighbours inside `board`, taking each step for which
/// `can_step(from, to)` holds. Linear in the size of the board.
template <class T, class CanStep>
Flood flood(const Grid<T>& board, const std::vector<Position>& starts, CanStep can_step) {
  Flood result{Grid<int>(board.rows(), board.cols(), kUnreached), starts};
  for (const Position start : starts) result.distance[start] = 0;
  for (std::size_t head = 0; head < result.reached.size(); ++head) {
    const Position from = result.reached[head];
    for (const Direction direction : kDirections) {
      const Position to = step(from, direction);
      if (!board.contains(to) || result.distance[to] != kUnreached || !can_step(from, to)) continue;
      result.distance[to] = result.distance[from] + 1;
      result.reached.push_back(to);
    }
  }
  return result;
}

/// The groups of equal cells that are joined by their sides.
struct Regions {
  Grid<int> index;                           ///< Of each cell's group.
  std::vector<std::vector<Position>> cells;  ///< In the reading order of their first cells.
};

template <class T>
Regions regions_of(const Grid<T>& board) {
  Regions regions{Grid<int>(board.rows(), board.cols(), kUnreached), {}};
  for (const Position first : board.positions()) {
    if (regions.index[first] != kUnreached) continue;
    regions.index[first] = static_cast<int>(regions.cells.size());
    std::vector<Position>& group = regions.cells.emplace_back(1, first);
    for (std::size_t head = 0; head < group.size(); ++head) {
      for (const Direction direction : kDirections) {
        const Position to = step(group[head], direction);
        if (!board.contains(to) || regions.index[to] != kUnreached || board[to] != board[first])
          continue;
        regions.index[to] = regions.index[first];
        group.push_back(to);
      }
    }
  }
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
