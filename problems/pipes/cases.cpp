// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "pipes/rules.hpp"

namespace gridwalk::pipes {
namespace {

using Map = Grid<std::uint8_t>;
constexpr std::uint8_t kCross = 1;

/// Uniformly random pipes seldom join, so `crosses` percent of the cells are open all round.
Input network(Random& random, int rows, int cols, int crosses) {
  Input input{Map::from(rows, cols, [&](Position) {
    return random.chance(crosses) ? kCross : random.between(0, 7);
  })};
  input.manhole = random.extreme_position(input.map);
  input.hours = random.extreme(1, kMostHours);
  if (input.map[input.manhole] == 0)
    input.map[input.manhole] = static_cast<std::uint8_t>(random.between(1, 7));
  return input;
}

Input sized(Random& random, int longest_side, int most_hours) {
  const int rows = random.extreme(kShortestSide, longest_side);
  const int cols = random.extreme(kShortestSide, longest_side);
  Input input = network(random, rows, cols, random.pick({0, 30, 50, 70, 90}));
  input.hours = random.between(1, most_hours);
  return input;
}

/// One winding tunnel of the exact pipes that it needs, about as long as the time allows.
Input winding_tunnel(Random& random) {
  Input input = sized(random, 12, kMostHours);
  Grid<Sides> needed(input.map.rows(), input.map.cols());
  Position at = input.manhole;
  for (int attempt = 0; attempt < 60; ++attempt) {
    const Direction direction = random.direction();
    const Position next = step(at, direction);
    if (!needed.contains(next) || needed[next] != 0) continue;
    needed[at] |= side(direction);
    needed[next] |= side(opposite(direction));
    at = next;
  }
  for (const Position cell : needed.positions()) {
    if (needed[cell] == 0) continue;
    const auto* exact = std::find(kOpenings.begin(), kOpenings.end(), needed[cell]);
    input.map[cell] =
        exact == kOpenings.end() ? kCross : static_cast<std::uint8_t>(exact - kOpenings.begin());
  }
  return input;
}

Input all_crosses(int rows, int cols, Position manhole, int hours) {
  return {Map(rows, cols, kCross), manhole, hours};
}

Input lone_pipe() {
  Input input{Map(5, 5), {2, 2}, 3};
  input.map[input.manhole] = kCross;
  return input;
}

/// The far side of each edge is open too, which tempts an index to wrap around.
Input open_rim(Random& random) {
  Input input = network(random, 5, 7, 100);
  input.manhole = {random.pick({0, 4}), random.pick({0, 6})};
  input.hours = 3;
  return input;
}

Input dense(Random& random) {
  Input input = network(random, kLongestSide, kLongestSide, 85);
  input.hours = kMostHours;
  return input;
}

/// Every type is left on every side, and entered from every side.
void add_types(Families<Input>& suite) {
  constexpr Position kCentre{4, 4};
  constexpr std::array kSideNames{"above", "right", "below", "left"};
  // Arms of different lengths tell which sides were used, not only how many.
  Map map(9, 9);
  for (const Direction arm : kDirections) {
    for (int length = 1; length <= index_of(arm) + 1; ++length)
      map[step(kCentre, arm, length)] = kCross;
  }
  for (int type = 0; type <= kPipe.judge.max; ++type) {
    map[kCentre] = static_cast<std::uint8_t>(type);
    for (const Direction from : kDirections) {
      suite.edge(fmt::format("type-{}-entered-from-{}", type, kSideNames[index_of(from)]),
                 Input{map, step(kCentre, from), 6});
    }
    if (type != 0) suite.edge(fmt::format("type-{}-at-manhole", type), Input{map, kCentre, 6});
  }
}

}  // namespace

void families(Families<Input>& suite) {
  constexpr int kLong = kLongestSide;
  constexpr int kLast = kLongestSide - 1;
  suite.edge("one-hour", all_crosses(5, 5, {2, 2}, 1));
  suite.edge("two-hours", all_crosses(5, 5, {2, 2}, 2));
  suite.edge("loops", all_crosses(7, 7, {3, 2}, 5));
  suite.edge("top-left-corner", all_crosses(5, 6, {0, 0}, 4));
  suite.edge("time-to-spare", all_crosses(5, 5, {4, 4}, 12));
  suite.edge("lone-pipe", lone_pipe());
  suite.edge("open-rim", open_rim, 4);
  suite.edge("winding-tunnel", winding_tunnel, 4);
  suite.edge("widest", all_crosses(kShortestSide, kLong, {0, kLast}, 9));
  suite.edge("tallest", all_crosses(kLong, kShortestSide, {kLast, 0}, 9));
  suite.edge("bottom-right-corner", all_crosses(kLong, kLong, {kLast, kLast}, kMostHours));
  suite.load("all-crosses", all_crosses(kLong, kLong, {25, 25}, kMostHours));
  suite.load("dense", dense);
  add_types(suite);
  suite.random("tiny", [](Random& random) { return sized(random, kShortestSide, 5); });
  suite.random("small", [](Random& random) { return sized(random, 9, 12); });
  suite.random("tunnel", winding_tunnel);
  suite.random("any-size", [](Random& random) { return sized(random, kLongestSide, kMostHours); });
}

void smaller(Edits<Input>& edits) {
  const Input& now = edits.input();
  // The least board around the manhole, or with the manhole in a corner of it.
  for (const Position before : {Position{2, 2}, {0, 0}, {0, 4}, {4, 0}, {4, 4}}) {
    const Position corner{
        std::clamp(now.manhole.row - before.row, 0, now.map.rows() - kShortestSide),
        std::clamp(now.manhole.col - before.col, 0, now.map.cols() - kShortestSide)};
    edits.add([corner](Input& input) {
      input.map = Map::from(kShortestSide, kShortestSide,
                            [&](Position at) { return input.map[corner + at]; });
      input.manhole = input.manhole - corner;
    });
  }
  edits.lower(&Input::hours, 1);
  edits.crop(&Input::map, [](Input& input, Cut cut) { input.manhole = cut.moved(input.manhole); });
  edits.flatten(&Input::map, 0,
                [](const Input& input, Position at) { return at != input.manhole; });
}

}  // namespace gridwalk::pipes
