// Inputs that attack a solution, and ways to simplify one that has broken it.
#include <algorithm>

#include "robot-vacuum/robot_vacuum.hpp"

namespace gridwalk::robot_vacuum {
namespace {

/// Makes any room of at least 3 x 3 official: a wall all round, and the robot on floor inside it.
void enclose(Input& input) {
  Room& room = input.room;
  if (std::min(room.rows(), room.cols()) < kShortestSide) return;
  for (const Position at : room.positions()) {
    if (on_border(room, at)) room[at] = kWall;
  }
  input.start = {std::clamp(input.start.row, 1, room.rows() - 2),
                 std::clamp(input.start.col, 1, room.cols() - 2)};
  room[input.start] = kDirty;
}

Input furnished(Random& random, int rows, int cols, int walls) {
  Input input{
      Room::from(rows, cols, [&](Position) { return random.chance(walls) ? kWall : kDirty; })};
  input.start = random.extreme_position(input.room);
  input.heading = random.direction();
  enclose(input);
  return input;
}

Input sized(Random& random, int shortest_side, int longest_side) {
  const int rows = random.extreme(shortest_side, longest_side);
  const int cols = random.extreme(shortest_side, longest_side);
  return furnished(random, rows, cols, random.pick({3, 10, 20, 35}));
}

OldFamily<Input> shape(std::string name, int rows, int cols, int walls, int repeats) {
  return {Purpose::edge, std::move(name),
          [=](Random& random) { return furnished(random, rows, cols, walls); }, repeats};
}

Input empty_room(Position start, Direction heading) {
  Input input{Room(kLongestSide, kLongestSide), start, heading};
  enclose(input);
  return input;
}

/// Most walks in a large room end early. The longest of many reaches every part of it.
Input long_walk(Random& random) {
  Input best = furnished(random, kLongestSide, kLongestSide, 4);
  for (int draw = 0; draw < 30; ++draw) {
    Input other = furnished(random, kLongestSide, kLongestSide, 4);
    if (cells_cleaned(other) > cells_cleaned(best)) best = std::move(other);
  }
  return best;
}

}  // namespace

std::vector<OldFamily<Input>> families() {
  constexpr int kFar = kLongestSide - 2;
  return {
      edge_case("one-cell", read, "3 3  1 1 2  1 1 1  1 0 1  1 1 1"),
      edge_case("dirt-only-behind", read, "3 4  1 2 1  1 1 1 1  1 0 0 1  1 1 1 1"),
      edge_case("backs-up-to-dirt", read,
                "3 7  1 3 0  1 1 1 1 1 1 1  1 0 0 0 0 0 1  1 1 1 1 1 1 1"),
      edge_case("dirt-beyond-a-wall", read, "3 6  1 3 1  1 1 1 1 1 1  1 0 1 0 0 1  1 1 1 1 1 1"),
      shape("small-square", 6, 6, 20, 12),
      shape("wide", 5, 9, 15, 6),
      shape("tall", 9, 5, 15, 6),
      shape("widest", kShortestSide, kLongestSide, 0, 2),
      shape("tallest", kLongestSide, kShortestSide, 0, 2),
      edge_case("from-the-top-left", empty_room({1, 1}, Direction::north)),
      edge_case("from-the-top-right", empty_room({1, kFar}, Direction::east)),
      edge_case("from-the-bottom-right", empty_room({kFar, kFar}, Direction::south)),
      edge_case("from-the-bottom-left", empty_room({kFar, 1}, Direction::west)),
      {Purpose::load, "long-walk", long_walk, 3},
      {Purpose::random, "tiny", [](Random& random) { return sized(random, 4, 6); }},
      {Purpose::random, "small", [](Random& random) { return sized(random, 5, 10); }},
      {Purpose::random, "any-size",
       [](Random& random) { return sized(random, kShortestSide, kLongestSide); }},
  };
}

void smaller(Edits<Input>& edits) {
  edits.crop(&Input::room, [](Input& input, Cut cut) {
    input.start = cut.moved(input.start);
    enclose(input);
  });
  edits.flatten(&Input::room, kDirty,
                [](const Input& input, Position at) { return !on_border(input.room, at); });
  for (const Direction way : kDirections) {
    edits.add([=](Input& input) { input.start = step(input.start, way); });
    edits.add([=](Input& input) { input.heading = way; });
  }
}

}  // namespace gridwalk::robot_vacuum
