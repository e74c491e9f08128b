// Inputs that attack a solution, and ways to simplify one that has broken it.
#include <algorithm>

#include "pipes/reference.hpp"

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

OldFamily<Input> crosses(Purpose purpose, std::string name, int rows, int cols, Position manhole,
                         int hours) {
  return {purpose, std::move(name), [=](Random&) {
            return Input{Map(rows, cols, kCross), manhole, hours};
          }};
}

/// Every type is left on every side, and entered from every side.
std::vector<OldFamily<Input>> type_cases() {
  std::vector<OldFamily<Input>> cases;
  for (std::uint8_t type = 0; type <= kPipe.judge.max; ++type) {
    const auto make = [type](bool at_manhole, Direction direction) {
      // Arms of different lengths tell which sides were used, not only how many.
      Input input{Map(9, 9), {4, 4}, 6};
      for (const Direction arm : kDirections) {
        for (int length = 1; length <= index_of(arm) + 1; ++length)
          input.map[step({4, 4}, arm, length)] = kCross;
      }
      input.map[{4, 4}] = type;
      if (!at_manhole) input.manhole = step({4, 4}, direction);
      return input;
    };
    for (const Direction direction : kDirections) {
      cases.push_back(
          {Purpose::edge,
           fmt::format("type-{}-entered-from-{}", type,
                       std::array{"above", "right", "below", "left"}[index_of(direction)]),
           [=](Random&) { return make(false, direction); }});
    }
    if (type == 0) continue;
    cases.push_back({Purpose::edge, fmt::format("type-{}-at-manhole", type),
                     [=](Random&) { return make(true, Direction::north); }});
  }
  return cases;
}

Input lone_pipe(Random&) {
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

std::vector<OldFamily<Input>> shape_cases() {
  constexpr int kLong = kLongestSide;
  constexpr int kLast = kLongestSide - 1;
  return {
      crosses(Purpose::edge, "one-hour", 5, 5, {2, 2}, 1),
      crosses(Purpose::edge, "two-hours", 5, 5, {2, 2}, 2),
      crosses(Purpose::edge, "loops", 7, 7, {3, 2}, 5),
      crosses(Purpose::edge, "top-left-corner", 5, 6, {0, 0}, 4),
      crosses(Purpose::edge, "time-to-spare", 5, 5, {4, 4}, 12),
      {Purpose::edge, "lone-pipe", lone_pipe},
      {Purpose::edge, "open-rim", open_rim, 4},
      {Purpose::edge, "winding-tunnel", winding_tunnel, 4},
      crosses(Purpose::edge, "widest", kShortestSide, kLong, {0, kLast}, 9),
      crosses(Purpose::edge, "tallest", kLong, kShortestSide, {kLast, 0}, 9),
      crosses(Purpose::edge, "bottom-right-corner", kLong, kLong, {kLast, kLast}, kMostHours),
      crosses(Purpose::load, "all-crosses", kLong, kLong, {25, 25}, kMostHours),
      {Purpose::load, "dense", dense},
  };
}

}  // namespace

std::vector<OldFamily<Input>> families() {
  return concatenate<OldFamily<Input>>(
      {shape_cases(),
       type_cases(),
       {{Purpose::random, "tiny", [](Random& random) { return sized(random, kShortestSide, 5); }},
        {Purpose::random, "small", [](Random& random) { return sized(random, 9, 12); }},
        {Purpose::random, "tunnel", winding_tunnel},
        {Purpose::random, "any-size",
         [](Random& random) { return sized(random, kLongestSide, kMostHours); }}}});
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
