// Inputs that attack a solution, and ways to simplify one that has broken it. A solution's time
// grows with the cube of the empty cells, so all but the loads keep those few.
#include "laboratory/rules.hpp"

namespace gridwalk::laboratory {
namespace {

/// Digs rooms and corridors out of solid wall, mostly joined up, and puts viruses in some of them.
Input dug(Random& random, int rows, int cols, int empty, int viruses) {
  Map map(rows, cols, kWall);
  std::vector<Position> open;
  while (std::ssize(open) < std::min(empty + viruses, rows * cols)) {
    Position at = random.extreme_position(map);
    if (!open.empty() && !random.chance(4)) {
      const Position from = random.chance(60) ? open.back() : random.pick(open);
      at = step(from, random.direction());
    }
    if (!map.contains(at) || map[at] == kEmpty) continue;
    map[at] = kEmpty;
    open.push_back(at);
  }
  random.shuffle(open);
  open.resize(std::min<std::size_t>(viruses, open.size() - kNewWalls));
  for (const Position at : open) map[at] = kVirus;
  return {map};
}

Input sized(Random& random, int longest_side, int most_empty, int most_viruses) {
  const int rows = random.extreme(kShortestSide, longest_side);
  const int cols = random.extreme(kShortestSide, longest_side);
  const int empty = random.between(5, most_empty);
  return dug(random, rows, cols, empty, random.between(kFewestViruses, most_viruses));
}

auto shape(int rows, int cols, int empty, int viruses) {
  return [=](Random& random) { return dug(random, rows, cols, empty, viruses); };
}

/// The largest map with one corner cleared, where only the three walls around the viruses will do.
Input cleared_corner(bool bottom, bool right) {
  constexpr int kLast = kLongestSide - 1;
  Map map(kLongestSide, kLongestSide, kWall);
  const auto place = [&](Position at) {
    return Position{bottom ? kLast - at.row : at.row, right ? kLast - at.col : at.col};
  };
  for (const Position at : Positions(4, 4)) map[place(at)] = kEmpty;
  map[place({0, 0})] = map[place({1, 0})] = kVirus;
  return {map};
}

/// The most empty cells that there can be, and so the most choices and the greatest answer.
Input open_floor() {
  Map map(kLongestSide, kLongestSide, kEmpty);
  map[{kLongestSide - 1, kLongestSide - 2}] = map[{kLongestSide - 1, kLongestSide - 1}] = kVirus;
  return {map};
}

}  // namespace

void families(Families<Input>& suite) {
  constexpr int kSide = kLongestSide;
  suite.edge("only-three-empty", "3 3  2 1 0  1 1 0  2 1 0");
  suite.edge("nothing-can-be-saved", "3 3  0 2 0  2 0 2  0 2 0");
  suite.edge("walls-are-not-needed", "3 4  2 1 0 0  2 1 0 0  1 0 0 0");
  suite.edge("walls-on-the-first-empty-cells", "3 4  2 2 2 1  0 0 0 1  0 0 0 0");
  suite.edge("walls-on-the-last-empty-cells", "4 3  0 0 0  0 0 0  0 0 0  2 2 2");
  suite.edge("walls-slope-down-left", "4 4  2 2 0 0  2 0 0 0  0 0 0 0  0 0 0 0");
  suite.edge("walls-far-from-the-virus",
             "4 7  0 0 0 1 0 0 0  2 0 0 0 0 0 0  0 0 2 1 0 0 0  2 0 0 1 1 1 1");
  suite.edge("small-square", shape(4, 4, 11, 3), 4);
  suite.edge("widest", shape(kShortestSide, kSide, 16, 3), 3);
  suite.edge("tallest", shape(kSide, kShortestSide, 16, 3), 3);
  suite.edge("most-viruses", shape(kSide, kSide, 16, kMostViruses), 4);
  suite.edge("top-left-corner", cleared_corner(false, false));
  suite.edge("top-right-corner", cleared_corner(false, true));
  suite.edge("bottom-left-corner", cleared_corner(true, false));
  suite.edge("bottom-right-corner", cleared_corner(true, true));
  suite.load("open-floor", open_floor());
  suite.load("rooms", shape(kSide, kSide, 40, 4));
  suite.random("tiny", [](Random& random) { return sized(random, 4, 9, 3); });
  suite.random("small", [](Random& random) { return sized(random, 5, 13, 5); });
  suite.random("any-size", [](Random& random) { return sized(random, kSide, 11, kMostViruses); });
}

void smaller(Edits<Input>& edits) {
  edits.crop(&Input::map);
  edits.flatten(&Input::map, kWall);
  edits.flatten(&Input::map, kEmpty);
  // Viruses may be too few to lose one, and too far apart to crop around.
  const Map& map = edits.input().map;
  for (const Position virus : map.find_all(kVirus)) {
    for (const Direction way : {Direction::south, Direction::east}) {
      const Position to = step(virus, way);
      if (map.contains(to))
        edits.add([=](Input& input) { std::swap(input.map[virus], input.map[to]); });
    }
  }
}

}  // namespace gridwalk::laboratory
