#include "royal-knights/rules.hpp"

namespace gridwalk::royal_knights {
namespace {

/// A recursive push that moves each knight as soon as its own branch has moved.
struct HastyPush {
  Rules& duel;
  bool by_cell = false;  ///< It meets neighbours along the front edge, and else by number.
  bool hurts = false;
  std::vector<int> tried = std::vector<int>(duel.knights.size());

  std::optional<int> next_in_the_way(int who) const {
    const auto along_edge = [&](int other) {
      const Position corner = duel.knights[other].area.corner;
      return index_of(duel.heading) % 2 == 0 ? corner.col : corner.row;
    };
    std::optional<int> next;
    for (int other = 0; other < duel.headcount(); ++other) {
      if (tried[other] != 0 || !duel.pushes(who, other, duel.heading)) continue;
      if (!next || (by_cell && along_edge(other) < along_edge(*next))) next = other;
    }
    return next;
  }

  bool push(int who) {
    tried[who] = 1;
    if (duel.is_stopped(who, duel.heading)) return false;
    while (const std::optional<int> other = next_in_the_way(who)) {
      if (!push(*other)) return false;
    }
    duel.shift(who);
    if (hurts) duel.hurt(who);
    return true;
  }
};

Group standing(const Rules& duel) {
  Group group;
  for (int who = 0; who < duel.headcount(); ++who) {
    if (!duel.knights[who].fallen) group.push_back(who);
  }
  return group;
}

/// The pushed knights that a loop over `list` gets to, if it removes from it those who fall.
Group not_skipped(const Rules& duel, const Group& list) {
  Group reached;
  for (std::size_t i = 0; i < list.size(); ++i) {
    const int who = list[i];
    if (std::count(duel.chain.begin() + 1, duel.chain.end(), who) == 0) continue;
    reached.push_back(who);
    if (duel.is_fatal(duel.knights[who].health - duel.harm_to(who))) ++i;
  }
  return reached;
}

Group once_a_pusher(const Rules& duel) {
  Group pushed;
  for (const int who : duel.chain) {
    for (const int other : duel.chain) {
      if (duel.pushes(who, other, duel.heading)) pushed.push_back(other);
    }
  }
  return pushed;
}

void falling_mistakes(Mistakes<Rules>& known) {
  const auto stays = [](Rules& duel) { duel.takes_room = [](int) { return true; }; };
  const auto obeys = [](Rules& duel) { duel.obeys = [](int) { return true; }; };
  known.add("fallen-stays", stays);
  known.add("fallen-stays", stays, obeys);
  known.add("fallen-stays", stays, [](Rules& duel) {
    duel.is_stopped = [&duel, rightly = duel.is_stopped](int who, Direction direction) {
      return duel.knights[who].fallen || rightly(who, direction);
    };
  });
  known.add("fallen-obeys", obeys);

  known.add("only-zero-falls",
            [](Rules& duel) { duel.is_fatal = [](int health) { return health == 0; }; });
  known.add("only-zero-falls", [](Rules& duel) {
    duel.counted_damage = [&](int who) {
      return duel.knights[who].health == 0 ? 0 : duel.damage(who);
    };
  });
  known.add("zero-survives",
            [](Rules& duel) { duel.is_fatal = [](int health) { return health < 0; }; });

  known.add("fallen-counted",
            [](Rules& duel) { duel.counted_damage = [&](int who) { return duel.damage(who); }; });
  known.add("fallen-counted", [](Rules& duel) {
    duel.counted_damage = [&](int who) {
      return std::min(duel.damage(who), duel.input.knights[who].health);
    };
  });
}

void pushing_mistakes(Mistakes<Rules>& known) {
  for (const int squared : {1, 2, 3}) {  // A bit for the knight that moves, and one for the other.
    known.add("height-for-width", [squared](Rules& duel) {
      duel.collide = [squared](Rectangle moved, Rectangle other) {
        if ((squared & 1) != 0) moved.cols = moved.rows;
        if ((squared & 2) != 0) other.cols = other.rows;
        return moved.overlaps(other);
      };
    });
  }
  for (const bool by_cell : {true, false}) {
    for (const bool hurts : {true, false}) {
      known.add("not-undone", [=](Rules& duel) {
        duel.give_up = [=, &duel] { HastyPush{duel, by_cell, hurts}.push(duel.chain.front()); };
      });
    }
  }
  known.add("not-undone", [](Rules& duel) {
    duel.give_up = [&] {
      for (const int who : duel.chain) {
        if (duel.is_stopped(who, duel.heading)) return;
        duel.shift(who);
      }
    };
  });
}

void trap_mistakes(Mistakes<Rules>& known) {
  known.add("ordered-hurt", [](Rules& duel) { duel.victims = [&] { return duel.chain; }; });
  known.add("next-skipped",
            [](Rules& duel) { duel.victims = [&] { return not_skipped(duel, duel.chain); }; });
  known.add("next-skipped",
            [](Rules& duel) { duel.victims = [&] { return not_skipped(duel, standing(duel)); }; });
  known.add("hurt-twice", [](Rules& duel) { duel.victims = [&] { return once_a_pusher(duel); }; });
  known.add("idle-hurt", [](Rules& duel) {
    duel.victims = [&] {
      Group all = standing(duel);
      std::erase(all, duel.chain.front());
      return all;
    };
  });
  known.add("new-traps-only", [](Rules& duel) {
    duel.harm_to = [&](int who) {
      int traps = 0;
      for (const Position at : duel.knights[who].area.cells())
        traps += duel.input.ground[at] == kTrap && !duel.before[who].area.contains(at) ? 1 : 0;
      return traps;
    };
  });
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  falling_mistakes(known);
  pushing_mistakes(known);
  trap_mistakes(known);
}

}  // namespace gridwalk::royal_knights
