// BOJ 16236: a shark eats the nearest smaller fish, again and again, and grows as it does.
#pragma once

#include "problem/legacy.hpp"

namespace gridwalk::baby_shark {

inline constexpr int kLongestSide = 20;
inline constexpr int kLargestFish = 6;
inline constexpr std::uint8_t kShark = 9;

using Sea = Grid<std::uint8_t>;

struct Input {
  Sea sea;  ///< 0 for water, a fish's size, or kShark in exactly one cell.
};

Input read(Reader& in);
void write(const Input& input, Output& out);
std::int64_t hunting_time(const Input& input);
std::vector<OldFamily<Input>> families();
void smaller(Edits<Input>& edits);
std::vector<OldMistake<Input>> mistakes();

}  // namespace gridwalk::baby_shark
