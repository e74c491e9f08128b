// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "robot-vacuum/rules.hpp"

namespace gridwalk::robot_vacuum {
namespace {

/// Makes any room of at least 3 x 3 official: a wall all round, and the robot on floor inside it.
void enclose(Input& input) {
  Room& room = input.room;
  if (std::min(room.rows(), room.cols()) < kShortestSide) return;
  for (const Position at : room.positions().border()) room[at] = kWall;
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

auto sized(int shortest_side, int longest_side) {
  return [=](Random& random) {
    const int rows = random.extreme(shortest_side, longest_side);
    const int cols = random.extreme(shortest_side, longest_side);
    return furnished(random, rows, cols, random.pick({3, 10, 20, 35}));
  };
}

auto shape(int rows, int cols, int walls) {
  return [=](Random& random) { return furnished(random, rows, cols, walls); };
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

void families(Families<Input>& suite) {
  constexpr int kFar = kLongestSide - 2;
  suite.edge("one-cell", "3 3  1 1 2  1 1 1  1 0 1  1 1 1");
  suite.edge("dirt-only-behind", "3 4  1 2 1  1 1 1 1  1 0 0 1  1 1 1 1");
  suite.edge("backs-up-to-dirt", "3 7  1 3 0  1 1 1 1 1 1 1  1 0 0 0 0 0 1  1 1 1 1 1 1 1");
  suite.edge("dirt-beyond-a-wall", "3 6  1 3 1  1 1 1 1 1 1  1 0 1 0 0 1  1 1 1 1 1 1");
  suite.edge("small-square", shape(6, 6, 20), 12);
  suite.edge("wide", shape(5, 9, 15), 6);
  suite.edge("tall", shape(9, 5, 15), 6);
  suite.edge("widest", shape(kShortestSide, kLongestSide, 0), 2);
  suite.edge("tallest", shape(kLongestSide, kShortestSide, 0), 2);
  suite.edge("from-the-top-left", empty_room({1, 1}, Direction::north));
  suite.edge("from-the-top-right", empty_room({1, kFar}, Direction::east));
  suite.edge("from-the-bottom-right", empty_room({kFar, kFar}, Direction::south));
  suite.edge("from-the-bottom-left", empty_room({kFar, 1}, Direction::west));
  suite.load("long-walk", long_walk, 3);
  suite.random("tiny", sized(4, 6));
  suite.random("small", sized(5, 10));
  suite.random("any-size", sized(kShortestSide, kLongestSide));
  // A robot that leaves a dead end the wrong way mostly finds nothing, like one that just stops.
  suite.foil("dirt-if-it-goes-left", "4 5  2 2 1  1 1 1 1 1  1 0 0 0 1  1 0 0 0 1  1 1 1 1 1");
  suite.foil("dirt-if-it-goes-right", "4 5  1 2 2  1 1 1 1 1  1 0 0 0 1  1 1 0 0 1  1 1 1 1 1");
  suite.foil("dirt-if-it-goes-on",
             "6 5  3 1 2  1 1 1 1 1  1 0 0 0 1  1 0 1 0 1  1 0 0 0 1  1 0 0 0 1  1 1 1 1 1");
}

void smaller(Edits<Input>& edits) {
  edits.crop(&Input::room, [](Input& input, Cut cut) {
    input.start = cut.moved(input.start);
    enclose(input);
  });
  edits.flatten(&Input::room, kDirty,
                [](const Input& input, Position at) { return !input.room.on_border(at); });
  for (const Direction way : kDirections) {
    edits.add([=](Input& input) { input.start = step(input.start, way); });
    edits.add([=](Input& input) { input.heading = way; });
  }
}

}  // namespace gridwalk::robot_vacuum
