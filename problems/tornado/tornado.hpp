// BOJ 20057: a tornado spirals out from the centre and scatters the sand of each cell it enters.
#pragma once

#include "problem/legacy.hpp"

namespace gridwalk::tornado {

inline constexpr int kLongestSide = 499;
inline constexpr int kMostSand = 1000;

using Desert = Grid<std::uint16_t>;

struct Input {
  Desert sand;  ///< Square, with an odd side.

  Position centre() const { return {sand.rows() / 2, sand.cols() / 2}; }
};

Input read(Reader& in);
void write(const Input& input, Output& out);
std::int64_t sand_lost(const Input& input);
std::vector<OldFamily<Input>> families();
void smaller(Edits<Input>& edits);
std::vector<OldMistake<Input>> mistakes();

}  // namespace gridwalk::tornado
