// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "baby-shark/rules.hpp"

namespace gridwalk::baby_shark {
namespace {

constexpr int kLast = kLongestSide - 1;

/// Sizes drawn evenly starve the shark at once. These come as it needs them in order to grow, and
/// `rocks` percent of the other cells hold fish of any size, to swim around.
Input stocked(Random& random, int side, int meals, int rocks) {
  Sea sea = Sea::from(side, side, [&](Position) {
    return random.chance(rocks) ? random.between(2, kLargestFish) : 0;
  });
  for (int size = 2; meals > 0; ++size) {
    const int largest = std::min(size - 1, kLargestFish);
    for (int meal = 0; meal <= size && meals > 0; ++meal, --meals) {
      const Position at = random.position(sea);
      sea[at] = random.extreme(1, largest);
    }
  }
  sea[random.extreme_position(sea)] = kShark;
  return {sea};
}

Input sized(Random& random, int longest_side, int most_meals) {
  const int side = random.extreme(2, longest_side);
  const int meals = random.between(1, std::min(most_meals, side * side));
  return stocked(random, side, meals, random.pick({0, 15, 120 / std::max(side, 3)}));
}

/// Most ties leave the answer alone. Here two 1s are equally near, and a 2, which must come last,
/// is nearer to one of them than to the other: the answer tells which was eaten first.
Input decisive_tie(Random& random, int side) {
  while (true) {
    const int rocks = random.pick({0, 20, 30});
    Sea sea =
        Sea::from(side, side, [&](Position) { return random.chance(rocks) ? kLargestFish : 0; });
    const auto swim_from = [&](Position start) {
      return flood(sea, {start}, [&](Position, Position to) { return sea[to] != kLargestFish; });
    };
    const Position shark = random.position(sea);
    sea[shark] = kShark;
    const Flood waters = swim_from(shark);
    const Position one = random.pick(waters.reached);
    const Position other = random.pick(waters.distance.find_all(waters.distance[one]));
    const Position last = random.pick(waters.reached);
    const Grid<int> to_last = swim_from(last).distance;
    if (to_last[one] == to_last[other] || last == shark || last == one || last == other) continue;
    sea[one] = sea[other] = 1;
    sea[last] = 2;
    return {sea};
  }
}

/// One corridor winds through the whole sea, and each size of fish waits at its other end.
Input winding() {
  Sea sea = Sea::from(kLongestSide, kLongestSide, [](Position at) {
    const int gap = at.row % 4 == 1 ? kLast : 0;
    return at.row % 2 == 1 && at.col != gap ? kLargestFish : 0;
  });
  // The bigger fish lie deeper in each end, or they would bar the way to the smaller.
  std::copy_n(std::array<std::uint8_t, 8>{4, 4, 4, 4, 2, 2, 2, kShark}.begin(), 8, &sea[{0, 0}]);
  std::copy_n(std::array<std::uint8_t, 6>{3, 3, 3, 3, 1, 1}.begin(), 6, &sea[{kLast - 1, 0}]);
  return {sea};
}

/// A search that marks a cell when it leaves the queue follows every one of the paths across.
Input open_water() {
  Sea sea(kLongestSide, kLongestSide);
  sea[{kLast, kLast}] = kShark;
  sea[{0, 0}] = sea[{0, 1}] = 1;
  sea[{0, kLast}] = sea[{kLast, 0}] = 2;
  return {sea};
}

Input most_meals(Random& random) {
  Sea sea(kLongestSide, kLongestSide, 1);
  sea[random.position(sea)] = kShark;
  return {sea};
}

auto tied(int side) {
  return [side](Random& random) { return decisive_tie(random, side); };
}

auto crowded(int side) {
  return [side](Random& random) { return stocked(random, side, side * side / 2 + 20, 10); };
}

}  // namespace

void families(Families<Input>& suite) {
  suite.edge("no-fish", "2  0 0  0 9");
  suite.edge("only-equal-fish", "2  9 2  2 2");
  suite.edge("walled-in", "2  9 3  3 1");
  suite.edge("past-an-equal-fish", "2  1 2  3 9");
  suite.edge("back-over-the-start", "3  1 9 1  6 6 6  0 0 0");
  suite.edge("near-fish-out-of-reach", "4  9 0 3 1  0 0 0 3  0 0 0 0  0 0 0 1");
  suite.edge("growing-opens-the-way", "3  9 1 1  3 3 3  0 0 2");
  suite.edge("tie-up-or-left", "3  0 1 2  1 9 0  0 0 0");
  suite.edge("tie-left-or-right", "3  1 9 1  0 0 0  2 0 0");
  suite.edge("tie-right-or-down", "3  9 1 2  1 0 0  0 0 0");
  suite.edge("tie-top-found-last", "4  0 9 0 1  1 0 0 0  2 0 0 0  0 0 0 0");
  suite.edge("tie-left-found-last", "5  1 6 0 0 1  0 0 9 0 0  2 0 0 0 0  0 0 0 0 0  0 0 0 0 0");
  suite.edge("decisive-tie", tied(6), 8);
  suite.edge("eats-every-size", crowded(7), 4);
  // From size 10 on, a 9 left on the board looks like a fish.
  suite.edge("outgrows-the-nine", crowded(11), 2);
  suite.edge("distant-tie", tied(kLongestSide), 4);
  suite.edge("winding", winding());
  suite.load("open-water", open_water());
  suite.load("most-meals", most_meals);
  suite.load("largest", crowded(kLongestSide), 2);
  suite.random("tiny", [](Random& random) { return sized(random, 4, 10); });
  suite.random("small", [](Random& random) { return sized(random, 8, 64); });
  suite.random("tie", [](Random& random) { return decisive_tie(random, random.between(3, 9)); });
  suite.random("any-size", [](Random& random) { return sized(random, kLongestSide, 20); });
}

void smaller(Edits<Input>& edits) {
  const auto is_fish = [](const Input& input, Position at) { return input.sea[at] != kShark; };
  edits.crop_square(&Input::sea);
  for (int size = 0; size < kLargestFish; ++size) edits.flatten(&Input::sea, size, is_fish);
}

}  // namespace gridwalk::baby_shark
