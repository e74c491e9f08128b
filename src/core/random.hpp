#pragma once

#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <utility>
#include <vector>

#include "core/grid.hpp"
#include "core/hash.hpp"

namespace gridwalk {

/// SplitMix64 with its own distributions, because those of <random> differ between platforms.
/// So does the order in which function arguments are evaluated: draw one number per statement,
/// or several inside braces.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }

  /// Uniform over low..high, both included.
  int between(int low, int high) {
    assert(low <= high);
    const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<int>(low + static_cast<std::int64_t>(next() % count));
  }
  /// Like between(), but each end comes up at least a quarter of the time.
  int extreme(int low, int high) {
    if (chance(50)) return between(low, high);
    return chance(50) ? low : high;
  }
  bool chance(int percent) { return between(0, 99) < percent; }
  Direction direction() { return kDirections[between(0, 3)]; }

  template <class Board>
  Position position(const Board& grid) {
    return {between(0, grid.rows() - 1), between(0, grid.cols() - 1)};
  }
  /// Favours corners and edges.
  template <class Board>
  Position extreme_position(const Board& grid) {
    return {extreme(0, grid.rows() - 1), extreme(0, grid.cols() - 1)};
  }

  /// All of a board's positions, in a random order.
  std::vector<Position> scattered(const Positions& board) {
    std::vector<Position> all;
    for (const Position at : board) all.push_back(at);
    shuffle(all);
    return all;
  }

  template <class Items>
  auto pick(const Items& items) {
    return *(std::begin(items) + between(0, static_cast<int>(std::size(items)) - 1));
  }
  template <class T>
  T pick(std::initializer_list<T> items) {
    return pick<std::initializer_list<T>>(items);
  }
  template <class T>
  void shuffle(std::vector<T>& items) {
    for (int i = static_cast<int>(items.size()) - 1; i > 0; --i) {
      std::swap(items[i], items[between(0, i)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace gridwalk
