// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "turrets/rules.hpp"

namespace gridwalk::turrets {
namespace {

/// `broken` percent of the cells are 0. Close powers make ties, and let every hit reach the answer.
Input scattered(Random& random, Positions board, int turns, int broken, int least, int most) {
  Input input{turns, Grid<int>(board.rows(), board.cols())};
  for (const Position at : board) {
    if (!random.chance(broken)) input.power[at] = random.between(least, most);
  }
  return input;
}

Input sized(Random& random, int longest_side, int most_turns) {
  const int rows = random.extreme(kShortestSide, longest_side);
  const int cols = random.extreme(kShortestSide, longest_side);
  const int turns = random.between(1, most_turns);
  const int broken = random.pick({0, 25, 50, 60, 80});
  const int most = random.pick({3, 12, 30, 30, 100, kMostPower});
  const int least = random.pick({1, 1, most / 2, most - 2});
  return scattered(random, {rows, cols}, turns, broken, least, most);
}

/// A weak attacker breaks little, so a large board lasts through all the turns.
auto lasting(Positions board, int turns, int broken, int most) {
  return [=](Random& random) { return scattered(random, board, turns, broken, 1, most); };
}

void tie_cases(Families<Input>& suite) {
  suite.edge("attacker-by-last-attack", "4 4 2  18 0 0 0  30 1 0 0  0 0 0 0  8 0 0 8");
  suite.edge("attacker-by-sum-not-column", "4 4 1  0 0 1 0  0 20 0 0  0 1 20 0  0 0 0 0");
  suite.edge("attacker-by-sum-not-row", "4 4 1  19 0 0 0  0 0 0 1  0 0 0 0  1 20 0 0");
  suite.edge("attacker-by-column", "4 4 1  0 0 1 0  20 0 0 0  1 20 0 0  0 0 0 0");
  suite.edge("target-by-last-attack", "4 4 3  1 0 0 0  0 0 8 18  0 0 0 0  0 0 0 0");
  suite.edge("target-by-sum-not-column", "4 4 1  0 0 0 0  0 0 0 20  0 0 1 20  0 0 0 0");
  suite.edge("target-by-sum-not-row", "4 4 1  0 0 0 0  0 0 0 20  20 1 0 0  0 0 0 0");
  suite.edge("target-by-column", "4 4 1  0 0 0 0  0 0 0 20  0 1 20 0  0 0 0 0");
}

/// The 19 ends as the strongest, so the answer tells whether the laser passed through it.
void laser_cases(Families<Input>& suite) {
  suite.edge("right-before-down", "4 4 1  1 19 0 0  12 20 0 0  0 0 0 0  0 0 0 0");
  suite.edge("down-before-left", "4 4 1  12 1 0 0  20 19 0 0  0 0 0 0  0 0 0 0");
  suite.edge("left-before-up", "4 4 1  20 12 0 0  19 1 0 0  0 0 0 0  0 0 0 0");
  suite.edge("right-before-left", "4 4 1  1 19 20 12  0 0 0 0  0 0 0 0  0 0 0 0");
  suite.edge("down-before-up", "4 4 1  1 0 0 0  19 0 0 0  20 0 0 0  12 0 0 0");
  suite.edge("shorter-across-the-side", "4 5 1  1 5 5 20 19  0 0 0 0 0  0 0 0 0 0  0 0 0 0 0");
  suite.edge("shorter-across-the-top", "5 4 1  1 0 0 0  5 0 0 0  5 0 0 0  20 0 0 0  19 0 0 0");
}

void bomb_cases(Families<Input>& suite) {
  suite.edge("blast-round-the-first-corner", "4 4 1  30 29 0 29  29 29 0 29  0 0 1 0  29 29 0 29");
  suite.edge("blast-round-the-last-corner",
             "4 5 1  29 0 0 29 29  0 1 0 0 0  29 0 0 29 29  29 0 0 29 30");
  suite.edge("attacker-in-the-blast", "4 4 1  0 0 0 0  0 10 0 0  0 0 11 0  0 0 0 0");
  suite.edge("attacker-in-the-wrapped-blast", "4 4 1  10 0 0 0  0 0 0 0  0 0 0 0  0 0 0 11");
}

}  // namespace

void families(Families<Input>& suite) {
  suite.edge("one-left", "4 4 3  0 0 0 0  0 5 6 0  0 0 0 0  0 0 0 0");
  suite.edge("broken-at-exactly-zero", "4 4 2  1 9 0 0  0 0 0 0  0 0 0 0  0 0 0 0");
  suite.edge("survives-with-one", "4 4 2  1 10 0 0  0 0 0 0  0 0 0 0  0 0 0 0");
  suite.edge("weakest-above-5000", "4 4 3  5000 0 5000 0  0 0 0 0  5000 0 5000 0  0 0 0 0");
  tie_cases(suite);
  laser_cases(suite);
  bomb_cases(suite);
  suite.edge("wide", lasting({kShortestSide, kLongestSide}, 20, 40, 200), 3);
  suite.edge("tall", lasting({kLongestSide, kShortestSide}, 20, 40, 200), 3);
  const Positions largest(kLongestSide, kLongestSide);
  // Both at once take a clumsy Python solution half of its second.
  suite.load("full-board", lasting(largest, 400, 0, kMostPower));
  suite.load("most-turns", lasting(largest, kMostTurns, 50, kMostPower));
  suite.random("tiny", [](Random& random) { return sized(random, 5, 4); });
  suite.random("small", [](Random& random) { return sized(random, 6, 15); });
  suite.random("any-size", [](Random& random) { return sized(random, kLongestSide, 60); });
}

void smaller(Edits<Input>& edits) {
  edits.lower(&Input::turns, 1);
  edits.crop(&Input::power);
  edits.flatten(&Input::power, 0);
  edits.flatten(&Input::power, 1);
  edits.lower_cells(&Input::power, 1, 36);
}

}  // namespace gridwalk::turrets
