// SWEA 1953: count the cells that a fugitive can be in after L hours in a pipe network.
#pragma once

#include <cstdint>
#include <vector>

#include "problem/legacy.hpp"

namespace gridwalk::pipes {

inline constexpr int kShortestSide = 5;
inline constexpr int kLongestSide = 50;
inline constexpr int kMostHours = 20;
inline constexpr Field kPipe{"pipe", {0, 7}};
inline constexpr Field kHours{"L (hours)", {1, kMostHours}, {0, INT64_MAX}};

struct Input {
  Grid<std::uint8_t> map;
  Position manhole;
  std::int64_t hours = 0;
};

Input read(Reader& in);
void write(const Input& input, Output& out);
std::int64_t count_cells(const Input& input);
std::vector<OldFamily<Input>> families();
void smaller(Edits<Input>& edits);
std::vector<OldMistake<Input>> mistakes();

}  // namespace gridwalk::pipes
