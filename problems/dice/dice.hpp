// BOJ 14499: a die rolls over a map and trades numbers with it.
#pragma once

#include <cstdint>
#include <vector>

#include "dice/commands.hpp"
#include "problem/legacy.hpp"

namespace gridwalk::dice {

inline constexpr int kLongestSide = 20;
inline constexpr int kMostCommands = 1000;
inline constexpr Field kCell{"cell", {0, 9}, {0, 9999}};
inline constexpr Field kCommand{"command", {1, 4}};

struct Input {
  Grid<std::uint16_t> map;
  Position start;
  Commands commands;
};

Input read(Reader& in);
void write(const Input& input, Output& out);
void solve(Input input, Output& out);
/// What solve() prints, as numbers.
std::vector<int> top_faces(Input input);
std::vector<OldFamily<Input>> families();
void smaller(Edits<Input>& edits);
std::vector<OldMistake<Input>> mistakes();

}  // namespace gridwalk::dice
