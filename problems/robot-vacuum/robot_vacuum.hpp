// BOJ 14503: a robot turns left towards dirt, and backs up when there is none, until a wall stops
// it.
#pragma once

#include "problem/legacy.hpp"

namespace gridwalk::robot_vacuum {

inline constexpr int kShortestSide = 3;
inline constexpr int kLongestSide = 50;

inline constexpr std::uint8_t kDirty = 0;
inline constexpr std::uint8_t kWall = 1;
inline constexpr std::uint8_t kClean = 2;  ///< Never in an input.

using Room = Grid<std::uint8_t>;

struct Input {
  Room room;
  Position start;
  Direction heading = Direction::north;
};

inline bool on_border(const Room& room, Position at) {
  return at.row == 0 || at.col == 0 || at.row == room.rows() - 1 || at.col == room.cols() - 1;
}

Input read(Reader& in);
void write(const Input& input, Output& out);
std::int64_t cells_cleaned(Input input);
std::vector<OldFamily<Input>> families();
void smaller(Edits<Input>& edits);
std::vector<OldMistake<Input>> mistakes();

}  // namespace gridwalk::robot_vacuum
