// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "medusa/rules.hpp"

namespace gridwalk::medusa {
namespace {

constexpr int kLast = kLongestSide - 1;

Input open_town(int side, Position home, Position park, std::vector<Position> warriors) {
  return {home, park, std::move(warriors), Grid<int>(side, side, kRoad)};
}

/// Some join an earlier warrior, since chance alone seldom puts two on a cell.
void add_warriors(Random& random, Input& input, int count) {
  while (std::ssize(input.warriors) < count) {
    const bool joins = !input.warriors.empty() && random.chance(15);
    const Position at = joins ? random.pick(input.warriors) : random.position(input.town);
    if (at != input.home) input.warriors.push_back(at);
  }
}

/// The park is one of the farther cells that she can reach, or with `anywhere` any road at all.
Input scattered_town(Random& random, int side, int warriors, bool anywhere = false) {
  const int off_road = anywhere ? 45 : random.pick({0, 15, 30});
  Input input;
  input.town = Grid<int>::from(
      side, side, [&](Position) { return random.chance(off_road) ? kOffRoad : kRoad; });
  input.home = random.extreme_position(input.town);
  input.town[input.home] = kRoad;
  const std::vector<Position> reached = flood(input.town, {input.home}, [&](Position, Position to) {
                                          return input.town[to] == kRoad;
                                        }).reached;
  const int last = static_cast<int>(reached.size()) - 1;
  input.park = anywhere ? random.position(input.town) : reached[random.between(last / 3, last)];
  input.town[input.park] = kRoad;
  add_warriors(random, input, warriors);
  return input;
}

Input sized(Random& random, int longest_side, int most_warriors, bool anywhere = false) {
  const int side = random.between(kShortestSide, longest_side);
  const int warriors = random.between(1, most_warriors);
  return scattered_town(random, side, warriors, anywhere);
}

/// Every `spacing` rows a fence sends her across the town. The crowd on the park is stone in every
/// turn, so it lasts to the end.
Input winding_road(int side, int spacing, Position park, int crowd) {
  Input input = open_town(side, {0, 0}, park, std::vector(crowd, park));
  int gate = side - 1;
  for (int row = spacing - 1; row < park.row; row += spacing, gate = side - 1 - gate) {
    for (int col = 0; col < side; ++col) input.town[{row, col}] = col == gate ? kRoad : kOffRoad;
  }
  return input;
}

Input scattered_army(Random& random) {
  Input input = open_town(kLongestSide, {kLast, kLast}, {20, 20}, {});
  add_warriors(random, input, kMostWarriors);
  return input;
}

void route_cases(Families<Input>& suite) {
  suite.edge("no-route", "4 1  0 0 3 3  2 2  0 0 1 0  0 1 0 0  1 0 0 0  0 0 0 0");
  suite.edge("home-walled-in", "4 1  0 0 3 3  2 2  0 1 0 0  1 0 0 0  0 0 0 0  0 0 0 0");
  suite.edge("park-next-door", open_town(4, {1, 1}, {1, 2}, {{1, 2}}));
  suite.edge("no-warriors", open_town(4, {3, 0}, {0, 3}, {}));
  suite.edge("steps-on-two", open_town(4, {0, 0}, {0, 3}, {{0, 1}, {0, 1}}));
  suite.edge("round-above-or-below", "4 1  1 0 1 2  0 0  0 0 0 0  0 1 0 0  0 0 0 0  0 0 0 0");
  suite.edge("round-left-or-right", "4 1  0 1 2 1  0 0  0 0 0 0  0 1 0 0  0 0 0 0  0 0 0 0");
}

/// In each she steps to the centre, takes one turn there, and goes on into the park.
void gaze_cases(Families<Input>& suite) {
  const auto around_her = [&](std::string_view name, std::vector<Position> offsets) {
    constexpr Position kCentre{4, 4};
    for (Position& at : offsets) at = at + kCentre;
    suite.edge(name, open_town(9, {4, 3}, {4, 5}, std::move(offsets)));
  };
  around_her("crowd-beats-two-cells", {{2, 0}, {2, 0}, {2, 0}, {-2, -1}, {-2, 1}});
  around_her("look-up-or-down", {{-1, 0}, {3, 0}});
  around_her("look-down-or-left", {{1, 0}, {0, -3}});
  around_her("look-left-or-right", {{0, -3}, {0, 1}});
  around_her("straight-shadow-stays-narrow", {{-1, 0}, {-4, 0}, {-3, 1}, {-3, -1}});
  around_her("shadow-off-the-diagonal", {{-2, 1}, {-4, 3}, {-4, 4}, {-4, 0}});
  around_her("barred-by-her-sight", {{-1, 0}, {-3, 0}});
}

}  // namespace

void families(Families<Input>& suite) {
  route_cases(suite);
  gaze_cases(suite);
  suite.edge(
      "skirmish", [](Random& random) { return scattered_town(random, 6, 8); }, 6);
  suite.edge(
      "crowded", [](Random& random) { return scattered_town(random, 11, 40); }, 6);
  suite.edge("far-corners", open_town(kLongestSide, {0, kLast}, {2, kLast - 1},
                                      {{kLast, 0}, {kLast, kLast}, {0, 0}}));
  suite.load("scattered-army", scattered_army);
  suite.load("lasting-crowd", winding_road(kLongestSide, 20, {25, 20}, kMostWarriors));
  suite.load("winding-road", winding_road(17, 2, {16, 16}, 1));
  suite.random("tiny", [](Random& random) { return sized(random, 5, 5); });
  suite.random("small", [](Random& random) { return sized(random, 9, 20); });
  suite.random("broken-roads", [](Random& random) { return sized(random, 7, 8, true); });
  suite.random("any-size", [](Random& random) {
    const int longest_side = random.pick({15, 15, 25, kLongestSide});
    return sized(random, longest_side, longest_side * kMostWarriors / kLongestSide);
  });
}

void smaller(Edits<Input>& edits) {
  edits.drop(&Input::warriors);
  edits.crop_square(&Input::town, [](Input& input, Cut cut) {
    for (Position& at : input.warriors) at = cut.moved(at);
    input.home = cut.moved(input.home);
    input.park = cut.moved(input.park);
    input.town[input.home] = input.town[input.park] = kRoad;
  });
  edits.flatten(&Input::town, kRoad);
}

}  // namespace gridwalk::medusa
