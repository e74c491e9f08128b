// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "magic-forest/rules.hpp"

namespace gridwalk::magic_forest {
namespace {

/// The arm of the latest golem that touches the most cells of the others.
Direction best_linked_arm(const Rules& forest, Direction first_tried) {
  Direction best = first_tried;
  int most = 0;
  for (int turns = 0; turns < 4; ++turns) {
    const Direction arm = clockwise(first_tried, turns);
    int touched = 0;
    for (const Position at : plus_around(step(forest.golem.centre, arm))) {
      if (forest.bodies.contains(at) && forest.bodies[at] != 0) ++touched;
    }
    if (touched > most) best = arm;
    most = std::max(most, touched);
  }
  return best;
}

/// Random exits soon end a walk. Here `linked` percent of them come to lie against another golem.
Input piled(Random& random, int rows, int cols, int golems, int linked) {
  Input input{rows, cols};
  Run unwatched;
  Rules forest{{input, unwatched}};
  while (std::ssize(input.arrivals) < golems) {
    Arrival arrival{random.between(1, cols - 2), random.direction()};
    forest.fall(arrival);
    if (random.chance(linked)) {
      const Direction wanted = best_linked_arm(forest, forest.golem.exit);
      arrival.exit = clockwise(arrival.exit, index_of(wanted) - index_of(forest.golem.exit));
    }
    input.arrivals.push_back(arrival);
    if (forest.sticks_out()) {
      forest.empty_forest();
    } else {
      forest.settle();
    }
  }
  return input;
}

auto pile(int rows, int cols, int golems, int linked) {
  return [=](Random& random) { return piled(random, rows, cols, golems, linked); };
}

Input sized(Random& random, int longest_side, int most_golems) {
  const int rows = random.extreme(kShortestSide, longest_side);
  const int cols = random.extreme(kShortestSide, longest_side);
  const int golems = random.between(1, most_golems);
  return piled(random, rows, cols, golems, random.pick({0, 40, 80}));
}

}  // namespace

void families(Families<Input>& suite) {
  suite.edge("one-golem", "5 5 1  2 0");
  suite.edge("far-corner", "70 70 3  69 0  69 3  69 1");
  suite.edge("west-before-east", "5 5 2  3 1  3 3");
  suite.edge("exit-turns-rolling-west", "5 5 2  3 2  3 3");
  suite.edge("exit-turns-rolling-east", "5 5 2  2 0  3 3");
  suite.edge("overhang-to-the-west", "6 9 6  4 2  2 2  5 3  8 3  2 3  6 0");
  suite.edge("overhang-to-the-east", "6 9 6  3 2  6 3  7 1  2 2  7 1  7 3");
  suite.edge("rolls-west-in-the-sky", "5 8 4  7 0  5 3  5 1  5 2");
  suite.edge("rolls-east-in-the-sky", "5 7 3  3 3  3 2  2 1");
  suite.edge("top-arm-sticks-out", "5 5 3  2 1  3 3  2 3");
  suite.edge("top-arm-just-inside", "6 5 3  2 3  3 3  2 1");
  suite.edge("lands-on-an-old-exit", "5 5 5  3 1  4 3  4 0  3 2  2 3");
  suite.edge("touches-without-an-exit", "5 6 2  3 1  5 0");
  suite.edge("touches-the-other-exit", "5 6 2  3 0  4 3");
  suite.edge("two-crossings", "6 5 3  2 1  3 2  4 3");
  suite.edge("into-a-later-golem", "7 6 5  2 1  5 3  2 3  4 1  3 3");
  suite.edge("up-to-get-down", "7 9 7  6 2  5 1  7 2  7 2  4 1  6 3  5 1");
  suite.edge("emptied-again-and-again", pile(7, 8, 40, 40), 4);
  suite.edge("tall", pile(kLongestSide, kShortestSide, 100, 40));
  suite.edge("wide", pile(6, kLongestSide, 200, 40));
  suite.edge("most-golems", pile(12, 12, kMostGolems, 40));
  // A search that marks cells as they leave the queue doubles at each exit that touches two arms.
  suite.load("long-chains", pile(kLongestSide, 6, 120, 100));
  suite.load("largest", pile(kLongestSide, kLongestSide, kMostGolems, 20));
  suite.random("tiny", [](Random& random) { return sized(random, 7, 8); });
  suite.random("small", [](Random& random) { return sized(random, 11, 30); });
  suite.random("medium", [](Random& random) { return sized(random, 20, 100); });
  suite.random("any-size", [](Random& random) { return sized(random, kLongestSide, 150); });
}

void smaller(Edits<Input>& edits) {
  edits.drop(&Input::arrivals);
  edits.lower(&Input::rows, kShortestSide);
  for (const Slice slice : slices_of(edits.input().cols)) {
    edits.add([slice](Input& input) {
      input.cols -= slice.count;
      for (Arrival& arrival : input.arrivals) {
        const int col = Cut{false, slice}.moved({0, arrival.col}).col;
        arrival.col = std::max(1, std::min(col, input.cols - 2));
      }
    });
  }
  for (std::size_t i = 0; i < edits.input().arrivals.size(); ++i)
    edits.add([i](Input& input) { input.arrivals[i].exit = Direction::north; });
}

}  // namespace gridwalk::magic_forest
