// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "maze-runner/rules.hpp"

namespace gridwalk::maze_runner {
namespace {

constexpr int kLast = kLongestSide - 1;

Input cleared_underfoot(Input input) {
  for (const Position at : input.runners) input.walls[at] = 0;
  input.walls[input.exit] = 0;
  return input;
}

/// Walls stand wherever they may, so the first square is chosen from where the runners start.
Input solid(int side, int seconds, std::vector<Position> runners, Position exit) {
  return cleared_underfoot({{side, side, kStrongestWall}, seconds, std::move(runners), exit});
}

/// Most games end early. This one, found by search, still has runners when the time is up.
Input longest_game() {
  return solid(kLongestSide, kMostSeconds,
               {{6, 9}, {9, 9}, {1, 8}, {8, 4}, {0, 9}, {0, 2}, {4, 0}, {5, 1}, {5, 6}, {2, 2}},
               {6, 2});
}

Input scattered(Random& random, int side, int runners, int seconds) {
  const int walled = random.pick({15, 40, 70, 95});
  const int strongest = random.pick({2, kStrongestWall});
  Input input{Grid<int>(side, side), seconds};
  for (int& wall : input.walls.cells())
    wall = random.chance(walled) ? random.extreme(1, strongest) : 0;
  input.exit = random.extreme_position(input.walls);
  while (std::ssize(input.runners) < runners) {
    const bool joins_another = !input.runners.empty() && random.chance(10);
    const Position at =
        joins_another ? random.pick(input.runners) : random.extreme_position(input.walls);
    if (at != input.exit) input.runners.push_back(at);
  }
  return cleared_underfoot(std::move(input));
}

Input sized(Random& random, int longest_side, int most_runners, int most_seconds) {
  const int side = random.extreme(kShortestSide, longest_side);
  const int runners = random.extreme(1, most_runners);
  return scattered(random, side, runners, random.between(1, most_seconds));
}

Input crowded(Random& random) { return scattered(random, kLongestSide, kMostRunners, 20); }

}  // namespace

void families(Families<Input>& suite) {
  suite.edge("out-in-one-step", "4 1 1  0 0 0 0  0 0 0 0  0 0 0 0  0 0 0 0  1 2  1 1");
  suite.edge("out-with-time-to-spare", "4 1 100  0 0 0 0  0 0 0 0  0 0 0 0  0 0 0 0  4 2  4 4");
  suite.edge("up-before-left", "4 1 1  0 0 0 0  0 0 0 0  0 0 0 0  0 0 0 0  3 3  2 2");
  suite.edge("down-before-right", "4 1 1  0 0 0 0  0 0 0 0  0 0 0 0  0 0 0 0  2 2  3 3");
  suite.edge("sidestep", "4 1 1  0 0 0 0  0 0 1 0  0 0 0 0  0 0 0 0  3 3  2 2");
  suite.edge("wall-crumbles", "4 1 2  0 1 0 0  0 0 0 0  0 0 0 0  0 0 0 0  1 1  1 3");
  suite.edge("one-leaves-one-stays", "4 2 2  0 0 0 0  0 0 0 0  0 0 0 0  0 0 2 0  3 2  4 4  4 2");
  suite.edge("strongest-wall-holds", solid(4, kStrongestWall, {{0, 0}}, {0, 2}));
  suite.edge("strongest-wall-falls", solid(4, kStrongestWall + 1, {{0, 0}}, {0, 2}));
  suite.edge("all-start-together", solid(4, 1, std::vector(kMostRunners, Position{3, 2}), {3, 3}));
  suite.edge("top-before-left", solid(5, 1, {{3, 1}, {1, 3}}, {2, 2}));
  suite.edge("left-before-right", solid(5, 1, {{1, 3}, {1, 1}}, {2, 2}));
  suite.edge("farther-runner-smaller-square", solid(6, 1, {{3, 0}, {5, 5}}, {3, 3}));
  suite.edge("runner-in-the-corner", solid(4, 1, {{0, 0}}, {2, 2}));
  suite.edge("two-are-carried", solid(4, 3, {{0, 0}, {0, 2}}, {2, 1}));
  suite.edge("whole-maze", solid(4, 1, {{0, 0}}, {3, 3}));
  suite.edge("whole-largest-maze", solid(kLongestSide, 18, {{kLast, kLast}}, {0, 0}));
  suite.edge("crowded", crowded, 6);
  suite.load("longest-game", longest_game());
  suite.random("tiny", [](Random& random) { return sized(random, kShortestSide, 3, 5); });
  suite.random("small", [](Random& random) { return sized(random, 6, 5, 15); });
  suite.random("any-size", [](Random& random) {
    return sized(random, kLongestSide, kMostRunners, kMostSeconds);
  });
}

void smaller(Edits<Input>& edits) {
  edits.lower(&Input::seconds, 1);
  edits.drop(&Input::runners);
  edits.crop_square(&Input::walls, [](Input& input, Cut cut) {
    for (Position& at : input.runners) at = cut.moved(at);
    input.exit = cut.moved(input.exit);
    input = cleared_underfoot(input);
  });
  edits.flatten(&Input::walls, 0);
  edits.flatten(&Input::walls, 1);
  edits.lower_cells(&Input::walls, 1, 36);
}

}  // namespace gridwalk::maze_runner
