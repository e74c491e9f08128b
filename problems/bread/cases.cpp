// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "bread/rules.hpp"

namespace gridwalk::bread {
namespace {

constexpr int kLast = kLongestSide - 1;

Input town_of(int side, const std::vector<Position>& camps, std::vector<Position> stores) {
  Input input{Grid<int>(side, side), std::move(stores)};
  for (const Position at : camps) input.town[at] = kCamp;
  return input;
}

Input camps_everywhere(int side, std::vector<Position> stores) {
  Input input{Grid<int>(side, side, kCamp), std::move(stores)};
  for (const Position at : input.stores) input.town[at] = kEmpty;
  return input;
}

/// Camps and the stores beside them close into four fences, which the last person winds through.
Input winding_walk() {
  Input input = town_of(kLongestSide, {{0, 0}}, {});
  for (int fence = 0; fence < 4; ++fence) {
    for (int col = fence % 2; col < kLast; col += 2) {
      input.town[{2 * fence + 1, col}] = kCamp;
      input.stores.push_back({2 * fence + 1, col + 1});
    }
  }
  input.stores.push_back({kLast, kLast});
  return input;
}

/// The camps lie within `band` cells of one side, and the stores within as many of the opposite
/// one. A narrow band makes for long walks, during which cells close.
Input scattered(Random& random, int side, int people, int camps, int band) {
  const Rectangle whole{{}, side, side};
  const int quarters = random.between(0, 3);
  Input input{Grid<int>(side, side)};
  for (const Position at : random.scattered(input.town.positions())) {
    if (at.row >= side - band && std::ssize(input.stores) < people) {
      input.stores.push_back(whole.turned(at, quarters));
    } else if (at.row < band && camps > 0) {
      input.town[whole.turned(at, quarters)] = kCamp;
      --camps;
    }
  }
  return input;
}

/// Most crowded towns cut someone off, so those people are left out.
Input playable(Random& random, int shortest_side, int longest_side) {
  const int side = random.between(shortest_side, longest_side);
  const int people = random.between(side / 2 + 1, std::min(kMostPeople, side * side / 3 + 1));
  const int camps = people + random.extreme(0, side);
  Input input = scattered(random, side, people, camps, random.extreme((side + 1) / 2, side));
  while (const std::optional<int> index = first_cut_off(input))
    input.stores.erase(input.stores.begin() + *index);
  return input;
}

void camp_cases(Families<Input>& suite) {
  suite.edge("upper-camp-wins", "3 2  1 0 0  0 1 0  0 0 0  2 1  3 1");
  suite.edge("left-camp-wins", "3 2  0 0 0  1 0 1  0 0 0  2 2  1 3");
  suite.edge("upper-camp-before-left-one", "3 2  0 0 0  1 0 0  0 1 0  2 2  1 1");
  suite.edge("search-meets-other-camp-first", "3 3  0 0 0  1 0 0  1 0 1  1 1  1 2  1 3");
  suite.edge("store-closes-before-entry", "3 2  0 1 0  0 0 1  0 1 0  2 2  2 1");
  suite.edge("camp-cut-off", "3 3  0 1 0  1 1 1  0 0 0  1 3  3 2  1 1");
  suite.edge("camp-boxed-in", "3 3  1 1 0  1 0 0  1 0 0  1 3  2 3  3 2");
}

void walk_cases(Families<Input>& suite) {
  suite.edge("left-before-down", "3 2  1 0 1  0 0 0  0 0 0  3 2  3 1");
  suite.edge("round-a-closed-store", "3 2  1 0 0  1 0 0  0 0 0  2 2  3 2");
  suite.edge("round-two-closed-cells", "3 2  1 0 0  0 1 0  1 0 0  3 2  3 3");
  suite.edge("detour-starts-early", "4 2  0 0 0 0  0 1 0 0  1 0 0 0  0 0 0 0  2 3  2 4");
  suite.edge("route-closes-on-the-way", "3 2  0 0 0  0 0 0  1 0 1  2 2  2 1");
  suite.edge("through-a-store-as-it-is-reached",
             "4 2  0 1 0 0  0 0 1 0  0 0 0 0  0 0 0 0  3 1  4 1");
  suite.edge("closes-underfoot", "4 3  0 1 0 0  1 0 0 0  1 0 0 0  0 0 0 0  2 3  1 3  1 4");
  suite.edge("neighbour-cut-off", "3 2  0 0 0  0 1 0  1 0 0  2 3  3 3");
  suite.edge("neighbour-boxed-in", "3 2  0 1 0  0 0 1  0 0 0  3 3  1 1");
}

}  // namespace

void families(Families<Input>& suite) {
  suite.edge("next-door", "2 1  1 0  0 0  1 2");
  suite.edge("smallest-town-full", "2 2  1 0  1 0  2 2  1 2");
  suite.edge("to-the-far-corner", town_of(kLongestSide, {{0, 0}}, {{kLast, kLast}}));
  suite.edge("from-the-far-corner", town_of(kLongestSide, {{kLast, kLast}}, {{0, 0}}));
  suite.edge("most-camps", camps_everywhere(kLongestSide, {{kLast, 0}, {0, kLast}}));
  suite.edge("winding-walk", winding_walk());
  camp_cases(suite);
  walk_cases(suite);
  suite.edge(
      "crowded", [](Random& random) { return playable(random, 5, 7); }, 6);
  suite.load("everyone-crosses", [](Random& random) {
    return scattered(random, kLongestSide, kMostPeople, kMostPeople, 7);
  });
  suite.random("tiny", [](Random& random) { return playable(random, 3, 4); });
  suite.random("small", [](Random& random) { return playable(random, 4, 6); });
  suite.random("any-size", [](Random& random) {
    return playable(random, kShortestSide, random.pick({7, 7, 10, kLongestSide}));
  });
  suite.mark_costly();
}

void smaller(Edits<Input>& edits) {
  edits.drop(&Input::stores);
  edits.crop_square(&Input::town, [](Input& input, Cut cut) {
    for (Position& at : input.stores) {
      at = cut.moved(at);
      input.town[at] = kEmpty;
    }
  });
  edits.flatten(&Input::town, kEmpty);
}

}  // namespace gridwalk::bread
