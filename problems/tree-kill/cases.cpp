// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "tree-kill/rules.hpp"

namespace gridwalk::tree_kill {
namespace {

struct Plot {
  Position at;
  int trees = 0;
};

Input uniform(int side, int cell, int years, int reach, int period) {
  return {{side, side, cell}, years, reach, period};
}

Input planted(Input input, std::initializer_list<Plot> plots) {
  for (const Plot& plot : plots) input.forest[plot.at] = plot.trees;
  return input;
}

/// Walls stand everywhere else, so nothing spreads beyond the plots.
Input walled(int years, int reach, std::initializer_list<Plot> plots) {
  return planted(uniform(kShortestSide, kWall, years, reach, 1), plots);
}

/// The corner dies first. Decoys then draw the spray until its neighbour can just seed it again.
Input waits_out_poison(int period) {
  Input input = planted(uniform(7, kWall, period + 3, 1, period), {{{0, 0}, 90}, {{0, 1}, 5}});
  for (int decoy = 0; decoy < period; ++decoy)
    input.forest[{2 + decoy / 4 * 2, decoy % 4 * 2}] = 50;
  return input;
}

/// Only a spray next to the corner takes every tree, and its ray runs to the opposite corner.
Input longest_ray() {
  Input input = uniform(kLongestSide, kWall, 1, kLongestReach, 1);
  for (int i = 0; i < kLongestSide; ++i) input.forest[{i, i}] = kMostTrees;
  return planted(input, {{{0, 2}, 1}, {{2, 0}, 1}});
}

Input scattered(Random& random, int side, int years) {
  const int walls = random.pick({0, 10, 30});
  const int wooded = random.pick({10, 40, 90});
  const int most = random.pick({2, 9, kMostTrees});  // Few trees make ties, and shares of 0.
  const int reach = random.extreme(1, random.pick({3, kLongestReach}));
  const int period = random.extreme(1, random.pick({2, kLongestPeriod}));
  Input input = uniform(side, 0, years, reach, period);
  for (int& cell : input.forest.cells()) {
    if (random.chance(wooded)) cell = random.between(1, most);
    if (random.chance(walls)) cell = kWall;
  }
  return input;
}

/// Years times cells. Much more would trouble an ordinary solution in Python.
constexpr int kMostWork = 20'000;

Input sized(Random& random, int longest_side, int most_years) {
  const int side = random.extreme(kShortestSide, longest_side);
  return scattered(random, side,
                   random.between(1, std::min(most_years, kMostWork / (side * side))));
}

void seeding_cases(Families<Input>& suite) {
  const Input open_ground = uniform(kShortestSide, 0, 2, 1, 1);
  suite.edge("no-trees", open_ground);
  suite.edge("too-few-to-share", planted(open_ground, {{{2, 2}, 3}}));
  suite.edge("just-enough-to-share", planted(open_ground, {{{2, 2}, 4}}));
  suite.edge("shares-add-up", walled(1, 1, {{{0, 0}, 7}, {{0, 1}, 0}, {{0, 2}, 9}}));
  suite.edge("seedlings-wait", walled(1, 1, {{{0, 0}, 7}, {{0, 1}, 0}, {{1, 1}, 0}}));
  suite.edge("poison-takes-no-share",
             walled(3, 1, {{{0, 0}, 90}, {{0, 1}, 1}, {{0, 2}, 0}, {{1, 1}, 0}, {{4, 4}, 50}}));
  suite.edge("shortest-poison", waits_out_poison(1));
  suite.edge("longest-poison", waits_out_poison(kLongestPeriod));
}

void spraying_cases(Families<Input>& suite) {
  suite.edge("last-tree-dies", walled(3, 1, {{{4, 4}, 1}}));
  suite.edge("wall-ends-ray", walled(1, 4, {{{0, 0}, 5}, {{2, 2}, 7}}));
  suite.edge("gap-ends-ray", walled(1, 4, {{{0, 0}, 5}, {{1, 1}, 0}, {{2, 2}, 7}}));
  suite.edge("poison-ends-ray", walled(2, 4, {{{0, 0}, 9}, {{1, 1}, 0}, {{2, 2}, 7}, {{0, 2}, 5}}));
  suite.edge("out-of-reach", walled(1, 1, {{{0, 4}, 1}, {{1, 3}, 2}, {{2, 2}, 4}, {{3, 1}, 8}}));
  suite.edge("top-before-left", walled(2, 1, {{{0, 4}, 10}, {{2, 0}, 9}, {{3, 0}, 1}}));
  suite.edge("left-before-right", walled(2, 1, {{{0, 0}, 10}, {{0, 4}, 9}, {{1, 4}, 1}}));
  suite.edge("longest-ray", longest_ray());
}

}  // namespace

void families(Families<Input>& suite) {
  seeding_cases(suite);
  spraying_cases(suite);
  suite.edge(
      "a-dozen-years", [](Random& random) { return scattered(random, 7, 12); }, 6);
  suite.load("largest-forest", uniform(kLongestSide, kMostTrees, 50, kLongestReach, 1));
  suite.load("most-years", uniform(kShortestSide, kMostTrees, kMostYears, 1, 1));
  suite.random("tiny", [](Random& random) { return sized(random, kShortestSide, 5); });
  suite.random("small", [](Random& random) { return sized(random, 8, 15); });
  suite.random("any-size", [](Random& random) { return sized(random, kLongestSide, 40); });
}

void smaller(Edits<Input>& edits) {
  edits.lower(&Input::years, 1);
  edits.crop_square(&Input::forest);
  edits.lower(&Input::reach, 1);
  edits.lower(&Input::period, 1);
  edits.flatten(&Input::forest, 0);
  edits.flatten(&Input::forest, 1);
  edits.lower_cells(&Input::forest, 1, 36);
}

}  // namespace gridwalk::tree_kill
