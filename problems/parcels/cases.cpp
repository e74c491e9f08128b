// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "parcels/rules.hpp"

namespace gridwalk::parcels {
namespace {

/// With different numbers out of 1 to `largest`.
Input numbered(Random& random, Input input, int largest) {
  std::vector<int> numbers(largest);
  std::iota(numbers.begin(), numbers.end(), 1);
  random.shuffle(numbers);
  for (std::size_t i = 0; i < input.deliveries.size(); ++i) input.deliveries[i].number = numbers[i];
  return input;
}

/// Up to `count` parcels: one that would stick out is left behind.
Input heaped(Random& random, int side, int count, int tallest, int widest) {
  Input input{side};
  std::vector<int> heights(side);
  for (int tries = 4 * count; tries > 0 && std::ssize(input.deliveries) < count; --tries) {
    Delivery delivery{0, random.between(1, tallest), random.between(1, widest)};
    delivery.column = random.between(0, side - delivery.width);
    if (pile_up(heights, delivery)) input.deliveries.push_back(delivery);
  }
  const int loaded = static_cast<int>(input.deliveries.size());
  return numbered(random, std::move(input), random.chance(70) ? loaded : kLargestNumber);
}

Input sized(Random& random, int shortest_side, int longest_side, int most_parcels) {
  const int side = random.between(shortest_side, longest_side);
  const int count = random.between(most_parcels / 3, most_parcels);
  const int tallest = random.between(2, std::max(2, side / 3));
  return heaped(random, side, count, tallest, random.between(2, std::max(2, side / 2)));
}

/// The largest hold, full of parcels of one shape.
Input tiled(Random& random, int height, int width) {
  Input input{kLongestSide};
  for (const Position at : Positions(kLongestSide / height, kLongestSide / width))
    input.deliveries.push_back({0, height, width, at.col * width});
  return numbered(random, std::move(input), kLargestNumber);
}

/// Numbers become 1 to M, in the same order.
void renumber(Input& input) {
  const std::vector<Delivery> before = input.deliveries;
  for (Delivery& delivery : input.deliveries) {
    int rank = 0;
    for (const Delivery& other : before) rank += other.number <= delivery.number ? 1 : 0;
    delivery.number = rank;
  }
}

/// Parcels on that column get narrower, if they can.
void cut_column(Input& input, int column) {
  for (Delivery& delivery : input.deliveries) {
    if (delivery.column > column) {
      --delivery.column;
    } else if (delivery.column + delivery.width > column && delivery.width > 1) {
      --delivery.width;
    }
  }
}

void lower_all(Input& input) {
  for (Delivery& delivery : input.deliveries) delivery.height = (delivery.height + 1) / 2;
}

}  // namespace

void families(Families<Input>& suite) {
  suite.edge("one-fills-the-hold", "2 1  100 2 2 1");
  suite.edge("four-in-the-smallest-hold", "2 4  4 1 1 1  3 1 1 2  2 1 1 1  1 1 1 2");
  suite.edge("sides-take-turns", "3 3  3 1 1 1  1 1 1 2  2 1 1 3");
  suite.edge("pulled-from-under", "2 2  1 1 2 1  2 1 2 1");
  suite.edge("blocked-in-the-bottom-row", "2 2  2 1 1 1  1 2 1 2");
  suite.edge("blocked-from-afar", "50 2  2 50 1 1  1 50 1 50");
  suite.edge("gap-stays-empty", "3 3  1 1 1 2  2 1 2 1  3 1 1 1");
  suite.edge("falls-behind-another", "3 4  1 1 1 1  4 1 1 3  2 1 1 1  3 1 1 2");
  suite.edge("one-fall-sets-off-another", "3 4  1 1 1 1  5 1 2 1  2 1 1 2  4 2 1 3");
  suite.edge(
      "heap", [](Random& random) { return heaped(random, 8, 14, 3, 3); }, 8);
  suite.edge(
      "large-heap", [](Random& random) { return heaped(random, 20, 60, 3, 5); }, 2);
  suite.load("largest-heap",
             [](Random& random) { return heaped(random, kLongestSide, kMostParcels, 5, 7); });
  suite.load("full-of-squares", [](Random& random) { return tiled(random, 5, 5); });
  suite.load("full-of-planks", [](Random& random) { return tiled(random, 1, 25); });
  suite.random("tiny", [](Random& random) { return sized(random, 3, 6, 7); });
  suite.random("small", [](Random& random) { return sized(random, 6, 12, 18); });
  suite.random("any-size", [](Random& random) {
    return sized(random, kShortestSide, kLongestSide, kMostParcels);
  });
}

void smaller(Edits<Input>& edits) {
  const Input& now = edits.input();
  edits.drop(&Input::deliveries);
  edits.lower(&Input::side, kShortestSide);
  edits.add(&lower_all);
  for (int column = 0; column < now.side; ++column)
    edits.add([column](Input& input) { cut_column(input, column); });
  for (std::size_t i = 0; i < now.deliveries.size(); ++i) {
    for (const auto size : {&Delivery::height, &Delivery::width})
      edits.lower([i, size](Input& input) -> int& { return input.deliveries[i].*size; }, 1);
  }
  edits.add(&renumber);
}

}  // namespace gridwalk::parcels
