// Codetree's royal-knight-duel: rectangular knights push each other in chains, over traps.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::royal_knights {

inline constexpr int kShortestSide = 3;
inline constexpr int kLongestSide = 40;
inline constexpr int kMostKnights = 30;
inline constexpr int kMostOrders = 100;
inline constexpr int kMostHealth = 100;

inline constexpr int kEmpty = 0;
inline constexpr int kTrap = 1;
inline constexpr int kWall = 2;

struct Knight {
  Rectangle area;
  int health = 0;
  bool fallen = false;
};

struct Order {
  int knight = 0;  ///< From 0; the judge's text counts from 1.
  Direction direction = Direction::north;
};

struct Input {
  Grid<int> ground;
  std::vector<Knight> knights;
  std::vector<Order> orders;

  int count_in(const Rectangle& area, int kind) const {
    int count = 0;
    for (const Position offset : Positions(area.rows, area.cols))
      count += ground[area.corner + offset] == kind ? 1 : 0;
    return count;
  }
};

Input read(Reader& in);
void write(const Input& input, Output& out);

/// Counts the cells of one kind in any rectangle of the ground, in constant time.
class Tally {
 public:
  Tally(const Grid<int>& ground, int kind) : before_(ground.rows() + 1, ground.cols() + 1) {
    for (int row = 0; row < ground.rows(); ++row) {
      int in_row = 0;
      for (int col = 0; col < ground.cols(); ++col) {
        in_row += ground[{row, col}] == kind ? 1 : 0;
        before_[{row + 1, col + 1}] = before_[{row, col + 1}] + in_row;
      }
    }
  }

  int in(const Rectangle& area) const {
    const auto [top, left] = area.corner;
    const auto [bottom, right] = area.corner + Position{area.rows, area.cols};
    return before_[{bottom, right}] - before_[{top, right}] - before_[{bottom, left}] +
           before_[{top, left}];
  }

 private:
  Grid<int> before_;  ///< How many lie both above and to the left of each cell.
};

/// Some knights, by their indices.
using Group = std::vector<int>;

enum class Phase : std::uint8_t { start, ignored, blocked, moved, trapped, end };

struct Rules : RulesFor<Input> {
  const Tally walls{input.ground, kWall};
  const Tally traps{input.ground, kTrap};
  std::vector<Knight> knights = input.knights;
  std::vector<Knight> before = knights;  ///< As the present order found them.
  int orders_given = 0;
  Direction heading = Direction::north;
  Group chain;  ///< The knight who got the order, then all whom it would push.

  Clause ignoring{run, "a fallen knight ignores an order"};
  Clause far_block{run, "a pushed knight stops the whole chain"};
  Clause pushed_by_two{run, "a knight whom several push joins the chain once"};
  Clause sparing{run, "the knight who got the order is spared on a trap"};
  Clause falling_at_zero{run, "a knight falls with a health of exactly 0"};
  Clause falling_below_zero{run, "a knight falls with a health below 0"};

  Step<bool(int)> obeys = [this](int who) { return !knights[who].fallen; };
  Step<bool(int)> takes_room = [this](int who) { return !knights[who].fallen; };
  Step<bool(Rectangle, Rectangle)> collide = [](Rectangle moved, Rectangle other) {
    return moved.overlaps(other);
  };
  Step<bool(int, Direction)> is_stopped = [this](int who, Direction direction) {
    const Rectangle moved = knights[who].area.moved(direction);
    return !moved.fits(input.ground.positions()) || walls.in(moved) > 0;
  };
  /// Nobody moves and nobody is hurt.
  Step<void()> give_up = [] {};
  Step<Group()> victims = [this] { return Group(chain.begin() + 1, chain.end()); };
  Step<int(int)> harm_to = [this](int who) { return traps_under(who); };
  Step<bool(int)> is_fatal = [](int health) { return health <= 0; };
  Step<int(int)> counted_damage = [this](int who) { return knights[who].fallen ? 0 : damage(who); };

  int headcount() const { return static_cast<int>(knights.size()); }
  int traps_under(int who) const { return traps.in(knights[who].area); }
  int damage(int who) const { return input.knights[who].health - knights[who].health; }

  bool is_in_the_way(int other, const Rectangle& moved) const {
    return collide(moved, knights[other].area) && takes_room(other);
  }
  bool pushes(int who, int other, Direction direction) const {
    return other != who && is_in_the_way(other, knights[who].area.moved(direction));
  }

  Group chain_of(Order order) const {
    Group members{order.knight};
    std::vector<int> pushers(knights.size());
    for (std::size_t next = 0; next < members.size(); ++next) {
      const int who = members[next];
      const Rectangle moved = knights[who].area.moved(order.direction);
      for (int other = 0; other < headcount(); ++other) {
        if (!is_in_the_way(other, moved) || other == who || other == order.knight) continue;
        if (!pushed_by_two.decides(++pushers[other] > 1)) members.push_back(other);
      }
    }
    return members;
  }

  std::optional<int> first_stopped(const Group& members, Direction direction) const {
    for (const int who : members) {
      if (is_stopped(who, direction)) return who;
    }
    return std::nullopt;
  }

  void shift(int who) { knights[who].area = knights[who].area.moved(heading); }

  void hurt(int who) {
    Knight& knight = knights[who];
    knight.health -= harm_to(who);
    if (!is_fatal(knight.health)) return;
    (knight.health == 0 ? falling_at_zero : falling_below_zero).decides();
    knight.fallen = true;
  }

  void carry_out(Order order) {
    ++orders_given;
    before = knights;
    heading = order.direction;
    chain.assign(1, order.knight);
    if (ignoring.decides(!obeys(order.knight))) return report(Phase::ignored);

    chain = chain_of(order);
    if (const std::optional<int> stopped = first_stopped(chain, heading)) {
      far_block.decides(*stopped != order.knight);
      give_up();
      return report(Phase::blocked, *stopped);
    }
    for (const int who : chain) shift(who);
    report(Phase::moved);

    sparing.decides(traps_under(order.knight) > 0);
    for (const int who : victims()) hurt(who);
    report(Phase::trapped);
  }

  std::int64_t answer() const {
    std::int64_t total = 0;
    for (int who = 0; who < headcount(); ++who) total += counted_damage(who);
    return total;
  }

  void play() {
    report(Phase::start);
    for (const Order order : input.orders) carry_out(order);
    run.print(answer());
    report(Phase::end);
  }

  /// `stopped` is the knight that blocked the chain, if one did.
  void report(Phase phase, int stopped = -1) {
    if (phase != Phase::end) run.board([&] { return board(phase); });
    run.step([&] { return draw(phase, stopped); });
  }

  Frame draw(Phase phase, int stopped) const;
  Board board(Phase phase) const;
};

}  // namespace gridwalk::royal_knights
