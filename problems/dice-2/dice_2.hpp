// BOJ 23288: a die steers itself over a map and scores the regions that it lands on.
#pragma once

#include "problem/legacy.hpp"

namespace gridwalk::dice_2 {

inline constexpr int kLongestSide = 20;
inline constexpr int kMostMoves = 1000;

struct Input {
  Grid<std::uint8_t> map;
  int moves = 0;
};

Input read(Reader& in);
void write(const Input& input, Output& out);
std::int64_t total_score(const Input& input);
std::vector<OldFamily<Input>> families();
void smaller(Edits<Input>& edits);
std::vector<OldMistake<Input>> mistakes();

}  // namespace gridwalk::dice_2
