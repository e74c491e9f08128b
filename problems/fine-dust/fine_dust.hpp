// BOJ 17144: dust spreads over a room while a purifier drives it round two loops.
#pragma once

#include "problem/legacy.hpp"

namespace gridwalk::fine_dust {

inline constexpr int kShortestSide = 6;
inline constexpr int kLongestSide = 50;
inline constexpr int kMostSeconds = 1000;
inline constexpr int kMostDust = 1000;
inline constexpr int kPurifier = -1;

struct Input {
  Grid<int> room;
  int seconds = 0;
};

Input read(Reader& in);
void write(const Input& input, Output& out);
std::int64_t dust_left(const Input& input);
std::vector<OldFamily<Input>> families();
void smaller(Edits<Input>& edits);
std::vector<OldMistake<Input>> mistakes();

}  // namespace gridwalk::fine_dust
