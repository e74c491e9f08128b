// The floor and the five faces of the cube, and how their edges join.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::time_wall {

/// The sides come first, in the order of Direction. Each is upright, as seen from outside.
enum class Face : std::uint8_t { north, east, south, west, top, floor };

/// In the order of the input.
inline constexpr std::array kCubeFaces{Face::east, Face::west, Face::south, Face::north, Face::top};

constexpr Face side_facing(Direction way) { return static_cast<Face>(way); }
constexpr Direction facing_of(Face side) { return static_cast<Direction>(side); }
/// Seen from above, every side is the south side turned clockwise by so many quarters.
constexpr int quarters_to(Direction facing) { return index_of(opposite(facing)); }

struct Spot {
  Face face = Face::top;
  Position at;
};

/// A number for every spot.
class Space {
 public:
  Space() = default;
  Space(int floor_side, int cube_side, int fill) {
    for (const Face face : kCubeFaces) (*this)[face] = {cube_side, cube_side, fill};
    (*this)[Face::floor] = {floor_side, floor_side, fill};
  }

  Grid<int>& operator[](Face face) { return faces_[static_cast<int>(face)]; }
  const Grid<int>& operator[](Face face) const { return faces_[static_cast<int>(face)]; }
  int& operator[](Spot spot) { return (*this)[spot.face][spot.at]; }
  int operator[](Spot spot) const { return (*this)[spot.face][spot.at]; }
  bool contains(Spot spot) const { return (*this)[spot.face].contains(spot.at); }

 private:
  std::array<Grid<int>, 6> faces_;
};

/// The cell of the top that lies above a column of a side.
inline Position rim_above(int size, Direction facing, int col) {
  return Rectangle{{}, size, size}.turned({size - 1, col}, quarters_to(facing));
}

/// The column of a side that lies below a cell of the top.
inline int column_below(int size, Direction facing, Position rim) {
  return Rectangle{{}, size, size}.turned(rim, (4 - quarters_to(facing)) % 4).col;
}

/// Where one step leads, which may be off the floor. `cube` is the part of the floor under it.
inline Spot beside(const Rectangle& cube, Spot from, Direction way) {
  const int size = cube.rows;
  const Position to = step(from.at, way);
  if (from.face == Face::floor) {
    if (!cube.contains(to)) return {Face::floor, to};
    const Direction facing = opposite(way);
    return {side_facing(facing), {size - 1, column_below(size, facing, to - cube.corner)}};
  }
  if (Positions(size, size).contains(to)) return {from.face, to};
  if (from.face == Face::top) return {side_facing(way), {0, column_below(size, way, from.at)}};

  const Direction facing = facing_of(from.face);
  if (to.col == size) return {side_facing(counterclockwise(facing)), {to.row, 0}};
  if (to.col < 0) return {side_facing(clockwise(facing)), {to.row, size - 1}};
  const Position rim = rim_above(size, facing, to.col);
  return to.row < 0 ? Spot{Face::top, rim} : Spot{Face::floor, step(cube.corner + rim, facing)};
}

}  // namespace gridwalk::time_wall
