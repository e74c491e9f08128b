// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "microbe-study/rules.hpp"

namespace gridwalk::microbe_study {
namespace {

Input scattered(Random& random, int side, int experiments, int longest_edge) {
  Input input{side};
  while (std::ssize(input.additions) < experiments) {
    const int rows = random.between(1, longest_edge);
    const int cols = random.between(1, longest_edge);
    const Position corner = random.extreme_position(Positions(side - rows + 1, side - cols + 1));
    input.additions.push_back({corner, rows, cols});
  }
  return input;
}

Input sized(Random& random, int longest_side, int most_experiments) {
  const int side = random.between(kShortestSide, longest_side);
  const int experiments = random.between(2, most_experiments);
  return scattered(random, side, experiments, random.between((side + 1) / 2, side));
}

/// A bar across a block, since chance alone seldom cuts a colony in a small dish.
Input sliced(Random& random) {
  const int side = random.between(4, 5);
  const Rectangle block{{}, random.between(3, side), random.between(3, side)};
  const Rectangle bar = random.chance(50) ? Rectangle{{1, 0}, 1, side} : Rectangle{{0, 1}, side, 1};
  Input input = scattered(random, side, random.between(0, 2), 3);
  input.additions.insert(input.additions.begin(), {block, bar});
  return input;
}

Input jostling(Random& random) { return scattered(random, 5, 10, 4); }

Input largest(Random& random) { return scattered(random, kLongestSide, kMostExperiments, 9); }

/// Each lands in the far corner, which the packing leaves free.
Input all_survive() {
  constexpr Rectangle kFarCorner{{kLongestSide - 1, kLongestSide - 2}, 1, 2};
  return {kLongestSide, std::vector(kMostExperiments, kFarCorner)};
}

void shrink_dish(Edits<Input>& edits) {
  for (const auto& cuts : square_cuts_of(edits.input().side, false)) {
    edits.add([cuts](Input& input) {
      input.side -= cuts.first.slice.count;
      for (Rectangle& area : input.additions) {
        const Position low = cuts.second.moved(cuts.first.moved(area.corner));
        const Position high = cuts.second.moved(cuts.first.moved(area.last()));
        area = {low, high.row - low.row + 1, high.col - low.col + 1};
      }
    });
  }
}

}  // namespace

void families(Families<Input>& suite) {
  suite.edge("one-cell", "2 1  1 1 2 2");
  suite.edge("long-border", "4 2  0 0 2 3  2 0 4 3");
  suite.edge("covered-wholly", "3 3  1 1 2 2  1 1 3 3  0 0 2 2");
  suite.edge("cut-in-two", "3 2  0 0 3 3  1 0 2 3");
  suite.edge("pieces-meet-at-a-corner", "2 3  0 0 2 2  0 0 1 1  1 1 2 2");
  suite.edge("sits-in-a-hole", "3 2  0 0 3 3  1 1 2 2");
  suite.edge("notch-at-the-origin", "3 2  0 0 3 3  0 0 1 1");
  suite.edge("wraps-round-a-corner", "3 4  1 0 3 3  1 1 3 3  0 0 2 2  2 2 3 3");
  suite.edge("x-before-y", "3 3  0 0 2 1  0 1 1 2  0 0 2 2");
  suite.edge("older-of-equals-first", "3 2  0 1 3 3  1 1 3 3");
  suite.edge("shrunk-colony-fits-nowhere", "3 2  0 1 2 3  1 1 3 3");
  suite.edge("new-colony-fits-nowhere", "3 3  0 0 3 3  0 0 2 1  1 0 3 2");
  suite.edge("placed-after-a-loss", "3 3  0 1 2 3  0 1 2 3  1 1 3 3");
  suite.edge("whole-largest-dish", "15 3  0 0 15 15  14 14 15 15  0 7 15 15");
  suite.edge("jostling", jostling, 3);
  suite.load("all-survive", all_survive());
  suite.load("largest", largest);
  suite.random("tiny", [](Random& random) { return sized(random, 4, 5); });
  suite.random("sliced", sliced);
  suite.random("small", [](Random& random) { return sized(random, 7, 12); });
  suite.random("any-size",
               [](Random& random) { return sized(random, kLongestSide, kMostExperiments); });
}

void smaller(Edits<Input>& edits) {
  edits.drop(&Input::additions);
  shrink_dish(edits);
  for (std::size_t i = 0; i < edits.input().additions.size(); ++i) {
    for (const auto edge : {&Rectangle::rows, &Rectangle::cols})
      edits.lower([=](Input& input) -> int& { return input.additions[i].*edge; }, 1);
  }
}

}  // namespace gridwalk::microbe_study
