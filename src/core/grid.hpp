#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "core/position.hpp"

namespace gridwalk {

/// Every position of a rectangle, in reading order. It can stand for a board that has no cells.
class Positions {
 public:
  struct Iterator {
    Position at;
    int cols = 0;

    Position operator*() const { return at; }
    bool operator==(const Iterator&) const = default;
    Iterator& operator++() {
      if (++at.col == cols) at = {at.row + 1, 0};
      return *this;
    }
  };

  Positions(int rows, int cols) : rows_(cols > 0 ? rows : 0), cols_(cols) {}
  int rows() const { return rows_; }
  int cols() const { return cols_; }
  bool contains(Position at) const {
    return at.row >= 0 && at.row < rows_ && at.col >= 0 && at.col < cols_;
  }
  bool on_border(Position at) const {
    return at.row == 0 || at.col == 0 || at.row == rows_ - 1 || at.col == cols_ - 1;
  }
  /// Where `at` comes to lie if opposite edges are joined.
  Position wrapped(Position at) const {
    return {(at.row % rows_ + rows_) % rows_, (at.col % cols_ + cols_) % cols_};
  }
  /// The positions on it, in reading order.
  std::vector<Position> border() const {
    std::vector<Position> all;
    for (int row = 0; row < rows_; ++row) {
      const int stride = row == 0 || row == rows_ - 1 ? 1 : std::max(1, cols_ - 1);
      for (int col = 0; col < cols_; col += stride) all.push_back({row, col});
    }
    return all;
  }
  Iterator begin() const { return {{0, 0}, cols_}; }
  Iterator end() const { return {{rows_, 0}, cols_}; }

 private:
  int rows_;
  int cols_;
};

/// A rectangle of values, stored row by row.
template <class T>
class Grid {
 public:
  using value_type = T;

  Grid() = default;
  Grid(int rows, int cols, const T& fill = T{})
      : rows_(rows), cols_(cols), cells_(static_cast<std::size_t>(rows) * cols, fill) {}
  Grid(int rows, int cols, std::vector<T> cells)
      : rows_(rows), cols_(cols), cells_(std::move(cells)) {
    assert(cells_.size() == static_cast<std::size_t>(rows) * cols);
  }

  /// A grid whose cells are `make(position)`, called in reading order.
  template <class Make>
  static Grid from(int rows, int cols, Make make) {
    Grid grid(rows, cols);
    for (const Position at : grid.positions()) grid[at] = static_cast<T>(make(at));
    return grid;
  }

  /// A copy in another type.
  template <class Other>
  static Grid from(const Grid<Other>& other) {
    return {other.rows(), other.cols(), std::vector<T>(other.cells().begin(), other.cells().end())};
  }

  int rows() const { return rows_; }
  int cols() const { return cols_; }
  Positions positions() const { return {rows_, cols_}; }
  bool contains(Position at) const {
    return at.row >= 0 && at.row < rows_ && at.col >= 0 && at.col < cols_;
  }
  bool on_border(Position at) const { return positions().on_border(at); }
  /// For how many of the four neighbours of `at` in the grid `holds(position)`.
  template <class Holds>
  int count_beside(Position at, const Holds& holds) const {
    int count = 0;
    for (const Direction direction : kDirections) {
      if (contains(step(at, direction)) && holds(step(at, direction))) ++count;
    }
    return count;
  }
  /// How many of them hold `value`.
  int count_beside(Position at, const T& value) const {
    return count_beside(at, [&](Position next) { return (*this)[next] == value; });
  }
  bool has_beside(Position at, const T& value) const { return count_beside(at, value) > 0; }

  std::size_t index(Position at) const {
    assert(contains(at));
    return static_cast<std::size_t>(at.row) * cols_ + at.col;
  }
  decltype(auto) operator[](Position at) { return cells_[index(at)]; }
  decltype(auto) operator[](Position at) const { return cells_[index(at)]; }

  std::span<T> cells() { return cells_; }
  std::span<const T> cells() const { return cells_; }
  std::span<const T> row(int row) const { return cells().subspan(index({row, 0}), cols_); }

  std::ptrdiff_t count(const T& value) const {
    return std::count(cells_.begin(), cells_.end(), value);
  }
  /// Where `value` stands, in reading order.
  std::vector<Position> find_all(const T& value) const {
    return where([&](Position at) { return (*this)[at] == value; });
  }

  /// The positions for which `holds(position)`, in reading order.
  template <class Holds>
  std::vector<Position> where(Holds holds) const {
    std::vector<Position> found;
    for (const Position at : positions()) {
      if (holds(at)) found.push_back(at);
    }
    return found;
  }

  bool operator==(const Grid&) const = default;

 private:
  int rows_ = 0;
  int cols_ = 0;
  std::vector<T> cells_;
};

}  // namespace gridwalk
