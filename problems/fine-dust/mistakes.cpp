#include "fine-dust/rules.hpp"

namespace gridwalk::fine_dust {
namespace {

void spreading_mistakes(Mistakes<Rules>& known) {
  known.add("five-stays", [](Rules& room) {
    room.share_of = [](std::int64_t amount) { return amount > 5 ? amount / 5 : 0; };
  });
  known.add("spreads-in-place", [](Rules& room) {
    room.spread = [&] {
      for (const Position at : room.dust.positions()) room.spread_from(at, room.dust[at]);
    };
  });
  known.add("small-amounts-lost", [](Rules& room) {
    room.spread_from = [&room, rightly = room.spread_from](Position from, std::int64_t amount) {
      rightly(from, amount);
      if (room.share_of(amount) == 0) room.dust[from] -= amount;
    };
  });
  known.add("spreads-into-purifier", [](Rules& room) {
    room.costs_a_share = [&](Position neighbour) { return room.dust.contains(neighbour); };
  });
  known.add("loses-four-shares",
            [](Rules& room) { room.costs_a_share = [](Position) { return true; }; });
  known.add("loses-four-shares", [](Rules& room) {
    room.costs_a_share = [&](Position neighbour) { return !room.is_purifier(neighbour); };
  });
}

void wind_mistakes(Mistakes<Rules>& known) {
  const auto reversed = [](int half) {
    return [half](Rules& room) { std::reverse(room.loops[half].begin(), room.loops[half].end()); };
  };
  known.add("loop-reversed", reversed(1));
  known.add("loop-reversed", reversed(0));
  known.add("loop-reversed", reversed(0), reversed(1));
  known.add("outlet-not-cleared", [](Rules& room) { room.blow_clean_air = [](const Loop&) {}; });
  for (const int half : {0, 1}) {
    known.add("outlet-not-cleared", [half](Rules& room) {
      room.blow_clean_air = [&room, half](const Loop& loop) {
        if (&loop != &room.loops[half]) room.dust[loop.front()] = 0;
      };
    });
  }
  known.add("never-purifies", [](Rules& room) {
    room.blow_clean_air = [&](const Loop& loop) {
      room.dust[loop.front()] = room.before[loop.back()];
    };
  });
  known.add("wind-first", [](Rules& room) { room.phases = {Phase::wind, Phase::spreading}; });
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  spreading_mistakes(known);
  wind_mistakes(known);
  known.add("purifier-summed",
            [](Rules& room) { room.answer = [&] { return room.total() + 2 * kPurifier; }; });
}

}  // namespace gridwalk::fine_dust
