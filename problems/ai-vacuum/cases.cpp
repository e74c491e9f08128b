// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "ai-vacuum/rules.hpp"

namespace gridwalk::ai_vacuum {
namespace {

/// N^2 x K x L of a random case. Many right solutions search the whole room for each move.
constexpr int kMostWork = 50'000;

void clear_under_robots(Input& input) {
  for (const Position at : input.robots) input.room[at] = 0;
}

Input scattered(Random& random, int side, int robots, int rounds) {
  const int objects = random.pick({0, 15, 35});
  const int dusty = random.pick({15, 50, 95});
  const int least = random.pick({1, 1, kMostDust - kSuction});
  Input input{Grid<int>(side, side), rounds, random.scattered({side, side})};
  input.robots.resize(robots);
  for (int& cell : input.room.cells()) {
    if (random.chance(dusty)) cell = random.between(least, kMostDust);
    if (random.chance(objects)) cell = kObject;
  }
  clear_under_robots(input);
  return input;
}

Input sized(Random& random, int longest_side, int most_rounds) {
  const int side = random.between(kShortestSide, longest_side);
  const int robots = random.between(1, std::min(kMostRobots, 1 + side * side / 8));
  const int affordable = kMostWork / (side * side * robots);
  return scattered(random, side, robots, random.between(1, std::min(most_rounds, affordable)));
}

/// Objects shut in the only dust, in the last corner, so every search covers the whole room.
Input nothing_in_reach(Random& random) {
  constexpr int kLast = kLongestSide - 1;
  Input input{Grid<int>(kLongestSide, kLongestSide), 4, random.scattered({kLast, kLast})};
  input.robots.resize(kMostRobots);
  input.room[{kLast, kLast}] = kMostDust;
  input.room[{kLast - 1, kLast}] = input.room[{kLast, kLast - 1}] = kObject;
  return input;
}

/// The robot in the last corner crosses the largest room for the dust in the first.
Input longest_trip() {
  Input input{Grid<int>(kLongestSide, kLongestSide), 2, {{kLongestSide - 1, kLongestSide - 1}}};
  input.room[{0, 0}] = kMostDust;
  return input;
}

void moving_cases(Families<Input>& suite) {
  suite.edge("no-dust", "2 1 1  0 0  0 0  1 1");
  suite.edge("stays-on-dust", "3 1 3  0 70 0  0 0 0  0 0 9  1 1");
  suite.edge("walled-in", "3 1 2  0 -1 0  -1 0 0  0 0 30  1 1");
  suite.edge("robot-in-the-way", "3 2 1  0 0 50  -1 -1 -1  0 0 0  1 1  1 2");
  suite.edge("object-makes-it-farther", "3 1 1  0 -1 9  0 0 0  5 0 0  1 1");
  suite.edge("top-before-left", "3 1 1  0 0 9  0 0 0  5 0 0  2 2");
  suite.edge("left-before-right", "3 1 1  5 0 9  0 0 0  0 0 0  2 2");
  suite.edge("met-first-but-lower", "4 1 1  0 0 0 9  5 0 0 0  0 0 0 0  0 0 0 0  1 2");
  suite.edge("longest-trip", longest_trip());
}

/// A robot arrives over a clean cell, so its facing seldom matters before the second round.
void cleaning_cases(Families<Input>& suite) {
  suite.edge("clean-in-the-last-round", "2 1 1  0 20  0 1  1 1");
  suite.edge("one-speck-is-left", "2 1 1  0 21  -1 0  1 1");
  suite.edge("cleans-under-another", "2 2 1  0 50  0 50  1 1  2 1");
  suite.edge("right-before-down", "3 1 2  0 0 0  0 100 0  -1 0 0  1 2");
  suite.edge("down-before-left", "3 1 2  -1 0 0  30 100 0  0 0 0  1 2");
  suite.edge("left-before-up", "3 1 2  0 24 0  30 100 0  0 0 0  2 3");
  suite.edge("past-100-when-reached", "3 1 4  0 30 0  -1 -1 0  0 0 100  1 1");
  suite.edge("thick-dust", "3 1 9  100 100 100  100 100 100  100 0 100  3 2");
}

}  // namespace

void families(Families<Input>& suite) {
  moving_cases(suite);
  cleaning_cases(suite);
  suite.edge(
      "a-dozen-rounds", [](Random& random) { return scattered(random, 6, 4, 12); }, 6);
  suite.load("most-robots", [](Random& random) { return scattered(random, 12, kMostRobots, 8); });
  suite.load("most-rounds",
             [](Random& random) { return scattered(random, kLongestSide, 2, kMostRounds); });
  suite.load("nothing-in-reach", nothing_in_reach);
  suite.random("tiny", [](Random& random) { return sized(random, 4, 5); });
  suite.random("small", [](Random& random) { return sized(random, 7, 12); });
  suite.random("any-size", [](Random& random) { return sized(random, kLongestSide, 20); });
}

void smaller(Edits<Input>& edits) {
  edits.lower(&Input::rounds, 1);
  edits.drop(&Input::robots);
  edits.crop_square(&Input::room, [](Input& input, Cut cut) {
    for (Position& at : input.robots) at = cut.moved(at);
    clear_under_robots(input);
  });
  edits.flatten(&Input::room, 0);
  edits.lower_cells(&Input::room, 1, 25);
}

}  // namespace gridwalk::ai_vacuum
