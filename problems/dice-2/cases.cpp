// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "dice-2/rules.hpp"

namespace gridwalk::dice_2 {
namespace {

using Map = Grid<std::uint8_t>;

/// Cells often copy a neighbour, which makes regions of many sizes and winding shapes.
Input patchy(Random& random, int rows, int cols, int moves) {
  const int copying = random.pick({0, 40, 75});
  const int largest = random.pick({6, 6, 9});
  Map map(rows, cols);
  for (const Position at : map.positions()) {
    const Position neighbour = step(at, random.pick({Direction::north, Direction::west}));
    map[at] = map.contains(neighbour) && random.chance(copying) ? map[neighbour]
                                                                : random.between(1, largest);
  }
  return {map, moves};
}

auto sized(int longest_side, int most_moves) {
  return [=](Random& random) {
    const int rows = random.extreme(2, longest_side);
    const int cols = random.extreme(2, longest_side);
    return patchy(random, rows, cols, random.extreme(1, most_moves));
  };
}

auto shape(int rows, int cols, int moves) {
  return [=](Random& random) { return patchy(random, rows, cols, moves); };
}

/// A die left to itself circles near the start. Cells that equal its bottom face keep it straight:
/// along the top row, and down the last column to the far corner.
Input far_corner(Random& random) {
  Input input = patchy(random, kLongestSide, kLongestSide, 120);
  constexpr int kLast = kLongestSide - 1;
  for (int col = 1; col < kLast; ++col) input.map[{0, col}] = std::array{6, 3, 1, 4}[col % 4];
  input.map[{0, kLast}] = 1;
  for (int row = 1; row < kLast; ++row) input.map[{row, kLast}] = std::array{4, 5, 3, 2}[row % 4];
  return input;
}

}  // namespace

void families(Families<Input>& suite) {
  suite.edge("one-move", shape(2, 2, 1), 3);
  suite.edge("two-by-two", shape(2, 2, 20), 4);
  suite.edge("wide", shape(2, 6, 30), 3);
  suite.edge("tall", shape(6, 2, 30), 3);
  suite.edge("small-square", shape(4, 4, 60), 6);
  suite.edge("widest", shape(2, kLongestSide, 300), 2);
  suite.edge("tallest", shape(kLongestSide, 2, 300), 2);
  suite.edge("equal-only-across-a-corner", "3 3 2  1 2 1  2 1 2  1 2 1");
  suite.edge("far-corner", far_corner, 3);
  suite.load("one-region", Input{Map(kLongestSide, kLongestSide, 9), kMostMoves});
  suite.load("largest", shape(kLongestSide, kLongestSide, kMostMoves), 2);
  suite.random("tiny", sized(3, 8));
  suite.random("small", sized(6, 60));
  suite.random("any-size", sized(kLongestSide, 300));
}

void smaller(Edits<Input>& edits) {
  edits.lower(&Input::moves, 1);
  edits.crop(&Input::map);
  edits.flatten(&Input::map, 1);
}

}  // namespace gridwalk::dice_2
