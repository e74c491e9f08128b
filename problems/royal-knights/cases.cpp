// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "royal-knights/rules.hpp"

namespace gridwalk::royal_knights {
namespace {

/// Up to `count` knights, huddled in one part of the board so that they touch.
void add_knights(Random& random, Input& input, int count) {
  const int side = input.ground.rows();
  const int longest = random.between(2, std::max(2, side / 4 + 1));
  const int span = std::min(side, 1 + longest * (count / 8 + 2));
  const Position huddle = random.extreme_position(Positions(side - span + 1, side - span + 1));
  const int most_health = random.pick({3, 8, 30, kMostHealth});
  for (int tries = 0; tries < 20 * count && std::ssize(input.knights) < count; ++tries) {
    const Rectangle area{huddle + random.position(Positions(span, span)),
                         random.between(1, longest), random.between(1, longest)};
    bool is_free = area.fits(input.ground.positions()) && input.count_in(area, kWall) == 0;
    for (const Knight& other : input.knights) is_free = is_free && !area.overlaps(other.area);
    if (is_free) input.knights.push_back({area, random.extreme(1, most_health)});
  }
}

/// Orders drawn evenly seldom push anyone. Most of these are the longest chain of a few.
void add_orders(Random& random, Input& input, int count) {
  Run run;
  Rules duel{{input, run}};
  while (std::ssize(input.orders) < count) {
    const bool must_move = random.chance(70);
    Order best;
    int longest = -1;
    for (int tries = random.pick({1, 4, 8}); tries > 0; --tries) {
      const Order order{random.between(0, duel.headcount() - 1), random.direction()};
      const Group chain = duel.chain_of(order);
      const bool is_idle = !duel.obeys(order.knight) || duel.first_stopped(chain, order.direction);
      const int length = must_move && is_idle ? 0 : static_cast<int>(chain.size());
      if (length > longest) best = order;
      longest = std::max(longest, length);
    }
    input.orders.push_back(best);
    duel.carry_out(best);
  }
}

Input melee(Random& random, int side, int knights, int orders) {
  const int traps = random.pick({20, 40, 70});
  const int walls = random.pick({0, 3, 10});
  Input input{Grid<int>::from(side, side, [&](Position) {
    if (random.chance(walls)) return kWall;
    return random.chance(traps) ? kTrap : kEmpty;
  })};
  add_knights(random, input, knights);
  if (!input.knights.empty()) add_orders(random, input, orders);
  return input;
}

auto exactly(int side, int knights, int orders) {
  return [=](Random& random) { return melee(random, side, knights, orders); };
}

auto up_to(int side, int knights, int orders) {
  return [=](Random& random) {
    const std::array drawn{random.extreme(kShortestSide, side), random.extreme(2, knights),
                           random.extreme(1, orders)};
    return melee(random, drawn[0], drawn[1], drawn[2]);
  };
}

/// Knights as long as the board, side by side, who are pushed from edge to edge and back. The
/// traps lie along the far rim, where only the last cell of each finds them.
Input phalanx(Direction forward) {
  constexpr int kLast = kLongestSide - 1;
  constexpr int kLeg = kLongestSide - kMostKnights + 1;  // The last order of each is blocked.
  const bool across = forward == Direction::east;
  Input input{Grid<int>::from(kLongestSide, kLongestSide, [&](Position at) {
    return (across ? at.row : at.col) == kLast ? kTrap : kEmpty;
  })};
  const Rectangle first{{}, across ? kLongestSide : 1, across ? 1 : kLongestSide};
  for (int who = 0; who < kMostKnights; ++who)
    input.knights.push_back({first.moved(forward, who), kMostHealth});
  for (int number = 0; number < kMostOrders; ++number) {
    input.orders.push_back(number / kLeg % 2 == 0 ? Order{0, forward}
                                                  : Order{kMostKnights - 1, opposite(forward)});
  }
  return input;
}

/// The knight in the middle loses 1 with each order, and all its health with the very last.
Input worn_down() {
  Input input{Grid<int>(4, 4, kTrap)};
  for (const int col : {0, 1, 2}) input.knights.push_back({{{0, col}, 1, 1}, kMostHealth});
  for (int number = 0; number < kMostOrders; ++number)
    input.orders.push_back(number % 2 == 0 ? Order{0, Direction::east} : Order{2, Direction::west});
  return input;
}

void dismiss(Input& input, int who) {
  input.knights.erase(input.knights.begin() + who);
  std::vector<Order> kept;
  for (const Order order : input.orders) {
    if (order.knight == who) continue;
    kept.push_back({order.knight - (order.knight > who ? 1 : 0), order.direction});
  }
  input.orders = kept;
}

/// A knight loses what it had in the band, and leaves if that was all of it.
void follow_cut(Input& input, Cut cut) {
  const auto closed = [&](int line) {
    return line - std::clamp(line - cut.slice.first, 0, cut.slice.count);
  };
  for (int who = static_cast<int>(input.knights.size()) - 1; who >= 0; --who) {
    Rectangle& area = input.knights[who].area;
    int& start = cut.of_rows ? area.corner.row : area.corner.col;
    int& length = cut.of_rows ? area.rows : area.cols;
    length = closed(start + length) - closed(start);
    start = closed(start);
    if (length == 0) dismiss(input, who);
  }
}

/// Starts the knights where the first order leaves them.
void skip_first_order(Input& input) {
  if (input.orders.empty()) return;
  Run run;
  Rules duel{{input, run}};
  duel.carry_out(input.orders.front());
  input.orders.erase(input.orders.begin());
  input.knights = duel.knights;
}

}  // namespace

void families(Families<Input>& suite) {
  suite.edge("walks-over-traps", "3 1 1  1 1 0  0 0 0  0 0 0  1 1 1 1 2  1 1");
  suite.edge("fills-the-board", "3 1 4  1 1 1  1 1 1  1 1 1  1 1 3 3 20  1 0  1 1  1 2  1 3");
  suite.edge("pushed-onto-a-trap", "3 2 1  0 0 1  0 0 0  0 0 0  1 1 1 1 1  1 2 1 1 2  1 1");
  suite.edge("falls-at-zero", "3 2 1  0 0 1  0 0 0  0 0 0  1 1 1 1 1  1 2 1 1 1  1 1");
  suite.edge("falls-below-zero", "3 2 1  0 0 1  0 0 1  0 0 0  1 1 1 1 1  1 2 2 1 1  1 1");
  suite.edge("bystander-on-a-trap", "3 2 1  0 0 0  0 0 0  0 1 0  3 1 1 1 1  3 2 1 1 2  1 0");
  suite.edge("same-trap-again",
             "4 2 1  0 0 1 0  0 0 0 0  0 0 0 0  0 0 0 0  1 1 1 1 1  1 2 1 2 3  1 1");
  suite.edge("blocked-by-every-edge",
             "3 5 4  1 1 1  1 1 1  1 1 1  2 2 1 1 9  1 2 1 1 9  2 3 1 1 9  3 2 1 1 9  2 1 1 1 9"
             "  1 0  1 1  1 2  1 3");
  suite.edge("one-branch-blocked",
             "3 4 2  0 1 1  0 0 2  0 0 0  1 1 2 1 1  1 2 1 1 2  2 2 1 1 2  3 2 1 1 1  1 1  4 0");
  suite.edge("pushed-by-two",
             "4 4 1  0 0 0 1  0 0 0 0  0 0 0 0  0 0 0 0"
             "  1 1 2 1 1  1 2 1 1 1  2 2 1 1 1  1 3 2 1 5  1 1");
  suite.edge("order-to-the-fallen",
             "3 3 2  0 0 1  0 0 0  0 0 1  1 1 1 1 1  1 2 1 1 1  2 3 1 1 2  1 1  2 2");
  suite.edge("where-one-fell",
             "3 4 2  0 0 1  0 0 0  0 0 0  1 1 1 1 1  1 2 1 1 1  2 3 1 1 2  3 3 1 1 1  1 1  4 0");
  suite.edge("hurt-after-one-falls",
             "4 3 1  0 0 1 1  0 0 0 0  0 0 0 0  0 0 0 0  1 1 1 1 1  1 2 1 1 1  1 3 1 1 2  1 1");
  suite.edge("worn-down", worn_down());
  suite.edge("melee", exactly(6, 7, 25), 8);
  suite.load("phalanx-across", phalanx(Direction::east));
  suite.load("phalanx-down", phalanx(Direction::south));
  suite.load("largest", exactly(kLongestSide, kMostKnights, kMostOrders));
  suite.random("tiny", up_to(4, 5, 6));
  suite.random("small", up_to(7, 9, 25));
  suite.random("any-size", up_to(kLongestSide, kMostKnights, kMostOrders));
}

void smaller(Edits<Input>& edits) {
  const int knights = static_cast<int>(edits.input().knights.size());
  edits.drop(&Input::orders);
  for (int who = 0; who < knights; ++who) edits.add([who](Input& input) { dismiss(input, who); });
  edits.crop_square(&Input::ground, follow_cut);
  edits.add([](Input& input) { skip_first_order(input); });
  edits.flatten(&Input::ground, kEmpty);
  for (int who = 0; who < knights; ++who) {
    for (int Rectangle::*length : {&Rectangle::rows, &Rectangle::cols})
      edits.lower([=](Input& input) -> int& { return input.knights[who].area.*length; }, 1);
    edits.lower([=](Input& input) -> int& { return input.knights[who].health; }, 1);
  }
}

}  // namespace gridwalk::royal_knights
