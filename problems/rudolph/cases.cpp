// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "rudolph/rules.hpp"

namespace gridwalk::rudolph {
namespace {

/// Nearly every game is over long before turn 1,000. This one settles into a cycle.
constexpr const char* kLongestGame =
    "50 1000 30 10 12  50 50  1 38 39  2 43 21  3 49 21  4 34 3  5 10 21  6 50 41  7 24 5  "
    "8 13 45  9 37 6  10 40 17  11 21 26  12 19 25  13 32 26  14 40 35  15 1 39  16 36 40  "
    "17 30 30  18 12 28  19 3 45  20 33 14  21 15 32  22 4 40  23 38 16  24 37 24  25 23 26  "
    "26 41 43  27 3 11  28 20 37  29 36 9  30 21 38";

/// Everyone starts within a square of `spread` cells a side. Weak throws land in the crowd.
Input crowd(Random& random, int side, int spread, int santas, int turns) {
  const int strongest = random.pick({1, 2, 3, side});
  Input input{side, turns, random.between(1, strongest), random.between(1, strongest)};
  const Position corner = random.extreme_position(Positions(side - spread + 1, side - spread + 1));
  const std::vector<Position> cells = random.scattered({spread, spread});
  input.rudolph = corner + cells.front();
  for (int number = 1; number <= santas; ++number)
    input.starts.push_back({number, corner + cells[number]});
  random.shuffle(input.starts);
  return input;
}

Input sized(Random& random, int longest_side, int most_santas, int most_turns) {
  const int side = random.between(kShortestSide, longest_side);
  const int spread = random.extreme(kShortestSide, side);
  const int santas = random.between(1, std::min(most_santas, spread * spread - 1));
  return crowd(random, side, spread, santas, random.extreme(1, most_turns));
}

auto crowded(int side, int spread, int santas, int turns) {
  return [=](Random& random) { return crowd(random, side, spread, santas, turns); };
}

void remove_santa(Input& input, int line) {
  const int removed = input.starts[line].number;
  input.starts.erase(input.starts.begin() + line);
  for (Start& start : input.starts) start.number -= start.number > removed ? 1 : 0;
}

void crop(Input& input, Cut rows, Cut cols) {
  input.side -= rows.slice.count;
  input.rudolph_power = std::min(input.rudolph_power, input.side);
  input.santa_power = std::min(input.santa_power, input.side);
  input.rudolph = cols.moved(rows.moved(input.rudolph));
  for (Start& start : input.starts) start.at = cols.moved(rows.moved(start.at));
}

}  // namespace

void families(Families<Input>& suite) {
  suite.edge("smallest", "3 1 1 1 1  1 1  1 3 3");
  suite.edge("all-out-early", "3 5 1 3 3  2 2  1 1 2");
  suite.edge("tie-larger-row", "5 1 2 2 1  3 3  1 2 3  2 4 3");
  suite.edge("tie-larger-column", "5 1 2 2 1  3 3  1 3 2  2 3 4");
  suite.edge("tie-row-before-column", "5 1 2 2 1  3 3  1 3 4  2 4 3");
  suite.edge("flies-over-a-santa", "5 3 3 3 1  1 1  1 1 2  2 1 3  3 1 5");
  suite.edge("diagonal-chain", "5 3 3 1 2  1 1  1 2 2  2 3 3  3 4 4");
  suite.edge("chain-off-the-board", "4 3 3 1 2  1 1  1 1 2  2 1 3  3 1 4");
  suite.edge("back-to-his-own-cell", "5 4 1 2 1  3 1  1 3 3");
  suite.edge("lines-out-of-order", "5 3 3 1 2  3 3  3 1 1  1 5 4  2 3 1");
  suite.edge("full-board", crowded(3, 3, 8, 6), 3);
  suite.edge("more-santas-than-n", crowded(6, 6, kMostSantas, 20), 4);
  suite.edge("melee", crowded(9, 5, 10, 30), 8);
  suite.edge("farthest-south-east", "50 60 1 50 50  1 1  1 50 50");
  suite.edge("farthest-north-west", "50 60 1 50 49  50 50  1 1 1");
  suite.edge("thrown-to-the-last-column", "50 30 1 48 1  50 1  1 50 2");
  suite.edge("thrown-to-the-last-row", "50 30 1 1 48  1 50  1 3 50");
  suite.edge("three-last-every-turn", "50 1000 3 4 2  40 6  1 43 26  2 41 37  3 39 32");
  suite.load("longest-game", kLongestGame);
  suite.load("largest", crowded(kLongestSide, kLongestSide, kMostSantas, kMostTurns));
  suite.random("tiny", [](Random& random) { return sized(random, 5, 6, 6); });
  suite.random("small", [](Random& random) { return sized(random, 10, 16, 25); });
  suite.random("any-size",
               [](Random& random) { return sized(random, kLongestSide, kMostSantas, 120); });
}

void smaller(Edits<Input>& edits) {
  edits.lower(&Input::turns, 1);
  const int santas = static_cast<int>(edits.input().starts.size());
  for (const Slice slice : slices_of(santas)) {
    edits.add([slice](Input& input) {
      for (int done = 0; done < slice.count; ++done) remove_santa(input, slice.first);
    });
  }
  for (const auto& cuts : square_cuts_of(edits.input().side, false))
    edits.add([cuts](Input& input) { crop(input, cuts.first, cuts.second); });
  edits.lower(&Input::rudolph_power, 1);
  edits.lower(&Input::santa_power, 1);
  // Lines in number order are easier to follow.
  edits.add([](Input& input) {
    for (const Start start : std::vector(input.starts)) input.starts[start.number - 1] = start;
  });
}

}  // namespace gridwalk::rudolph
