// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "time-wall/rules.hpp"

namespace gridwalk::time_wall {
namespace {

/// Nothing but the cube, and the obstacles around it with their gap below `door`.
Input open_space(int side, const Rectangle& cube, Spot door) {
  Input input{Space(side, cube.rows, kFree), cube};
  for (const Position at : input.ring().cells())
    input.map[Face::floor][at] = cube.contains(at) ? kUnderCube : kObstacle;
  input.map[input.below(door)] = kFree;
  return input;
}

/// The only cell that the gap opens onto.
Position before_gap(const Input& input) {
  const Spot door = doors_of(input).front();
  return step(input.below(door).at, facing_of(door.face));
}

/// The traveller reaches (4, 1) on turn 4, and goes on along the last row.
Input corridor(Position exit, Anomaly anomaly) {
  Input input = open_space(kSmallestFloor, {{1, 1}, 2, 2}, {Face::south, {1, 0}});
  input.start = {1, 0};
  input.exit = exit;
  input.anomalies = {anomaly};
  return input;
}

Input obstructed(Input input, Spot spot) {
  input.map[spot] = kObstacle;
  return input;
}

/// The same cube on the least floor, with the exit before the gap and an anomaly out of the way.
Input cube_alone(const Input& whole) {
  const Spot door = doors_of(whole).front();
  const int size = whole.cube.rows;
  const bool turned = door.face == Face::north || door.face == Face::west;
  Input input = open_space(size + 3, {turned ? Position{2, 2} : Position{1, 1}, size, size}, door);
  for (const Face face : kCubeFaces) input.map[face] = whole.map[face];
  input.start = whole.start;
  input.exit = before_gap(input);
  input.anomalies = {turned ? Anomaly{{0, 0}, Direction::west} : Anomaly{{size + 2, size + 2}}};
  return input;
}

Input scattered(Random& random, int side, int size) {
  const Position corner{random.extreme(1, side - size - 1), random.extreme(1, side - size - 1)};
  const Spot door{side_facing(random.direction()), {size - 1, random.between(0, size - 1)}};
  Input input = open_space(side, {corner, size, size}, door);
  const int on_cube = random.pick({0, 15, 30});
  for (const Face face : kCubeFaces) {
    for (int& cell : input.map[face].cells()) cell = random.chance(on_cube) ? kObstacle : kFree;
  }
  input.start = random.position(input.map[Face::top]);
  input.map[Face::top][input.start] = kFree;
  const int on_floor = random.pick({0, 10, 20});
  for (const Position at : random.scattered(input.floor().positions())) {
    if (input.ring().contains(at)) continue;
    if (random.chance(on_floor)) input.map[Face::floor][at] = kObstacle;
    input.exit = at;
  }
  input.map[Face::floor][input.exit] = kFree;
  return input;
}

/// Digs on wherever that makes no loop, so there is one way only and every edge on it matters.
void dig(Random& random, Input& input, Spot from) {
  input.map[from] = kFree;
  if (from.face == Face::top) input.start = from.at;
  const Direction first = random.direction();
  for (int turns = 0; turns < 4; ++turns) {
    const Spot to = beside(input.cube, from, clockwise(first, turns));
    if (to.face == Face::floor || input.is_free(to)) continue;
    int free_beside = 0;
    for (const Direction way : kDirections)
      free_beside += input.is_free(beside(input.cube, to, way)) ? 1 : 0;
    if (free_beside == 1) dig(random, input, to);
  }
}

Input with_maze(Random& random, Input input) {
  for (const Face face : kCubeFaces)
    input.map[face] = {input.cube.rows, input.cube.cols, kObstacle};
  dig(random, input, doors_of(input).front());
  return input;
}

/// Most are aimed at the quickest way, to close a cell of it within a turn of the traveller.
Anomaly aimed(Random& random, const Input& input, const std::vector<Spot>& route) {
  const Direction way = random.direction();
  if (route.empty() || random.chance(20))
    return {random.position(input.floor()), way, random.pick({1, 2, 3, 7, kLongestPeriod})};
  int on_floor = 0;
  for (const Spot spot : route) on_floor += spot.face == Face::floor ? 1 : 0;
  const int from_exit = random.between(0, on_floor - 1);
  const int turn = static_cast<int>(route.size()) - from_exit - random.between(0, 1);
  const int distance = random.between(1, 4);
  return {step(route[from_exit].at, way, -distance), way, (turn + distance - 1) / distance};
}

Input with_anomalies(Random& random, Input input, int count) {
  Run run;
  Rules calm{{input, run}};
  calm.play();
  const std::vector<Spot> route = calm.route();
  for (int tries = 8 * count; tries > 0 && std::ssize(input.anomalies) < count; --tries) {
    const Anomaly anomaly = aimed(random, input, route);
    if (input.stops_anomaly(anomaly.head)) continue;
    input.anomalies.push_back(anomaly);
    if (!unsafe(input).empty()) input.anomalies.pop_back();
  }
  return input;
}

/// Chance alone often walls the gap in, so such a floor is mostly drawn again.
Input race(Random& random, int side, int size, int anomalies) {
  Input input = scattered(random, side, size);
  while (!input.is_free({Face::floor, before_gap(input)}) && random.chance(90))
    input = scattered(random, side, size);
  if (random.chance(30)) input = with_maze(random, std::move(input));
  return with_anomalies(random, std::move(input), anomalies);
}

Input sized(Random& random, int least_side, int most_side, int most_cube, int most_anomalies) {
  const int side = random.between(least_side, most_side);
  const int size = random.between(kSmallestCube, std::min(most_cube, side - 3));
  return race(random, side, size, random.between(1, most_anomalies));
}

Input cube_maze(Random& random, int size) {
  return cube_alone(with_maze(random, scattered(random, size + 3, size)));
}

/// The last anomaly bars the short way, so the traveller goes right round the cube.
Input long_way_round() {
  constexpr int kLast = kLargestFloor - 1;
  Input input = open_space(kLargestFloor, {{8, 8}, kLargestCube, kLargestCube},
                           {Face::east, {kLargestCube - 1, 0}});
  input.exit = {kLast, 0};
  input.anomalies.reserve(kMostAnomalies);
  for (int col = 1; col < kMostAnomalies; ++col)
    input.anomalies.push_back({{0, col}, Direction::north, kLongestPeriod});
  input.anomalies.push_back({{kLast, kLast}, Direction::west, 1});
  return input;
}

void cut_floor(Input& input, Cut cut) {
  input.cube.corner = cut.moved(input.cube.corner);
  input.exit = cut.moved(input.exit);
  for (Anomaly& anomaly : input.anomalies) anomaly.head = cut.moved(anomaly.head);
}

/// Takes a slice out of the cube along each axis, and out of the floor with it.
void cut_cube(Input& input, int line, int level) {
  const int size = input.cube.rows;
  for (const Direction facing : kDirections) {
    Grid<int>& side = input.map[side_facing(facing)];
    const int col =
        facing == Direction::north || facing == Direction::east ? size - 1 - line : line;
    side = Cut{false, {col, 1}}.applied_to(Cut{true, {level, 1}}.applied_to(side));
  }
  const Position corner = input.cube.corner;
  for (const bool of_rows : {true, false}) {
    const Cut of_top{of_rows, {line, 1}};
    const Cut of_floor{of_rows, {(of_rows ? corner.row : corner.col) + line, 1}};
    input.map[Face::top] = of_top.applied_to(input.map[Face::top]);
    input.start = of_top.moved(input.start);
    input.map[Face::floor] = of_floor.applied_to(input.floor());
    cut_floor(input, of_floor);
  }
  input.cube = {corner, size - 1, size - 1};
}

auto grid_of(Face face) {
  return [face](Input& input) -> Grid<int>& { return input.map[face]; };
}

}  // namespace

void families(Families<Input>& suite) {
  constexpr Direction kEast = Direction::east;
  constexpr Direction kWest = Direction::west;
  suite.edge("closes-on-arrival", corridor({4, 2}, {{4, 0}, kEast, 4}));
  suite.edge("closes-on-leaving", corridor({4, 2}, {{4, 0}, kEast, 5}));
  suite.edge("first-cell-is-closed", corridor({4, 3}, {{4, 2}, kEast, kLongestPeriod}));
  suite.edge("stops-at-the-exit", corridor({4, 2}, {{4, 3}, kWest, 1}));
  suite.edge("stops-at-the-border", corridor({4, 2}, {{4, 4}, kEast, 1}));
  suite.edge("stops-at-an-obstacle",
             obstructed(corridor({4, 0}, {{4, 4}, kWest, 1}), {Face::floor, {4, 3}}));
  suite.edge("blocked-above-the-gap",
             obstructed(corridor({4, 2}, {{4, 4}, kEast, 1}), {Face::south, {1, 0}}));
  suite.edge(
      "cube-maze", [](Random& random) { return cube_maze(random, random.between(3, 6)); }, 24);
  suite.edge(
      "race", [](Random& random) { return sized(random, 6, 9, 3, 3); }, 24);
  suite.edge("long-way-round", long_way_round());
  suite.load(
      "largest-maze",
      [](Random& random) {
        Input input = with_maze(random, scattered(random, kLargestFloor, kLargestCube));
        return with_anomalies(random, std::move(input), kMostAnomalies);
      },
      2);
  suite.random("tiny", [](Random& random) { return sized(random, kSmallestFloor, 6, 2, 1); });
  suite.random("small", [](Random& random) { return sized(random, 6, 9, 4, 3); });
  suite.random("small-maze",
               [](Random& random) { return cube_maze(random, random.between(2, 4)); });
  suite.random("any-size", [](Random& random) {
    return sized(random, kSmallestFloor, kLargestFloor, kLargestCube, kMostAnomalies);
  });
}

void smaller(Edits<Input>& edits) {
  edits.add([](Input& input) { input = cube_alone(input); });
  edits.drop(&Input::anomalies);
  edits.crop_square(grid_of(Face::floor), &cut_floor);
  for (const Position cut : edits.input().map[Face::top].positions())
    edits.add([cut](Input& input) { cut_cube(input, cut.row, cut.col); });
  edits.flatten(grid_of(Face::floor), kFree,
                [](const Input& input, Position at) { return !input.ring().contains(at); });
  for (const Face face : kCubeFaces) edits.flatten(grid_of(face), kFree);
  for (std::size_t i = 0; i < edits.input().anomalies.size(); ++i)
    edits.lower([i](Input& input) -> int& { return input.anomalies[i].period; }, 1);
}

}  // namespace gridwalk::time_wall
