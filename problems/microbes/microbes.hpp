// SWEA 2382: colonies of microbes cross a board, merge, and are halved on its poisoned rim.
#pragma once

#include "problem/legacy.hpp"

namespace gridwalk::microbes {

inline constexpr int kShortestSide = 5;
inline constexpr int kLongestSide = 100;
inline constexpr int kMostHours = 1000;
inline constexpr int kFewestColonies = 5;
inline constexpr int kMostColonies = 1000;
inline constexpr int kLargestCount = 10'000;

/// The directions that the judge calls 1 to 4.
inline constexpr std::array kHeadings{Direction::north, Direction::south, Direction::west,
                                      Direction::east};

struct Colony {
  Position at;
  std::int64_t count = 0;
  Direction heading = Direction::north;
};

struct Input {
  int side = 0;
  int hours = 0;
  std::vector<Colony> colonies;
  /// The answer to the case as it was read, if checking its promises has already found that.
  std::optional<std::int64_t> survivors_as_read;
};

/// Two colonies of the same count on one cell, which the judge promises never to give.
struct Tie {
  int hour = 0;
  Position at;
  std::int64_t count = 0;
};

struct Fate {
  std::int64_t survivors = 0;
  std::optional<Tie> first_tie;
};

Input read(Reader& in);
void write(const Input& input, Output& out);
/// Among the largest colonies of a meeting, up wins over left, left over right and right over down.
Fate simulate(const Input& input);
std::int64_t count_survivors(const Input& input);
std::vector<OldFamily<Input>> families();
void smaller(Edits<Input>& edits);
std::vector<OldMistake<Input>> mistakes();

}  // namespace gridwalk::microbes
