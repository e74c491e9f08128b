// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "dragon/rules.hpp"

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

void add_placed_curves(Families<Input>& suite) {
  for (int generation = 0; generation <= kLastGeneration; ++generation) {
    suite.edge(fmt::format("generation-{}", generation),
               Input{{{50, 50, (generation + 2) % 4, generation}}});
  }
  suite.edge("corners-without-sides", "2  40 40 0 0  40 41 0 0");
  suite.edge("corners-from-four-curves", "4  9 9 1 0  10 9 0 0  10 10 3 0  9 10 2 0");
  suite.edge("same-curve-twice", "2  30 60 1 3  30 60 1 3");
  suite.edge("same-start-all-directions", "4  60 45 0 4  60 45 1 4  60 45 2 4  60 45 3 4");
  suite.edge("short-after-long", "4  50 40 0 7  20 20 1 0  21 20 1 1  22 22 2 2");
  suite.edge("square-top-left", "2  0 0 0 0  0 1 0 0");
  suite.edge("square-top-right", "2  100 0 2 0  100 1 2 0");
  suite.edge("square-bottom-left", "2  0 100 1 0  1 100 1 0");
  suite.edge("square-bottom-right", "2  100 100 1 0  99 99 3 0");
  suite.edge("one-point-on-the-right-edge", "1  99 50 0 0");
  suite.edge("one-point-on-the-bottom-edge", "1  50 99 3 0");
  suite.edge("left-and-right-edges", "3  100 40 3 0  0 39 3 0  0 41 3 0");
  suite.edge("top-and-bottom-edges", "3  40 100 0 0  39 0 0 0  41 0 0 0");
}

auto crowd(int x, int y) {
  return [=](Random& random) { return cluster(random, around(x, y, 2), 12, 0, 3); };
}

}  // namespace

void families(Families<Input>& suite) {
  add_placed_curves(suite);
  suite.edge("touching-curves", central, 8);
  suite.edge("crowd-top-left", crowd(0, 0));
  suite.edge("crowd-top-right", crowd(kLastCoordinate, 0));
  suite.edge("crowd-bottom-left", crowd(0, kLastCoordinate));
  suite.edge("crowd-bottom-right", crowd(kLastCoordinate, kLastCoordinate));
  suite.edge("crowd-top", crowd(50, 0));
  suite.edge("crowd-bottom", crowd(50, kLastCoordinate));
  suite.edge("crowd-left", crowd(0, 50));
  suite.edge("crowd-right", crowd(kLastCoordinate, 50));
  suite.edge("every-curve-counts", every_curve_counts);
  suite.load("most-squares", most_squares, 2);
  suite.random("tiny", [](Random& random) { return somewhere(random, 1, 3, 2); });
  suite.random("central", central);
  suite.random("crowded", [](Random& random) { return somewhere(random, 6, kMostCurves, 5); });
  suite.random("opposite-edges", opposite_edges);
  suite.random("any-size", [](Random& random) {
    return cluster(random, kGrid, random.extreme(1, kMostCurves), 0, kLastGeneration);
  });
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
