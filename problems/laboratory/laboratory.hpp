// BOJ 14502: three new walls keep a virus out of as many cells as they can.
#pragma once

#include "problem/legacy.hpp"

namespace gridwalk::laboratory {

inline constexpr int kShortestSide = 3;
inline constexpr int kLongestSide = 8;
inline constexpr int kFewestViruses = 2;
inline constexpr int kMostViruses = 10;
inline constexpr int kNewWalls = 3;

inline constexpr std::uint8_t kEmpty = 0;
inline constexpr std::uint8_t kWall = 1;
inline constexpr std::uint8_t kVirus = 2;

using Map = Grid<std::uint8_t>;

struct Input {
  Map map;
};

Input read(Reader& in);
void write(const Input& input, Output& out);
std::int64_t largest_safe_area(const Input& input);
std::vector<OldFamily<Input>> families();
void smaller(Edits<Input>& edits);
std::vector<OldMistake<Input>> mistakes();

}  // namespace gridwalk::laboratory
