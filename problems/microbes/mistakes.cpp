#include "microbes/rules.hpp"

namespace gridwalk::microbes {
namespace {

auto led_by(Colony (*leader_of)(const Colonies&)) {
  return [leader_of](Rules& dish) { dish.leader_of = leader_of; };
}

/// A newcomer leads only if it outweighs all before it together.
Colony outweighing_the_sum(const Colonies& members) {
  Colony leader;
  std::int64_t sum = 0;
  for (const Colony& colony : members) {
    if (colony.count > sum) leader = colony;
    sum += colony.count;
  }
  return leader;
}

/// As a scan of the board finds the members before they move.
Colonies in_board_order(const Colonies& members) {
  Colonies scanned = members;
  std::stable_sort(scanned.begin(), scanned.end(), [](const Colony& a, const Colony& b) {
    return step(a.at, opposite(a.heading)) < step(b.at, opposite(b.heading));
  });
  return scanned;
}

/// A colony that lands on one that has yet to move joins it, and so moves again.
void move_one_by_one(Rules& dish) {
  const auto end = dish.colonies.end();
  for (auto mover = dish.colonies.begin(); mover != end; ++mover) {
    dish.move(*mover);
    if (on_rim(mover->at, dish.input.side)) continue;
    const auto waiting =
        std::find_if(mover + 1, end, [&](const Colony& other) { return other.at == mover->at; });
    if (waiting == end) continue;
    *waiting = dish.merged({*mover, *waiting});
    mover->count = 0;
  }
}

/// `meanings` are what the program takes the codes 1 to 4 for.
auto reading_codes_as(std::array<Direction, 4> meanings) {
  return [meanings](Input& input) {
    for (Colony& colony : input.colonies) colony.heading = meanings[code_of(colony.heading) - 1];
  };
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  known.add("compares-with-sum", led_by(outweighing_the_sum));
  known.add("compares-with-sum", led_by([](const Colonies& members) {
              return outweighing_the_sum(in_board_order(members));
            }));
  known.add("heading-by-order", led_by([](const Colonies& members) { return members.front(); }));
  known.add("heading-by-order", led_by([](const Colonies& members) { return members.back(); }));
  known.add("heading-by-order",
            led_by([](const Colonies& members) { return in_board_order(members).front(); }));
  known.add("heading-by-order",
            led_by([](const Colonies& members) { return in_board_order(members).back(); }));
  known.add("merges-while-moving",
            [](Rules& dish) { dish.move_all = [&] { move_one_by_one(dish); }; });
  known.add("rounds-up", [](Rules& dish) {
    dish.halved = [](std::int64_t count) { return count - count / 2; };
  });
  known.add("rim-at-n", [](Input& input) { ++input.side; });
  for (const char* letters : {"UDRL", "DULR", "DURL", "LRUD", "RLDU", "RLUD", "LRDU", "URDL"})
    known.add("direction-codes", reading_codes_as(in_order(letters)));
  known.add("hours-off-by-one", [](Input& input) { ++input.hours; });
  known.add("hours-off-by-one", [](Input& input) { --input.hours; });
  known.add("total-kept", [](Rules& dish) {
    dish.answer = [&] { return dish.run.leftover<std::int64_t>() += total_of(dish.colonies); };
  });
}

}  // namespace gridwalk::microbes
