// SWEA 5650: the best score of a ball among blocks, wormholes and black holes, over every start.
#pragma once

#include "problem/legacy.hpp"

namespace gridwalk::pinball {

inline constexpr int kShortestSide = 5;
inline constexpr int kLongestSide = 100;
inline constexpr int kMostBlackHoles = 5;

/// What a cell holds. 1 to 4 are the blocks with a slope.
using Piece = std::int8_t;
inline constexpr Piece kBlackHole = -1;
inline constexpr Piece kEmpty = 0;
inline constexpr Piece kSquare = 5;
inline constexpr Piece kFirstWormhole = 6;
inline constexpr Piece kLastWormhole = 10;

using Board = Grid<Piece>;

struct Input {
  Board board;
};

Input read(Reader& in);
void write(const Input& input, Output& out);
/// 0 if there is no empty cell to start from.
std::int64_t best_score(const Input& input);
std::vector<OldFamily<Input>> families();
void smaller(Edits<Input>& edits);
std::vector<OldMistake<Input>> mistakes();

}  // namespace gridwalk::pinball
