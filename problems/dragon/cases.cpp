// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "dragon/extent.hpp"

namespace gridwalk::dragon {
namespace {

constexpr Box kGrid{0, 0, kLastCoordinate, kLastCoordinate};

/// The starts from which a curve of this shape stays on the grid.
Box room_for(int direction, int generation) {
  const Box box = box_of({0, 0, direction, generation});
  return {-box.left, -box.top, kLastCoordinate - box.right, kLastCoordinate - box.bottom};
}

/// The same curve, pushed just far enough to stay on the grid.
Curve fitted(Curve curve) {
  const Box room = room_for(curve.direction, curve.generation);
  curve.x = std::clamp(curve.x, room.left, room.right);
  curve.y = std::clamp(curve.y, room.top, room.bottom);
  return curve;
}

/// Curves that start in or near `area`. Only curves that touch make each other's points matter.
Input cluster(Random& random, Box area, int count, int first_generation, int last_generation) {
  Input input;
  for (int i = 0; i < count; ++i) {
    input.curves.push_back(
        fitted({random.between(area.left, area.right), random.between(area.top, area.bottom),
                random.between(0, 3), random.between(first_generation, last_generation)}));
  }
  return input;
}

Box around(int x, int y, int reach) { return {x - reach, y - reach, x + reach, y + reach}; }

Input somewhere(Random& random, int reach, int most_curves, int last_generation) {
  const int x = random.extreme(0, kLastCoordinate);
  const int y = random.extreme(0, kLastCoordinate);
  return cluster(random, around(x, y, reach), random.extreme(1, most_curves), 0, last_generation);
}

/// Far from every edge, where even a wrongly shaped curve stays inside the learner's array.
Input central(Random& random) {
  const int x = random.between(40, 60);
  const int y = random.between(40, 60);
  return cluster(random, around(x, y, 3), random.between(1, 5), 0, 6);
}

/// Points on opposite edges, in neighbouring rows or columns: an index that runs off the end of
/// one row of an array lands at the start of the next.
Input opposite_edges(Random& random) {
  const int along = random.between(1, kLastCoordinate - 3);
  const bool sideways = random.chance(50);
  Input input;
  for (const int offset : {-1, 1}) {
    input.curves.push_back(sideways ? Curve{0, along + offset, 3, 0}
                                    : Curve{along + offset, 0, 0, 0});
  }
  input.curves.push_back(sideways ? Curve{kLastCoordinate, along, 3, 0}
                                  : Curve{along, kLastCoordinate, 0, 0});
  return input;
}

/// The most curves, each of which is needed for one of the squares.
Input every_curve_counts(Random& random) {
  Input input;
  for (int i = 0; i < kMostCurves; ++i) input.curves.push_back({7, 30 + i, 0, 0});
  random.shuffle(input.curves);
  return input;
}

/// The largest curves, spread so as to cover most of the grid.
Input most_squares(Random& random) {
  Input input;
  for (int i = 0; i < kMostCurves; ++i) {
    input.curves.push_back(fitted({i % 5 * 25, i / 5 * 33, random.between(0, 3), kLastGeneration}));
  }
  return input;
}

OldFamily<Input> fixed(std::string name, const std::vector<Curve>& curves) {
  return edge_case(std::move(name), Input{curves});
}

OldFamily<Input> crowd(std::string name, int x, int y) {
  return {Purpose::edge, std::move(name),
          [=](Random& random) { return cluster(random, around(x, y, 2), 12, 0, 3); }};
}

std::vector<OldFamily<Input>> single_curves() {
  std::vector<OldFamily<Input>> singles;
  for (int generation = 0; generation <= kLastGeneration; ++generation) {
    singles.push_back(fixed(fmt::format("generation-{}", generation),
                            {{50, 50, (generation + 2) % 4, generation}}));
  }
  return singles;
}

std::vector<OldFamily<Input>> edge_cases() {
  constexpr int kEnd = kLastCoordinate;
  return {
      fixed("corners-without-sides", {{40, 40, 0, 0}, {40, 41, 0, 0}}),
      fixed("corners-from-four-curves",
            {{9, 9, 1, 0}, {10, 9, 0, 0}, {10, 10, 3, 0}, {9, 10, 2, 0}}),
      fixed("same-curve-twice", {{30, 60, 1, 3}, {30, 60, 1, 3}}),
      fixed("same-start-all-directions",
            {{60, 45, 0, 4}, {60, 45, 1, 4}, {60, 45, 2, 4}, {60, 45, 3, 4}}),
      fixed("short-after-long", {{50, 40, 0, 7}, {20, 20, 1, 0}, {21, 20, 1, 1}, {22, 22, 2, 2}}),
      fixed("square-top-left", {{0, 0, 0, 0}, {0, 1, 0, 0}}),
      fixed("square-top-right", {{kEnd, 0, 2, 0}, {kEnd, 1, 2, 0}}),
      fixed("square-bottom-left", {{0, kEnd, 1, 0}, {1, kEnd, 1, 0}}),
      fixed("square-bottom-right", {{kEnd, kEnd, 1, 0}, {kEnd - 1, kEnd - 1, 3, 0}}),
      fixed("one-point-on-the-right-edge", {{kEnd - 1, 50, 0, 0}}),
      fixed("one-point-on-the-bottom-edge", {{50, kEnd - 1, 3, 0}}),
      fixed("left-and-right-edges", {{kEnd, 40, 3, 0}, {0, 39, 3, 0}, {0, 41, 3, 0}}),
      fixed("top-and-bottom-edges", {{40, kEnd, 0, 0}, {39, 0, 0, 0}, {41, 0, 0, 0}}),
      {Purpose::edge, "touching-curves", central, 8},
      crowd("crowd-top-left", 0, 0),
      crowd("crowd-top-right", kEnd, 0),
      crowd("crowd-bottom-left", 0, kEnd),
      crowd("crowd-bottom-right", kEnd, kEnd),
      crowd("crowd-top", 50, 0),
      crowd("crowd-bottom", 50, kEnd),
      crowd("crowd-left", 0, 50),
      crowd("crowd-right", kEnd, 50),
      {Purpose::edge, "every-curve-counts", every_curve_counts},
      {Purpose::load, "most-squares", most_squares, 2},
  };
}

}  // namespace

std::vector<OldFamily<Input>> families() {
  return concatenate<OldFamily<Input>>(
      {single_curves(),
       edge_cases(),
       {{Purpose::random, "tiny", [](Random& random) { return somewhere(random, 1, 3, 2); }},
        {Purpose::random, "central", central},
        {Purpose::random, "crowded",
         [](Random& random) { return somewhere(random, 6, kMostCurves, 5); }},
        {Purpose::random, "opposite-edges", opposite_edges},
        {Purpose::random, "any-size", [](Random& random) {
           return cluster(random, kGrid, random.extreme(1, kMostCurves), 0, kLastGeneration);
         }}}});
}

void smaller(Edits<Input>& edits) {
  const std::vector<Curve>& curves = edits.input().curves;
  edits.drop(&Input::curves);
  for (std::size_t i = 0; i < curves.size(); ++i) {
    edits.lower([i](Input& input) -> int& { return input.curves[i].generation; }, 0);
    if (curves[i].generation == 0) continue;
    // Lowering the generation keeps the first half of a curve. This keeps the second.
    edits.add([i](Input& input) { input.curves[i] = halves_of(input.curves[i])[1]; });
  }

  // Moving all curves together keeps how they touch. Stopping short of the edge keeps a wrongly
  // drawn curve inside the array, so that the failure stays a wrong answer.
  for (int Curve::*axis : {&Curve::x, &Curve::y}) {
    int least = kLastCoordinate;
    for (const Curve& curve : curves) least = std::min(least, curve.*axis);
    for (const int target : {5, 10, 20, 40}) {
      if (least <= target) break;
      edits.add([=](Input& input) {
        for (Curve& curve : input.curves) curve.*axis -= least - target;
      });
    }
  }
}

}  // namespace gridwalk::dragon
