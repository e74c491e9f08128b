// A curve as the input gives it, and where it lies, without walking it.
#pragma once

#include <algorithm>
#include <array>
#include <compare>

namespace gridwalk::dragon {

inline constexpr int kLastSolvedGeneration = 32;

struct Curve {
  int x = 0;
  int y = 0;
  int direction = 0;
  int generation = 0;

  friend auto operator<=>(const Curve&, const Curve&) = default;
};

/// The points from (left, top) to (right, bottom), both included.
struct Box {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  constexpr Box moved(int x, int y) const { return {left + x, top + y, right + x, bottom + y}; }
  constexpr Box joined(Box other) const {
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }
};

/// A curve that starts at (0, 0): its last point and its bounding box.
struct Extent {
  int end_x = 0;
  int end_y = 0;
  Box box;
};

/// kExtents[generation][direction]. As a set of points, a curve is two curves of the generation
/// before: one from its start, and one from its end turned clockwise. They meet at the pivot.
inline constexpr auto kExtents = [] {
  std::array<std::array<Extent, 4>, kLastSolvedGeneration + 1> extents{};
  extents[0] = {
      {{1, 0, {0, 0, 1, 0}}, {0, -1, {0, -1, 0, 0}}, {-1, 0, {-1, 0, 0, 0}}, {0, 1, {0, 0, 0, 1}}}};
  for (std::size_t generation = 1; generation < extents.size(); ++generation) {
    for (int direction = 0; direction < 4; ++direction) {
      const Extent& first = extents[generation - 1][direction];
      const Extent& second = extents[generation - 1][(direction + 3) & 3];
      const int x = first.end_x - second.end_x;
      const int y = first.end_y - second.end_y;
      extents[generation][direction] = {x, y, first.box.joined(second.box.moved(x, y))};
    }
  }
  return extents;
}();

constexpr Box box_of(const Curve& curve) {
  return kExtents[curve.generation][curve.direction].box.moved(curve.x, curve.y);
}

/// The two curves whose points together are those of `curve`, which is not of generation 0.
constexpr std::array<Curve, 2> halves_of(const Curve& curve) {
  const Extent& extent = kExtents[curve.generation][curve.direction];
  return {{{curve.x, curve.y, curve.direction, curve.generation - 1},
           {curve.x + extent.end_x, curve.y + extent.end_y, (curve.direction + 3) & 3,
            curve.generation - 1}}};
}

}  // namespace gridwalk::dragon
