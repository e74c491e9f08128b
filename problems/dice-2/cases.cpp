// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "dice-2/dice_2.hpp"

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

Input sized(Random& random, int longest_side, int most_moves) {
  const int rows = random.extreme(2, longest_side);
  const int cols = random.extreme(2, longest_side);
  return patchy(random, rows, cols, random.extreme(1, most_moves));
}

OldFamily<Input> shape(std::string name, int rows, int cols, int moves, int repeats) {
  return {Purpose::edge, std::move(name),
          [=](Random& random) { return patchy(random, rows, cols, moves); }, repeats};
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

std::vector<OldFamily<Input>> families() {
  return {
      shape("one-move", 2, 2, 1, 3),
      shape("two-by-two", 2, 2, 20, 4),
      shape("wide", 2, 6, 30, 3),
      shape("tall", 6, 2, 30, 3),
      shape("small-square", 4, 4, 60, 6),
      shape("widest", 2, kLongestSide, 300, 2),
      shape("tallest", kLongestSide, 2, 300, 2),
      edge_case("equal-only-across-a-corner", read, "3 3 2  1 2 1  2 1 2  1 2 1"),
      {Purpose::edge, "far-corner", far_corner, 3},
      {Purpose::load, "one-region",
       [](Random&) {
         return Input{Map(kLongestSide, kLongestSide, 9), kMostMoves};
       }},
      {Purpose::load, "largest",
       [](Random& random) { return patchy(random, kLongestSide, kLongestSide, kMostMoves); }, 2},
      {Purpose::random, "tiny", [](Random& random) { return sized(random, 3, 8); }},
      {Purpose::random, "small", [](Random& random) { return sized(random, 6, 60); }},
      {Purpose::random, "any-size",
       [](Random& random) { return sized(random, kLongestSide, 300); }},
  };
}

void smaller(Edits<Input>& edits) {
  edits.lower(&Input::moves, 1);
  edits.crop(&Input::map);
  edits.flatten(&Input::map, 1);
}

}  // namespace gridwalk::dice_2
