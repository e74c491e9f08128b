// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "artistry/rules.hpp"

namespace gridwalk::artistry {
namespace {

/// Many solutions compare every two groups cell by cell, which in Python takes the whole time limit
/// on the largest chessboard. So timed pictures have at most about as many groups as one of this
/// side.
constexpr int kLongestSpeckledSide = 17;

Input painted(int side, int (*colour)(Position)) { return {Grid<int>::from(side, side, colour)}; }

int chequered(Position at) { return kColours - (at.row + at.col) % 2; }

/// Two groups whose teeth interlock: large sizes, high colours and a long border.
int combs(Position at) {
  const bool is_first = at.row == 0 || (at.row < kLongestSide - 1 && at.col % 2 == 0);
  return is_first ? kColours : kColours - 1;
}

/// `spread` is the percentage of cells that take the colour of the cell above or to the left.
Input patches(Random& random, int side, int colours, int spread) {
  Grid<int> picture(side, side);
  for (const Position at : picture.positions()) {
    const Position source = step(at, random.pick({Direction::north, Direction::west}));
    const bool spreads = picture.contains(source) && random.chance(spread);
    picture[at] = spreads ? picture[source] : random.between(1, colours);
  }
  return {picture};
}

Input sized(Random& random, int shortest, int longest, int least_spread) {
  const int side = 2 * random.between(shortest / 2, longest / 2) + 1;
  const int colours = random.pick({2, 3, 5, kColours});
  return patches(random, side, colours, random.between(least_spread, 95));
}

}  // namespace

void families(Families<Input>& suite) {
  suite.edge("one-colour", "3  1 1 1  1 1 1  1 1 1");
  suite.edge("enclosed-cell", "3  2 2 2  2 10 2  2 2 2");
  suite.edge("one-colour-two-groups", "3  1 2 1  1 2 1  1 2 1");
  suite.edge("touching-at-corners", "3  3 1 1  1 2 1  1 1 2");
  suite.edge("two-stretches-of-border", "3  1 1 1  2 3 2  2 2 2");
  suite.edge("arms-meet-corners", "5  1 2 2 1 1  1 1 2 1 3  4 1 1 3 3  1 1 5 1 1  1 5 1 1 1");
  suite.edge("corners-of-three",
             painted(7, [](Position at) { return 1 + (at.row * at.row + at.col / 2) % 4; }));
  suite.edge(
      "patchwork", [](Random& random) { return sized(random, 5, 11, 20); }, 6);
  suite.edge("largest-group", painted(kLongestSide, [](Position) { return kColours; }));
  suite.edge("last-cell-differs", painted(kLongestSide, [](Position at) {
               return at == Position{kLongestSide - 1, kLongestSide - 1} ? 1 : kColours;
             }));
  suite.load("combs", painted(kLongestSide, combs));
  suite.load("chessboard", painted(kLongestSpeckledSide, chequered));
  suite.load("most-groups", painted(kLongestSide, chequered));
  suite.mark_untimed();
  suite.load("largest-patchwork",
             [](Random& random) { return patches(random, kLongestSide, kColours, 90); });
  suite.random("tiny", [](Random& random) { return sized(random, kShortestSide, 5, 0); });
  suite.random("small", [](Random& random) { return sized(random, 7, 9, 0); });
  suite.random("any-size", [](Random& random) { return sized(random, 7, kLongestSide, 88); });
}

void smaller(Edits<Input>& edits) {
  edits.crop_square(&Input::picture, true, [](Input&) {});
  edits.flatten(&Input::picture, 1);
  edits.lower_cells(&Input::picture, 1, 49);
}

}  // namespace gridwalk::artistry
