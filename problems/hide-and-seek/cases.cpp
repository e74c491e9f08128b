// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "hide-and-seek/rules.hpp"

namespace gridwalk::hide_and_seek {
namespace {

Input scattered(Random& random, int side, int runners, int trees, int turns) {
  Input input{side, turns};
  for (const Position at : random.scattered(input.field())) {
    if (at != input.centre() && std::ssize(input.runners) < runners)
      input.runners.push_back({at, random.pick({Direction::east, Direction::south})});
  }
  input.trees = random.scattered(input.field());
  input.trees.resize(trees);
  return input;
}

Input sized(Random& random, int longest_side, int most_runners, int most_turns) {
  const int side = random.between(kShortestSide, longest_side) | 1;
  const int runners = random.between(1, std::min(most_runners, side * side - 1));
  const int trees = random.between(1, std::min(most_runners, side * side / 2));
  return scattered(random, side, runners, trees, random.between(1, most_turns));
}

/// In the open few runners last until the seeker is on the way back.
Input thicket(Random& random) {
  const int side = random.pick({5, 5, 5, 7, 9});
  const int cells = side * side;
  const int runners = random.between(2, cells - 1);
  const int clearings = random.between(1, cells / 3);
  return scattered(random, side, runners, cells - clearings, random.between(cells - 1, kMostTurns));
}

/// A runner and a tree on every cell that may have one, but for the clearings.
Input forest(int side, int turns, const std::vector<Position>& clearings) {
  Input input{side, turns};
  for (const Position at : input.field()) {
    const Direction facing = (at.row + at.col) % 3 == 0 ? Direction::south : Direction::east;
    if (at != input.centre()) input.runners.push_back({at, facing});
    if (std::count(clearings.begin(), clearings.end(), at) == 0) input.trees.push_back(at);
  }
  return input;
}

/// The route begins at the centre, so only a board that loses whole rings plays as it did.
void peel(Input& input, int rings) {
  Input inner{input.side - 2 * rings, input.turns};
  const Position shift{rings, rings};
  for (const auto& [at, facing] : input.runners) {
    if (inner.field().contains(at - shift)) inner.runners.push_back({at - shift, facing});
  }
  for (const Position at : input.trees) {
    if (inner.field().contains(at - shift)) inner.trees.push_back(at - shift);
  }
  if (inner.trees.empty()) inner.trees.push_back({});
  input = std::move(inner);
}

void runner_cases(Families<Input>& suite) {
  suite.edge("flees-from-distance-three", "7 1 1 1  3 6 1  7 1");
  suite.edge("rests-at-distance-four", "7 1 1 1  2 6 2  7 1");
  suite.edge("reverses-into-sight", "5 1 1 1  2 5 1  5 1");
  suite.edge("blocked-by-the-seeker", "5 1 1 1  2 3 2  5 1");
  suite.edge("reverses-and-is-blocked", "5 1 1 6  2 3 1  2 4");
  suite.edge("leaves-the-seekers-cell", "5 1 1 2  2 2 1  2 3");
}

void seeker_cases(Families<Input>& suite) {
  suite.edge("caught-underfoot", "5 1 1 1  2 2 1  5 1");
  suite.edge("hidden-underfoot", "5 1 1 1  2 2 1  2 3");
  suite.edge("caught-behind-a-tree", "7 1 1 1  3 5 1  3 5");
  suite.edge("two-caught-on-one-cell", "5 2 1 1  2 3 1  1 4 2  5 1");
  suite.edge("caught-in-the-last-turn", "13 1 1 100  1 11 2  7 7");
  suite.edge("trees-everywhere", forest(5, kMostTurns, {}));
  suite.edge("turns-round-at-the-far-end", "5 1 1 24  1 1 2  4 1");
  suite.edge("longest-way-to-the-far-end", "9 1 1 80  2 1 2  8 1");
  suite.edge("corner-on-the-way-back", "5 1 1 39  2 1 1  5 5");
  suite.edge("corner-on-the-second-trip", "5 1 2 54  5 2 2  2 2  4 2");
  suite.edge("second-trip-on-a-larger-field", "7 1 4 97  3 1 1  3 1  3 2  3 5  3 6");
}

}  // namespace

void families(Families<Input>& suite) {
  runner_cases(suite);
  seeker_cases(suite);
  suite.edge("thicket", thicket, 8);
  suite.edge("open-field",
             [](Random& random) { return scattered(random, 13, 120, 30, kMostTurns); });
  suite.load("full-board",
             forest(kLongestSide, 10, {{47, 49}, {48, 48}, {48, 50}, {50, 48}, {50, 50}}));
  suite.load("longest-game",
             [](Random& random) { return scattered(random, 41, 1000, 500, kMostTurns); });
  suite.random("tiny", [](Random& random) { return sized(random, kShortestSide, 5, 8); });
  suite.random("small", [](Random& random) { return sized(random, 9, 20, 30); });
  suite.random("overgrown", thicket);
  suite.random("wide", [](Random& random) { return sized(random, 21, 150, kMostTurns); });
}

void smaller(Edits<Input>& edits) {
  edits.lower(&Input::turns, 1);
  for (int rings = (edits.input().side - kShortestSide) / 2; rings > 0; rings /= 2)
    edits.add([rings](Input& input) { peel(input, rings); });
  edits.drop(&Input::runners);
  edits.drop(&Input::trees);
}

}  // namespace gridwalk::hide_and_seek
