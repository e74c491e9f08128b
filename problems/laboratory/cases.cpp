// Inputs that attack a solution, and ways to simplify one that has broken it. A solution's time
// grows with the cube of the empty cells, so all but the loads keep those few.
#include <algorithm>

#include "laboratory/laboratory.hpp"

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

OldFamily<Input> shape(std::string name, int rows, int cols, int empty, int viruses, int repeats) {
  return {Purpose::edge, std::move(name),
          [=](Random& random) { return dug(random, rows, cols, empty, viruses); }, repeats};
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
Input open_floor(Random&) {
  Map map(kLongestSide, kLongestSide, kEmpty);
  map[{kLongestSide - 1, kLongestSide - 2}] = map[{kLongestSide - 1, kLongestSide - 1}] = kVirus;
  return {map};
}

}  // namespace

std::vector<OldFamily<Input>> families() {
  constexpr int kSide = kLongestSide;
  return {
      edge_case("only-three-empty", read, "3 3  2 1 0  1 1 0  2 1 0"),
      edge_case("nothing-can-be-saved", read, "3 3  0 2 0  2 0 2  0 2 0"),
      edge_case("walls-are-not-needed", read, "3 4  2 1 0 0  2 1 0 0  1 0 0 0"),
      edge_case("walls-on-the-first-empty-cells", read, "3 4  2 2 2 1  0 0 0 1  0 0 0 0"),
      edge_case("walls-on-the-last-empty-cells", read, "4 3  0 0 0  0 0 0  0 0 0  2 2 2"),
      edge_case("walls-slope-down-left", read, "4 4  2 2 0 0  2 0 0 0  0 0 0 0  0 0 0 0"),
      edge_case("walls-far-from-the-virus", read,
                "4 7  0 0 0 1 0 0 0  2 0 0 0 0 0 0  0 0 2 1 0 0 0  2 0 0 1 1 1 1"),
      shape("small-square", 4, 4, 11, 3, 4),
      shape("widest", kShortestSide, kSide, 16, 3, 3),
      shape("tallest", kSide, kShortestSide, 16, 3, 3),
      shape("most-viruses", kSide, kSide, 16, kMostViruses, 4),
      edge_case("top-left-corner", cleared_corner(false, false)),
      edge_case("top-right-corner", cleared_corner(false, true)),
      edge_case("bottom-left-corner", cleared_corner(true, false)),
      edge_case("bottom-right-corner", cleared_corner(true, true)),
      {Purpose::load, "open-floor", open_floor},
      {Purpose::load, "rooms", [](Random& random) { return dug(random, kSide, kSide, 40, 4); }},
      {Purpose::random, "tiny", [](Random& random) { return sized(random, 4, 9, 3); }},
      {Purpose::random, "small", [](Random& random) { return sized(random, 5, 13, 5); }},
      {Purpose::random, "any-size",
       [](Random& random) { return sized(random, kSide, 11, kMostViruses); }},
  };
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
