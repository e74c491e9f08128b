#include "baby-shark/rules.hpp"

namespace gridwalk::baby_shark {
namespace {

using Order = std::array<Direction, 4>;

/// The one of `fish` that a breadth-first search meets first, if it tries neighbours in `order`.
Position first_met(const Rules& hunt, const std::vector<Position>& fish, const Order& order) {
  Grid<char> seen(hunt.sea.rows(), hunt.sea.cols());
  std::vector<Position> queue{hunt.shark};
  for (std::size_t head = 0;; ++head) {
    const Position from = queue[head];
    if (std::binary_search(fish.begin(), fish.end(), from)) return from;
    for (const Direction direction : order) {
      const Position to = step(from, direction);
      if (!seen.contains(to) || seen[to] != 0 || !hunt.can_pass(hunt.sea[to])) continue;
      seen[to] = 1;
      queue.push_back(to);
    }
  }
}

void tie_mistakes(Mistakes<Rules>& known) {
  constexpr Order kUsual = in_order("ULRD");
  Order order = kUsual;
  do {
    known.add("first-found", [order](Rules& hunt) {
      hunt.choose = [&hunt, order](const std::vector<Position>& nearest) {
        return first_met(hunt, nearest, order);
      };
    });
    std::next_permutation(order.begin(), order.end());
  } while (order != kUsual);
  for (const char* letters : {"ULRD", "URDL", "UDLR", "UDRL", "RDLU", "RLDU", "DURL", "LRUD"}) {
    known.add("column-ignored", [tried = in_order(letters)](Rules& hunt) {
      hunt.choose = [&hunt, tried](std::vector<Position> nearest) {
        std::erase_if(nearest, [top = nearest.front().row](Position at) { return at.row != top; });
        return first_met(hunt, nearest, tried);
      };
    });
  }
  known.add("leftmost-first", [](Rules& hunt) {
    hunt.choose = [](const std::vector<Position>& nearest) {
      return *std::min_element(nearest.begin(), nearest.end(),
                               [](Position a, Position b) { return a.col < b.col; });
    };
  });
}

void size_mistakes(Mistakes<Rules>& known) {
  const auto leave_the_nine = [](Rules& hunt) { hunt.sea[hunt.shark] = kShark; };
  known.add("nine-stays", leave_the_nine);
  // With this test the 9 does no harm until the shark is big enough to eat it.
  known.add("nine-stays", leave_the_nine, [](Rules& hunt) {
    hunt.can_pass = [rightly = hunt.can_pass](int fish) { return rightly(fish) || fish == kShark; };
  });
  known.add("through-bigger", [](Rules& hunt) { hunt.can_pass = [](int) { return true; }; });
  known.add("equal-blocks",
            [](Rules& hunt) { hunt.can_pass = [&](int fish) { return fish < hunt.size; }; });
  known.add("eats-equal",
            [](Rules& hunt) { hunt.can_eat = [&](int fish) { return fish <= hunt.size; }; });
  known.add("count-kept", [](Rules& hunt) { hunt.grow = [&] { ++hunt.size; }; });
  known.add("stops-at-six", [](Rules& hunt) {
    hunt.has_eaten_enough = [&] { return hunt.eaten == hunt.size && hunt.size < kLargestFish; };
  });
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  tie_mistakes(known);
  size_mistakes(known);
}

}  // namespace gridwalk::baby_shark
