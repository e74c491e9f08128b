#include "laboratory/rules.hpp"

namespace gridwalk::laboratory {
namespace {

void choosing_mistakes(Mistakes<Rules>& known) {
  known.add("column-not-reset", [](Rules& lab) {
    lab.may_follow = [](Position last, Position next) {
      return last < next && last.col <= next.col;
    };
  });
  known.add("last-cell-skipped", [](Rules& lab) {
    if (!lab.sites.empty()) lab.sites.pop_back();
  });
  known.add("same-cell-twice", [](Rules& lab) {
    lab.may_follow = [](Position last, Position next) { return last <= next; };
  });
  known.add("builds-on-virus", [](Rules& lab) {
    lab.sites.clear();
    for (const Position at : lab.map.positions()) {
      if (lab.map[at] != kWall) lab.sites.push_back(at);
    }
  });
  known.add("only-beside-virus", [](Rules& lab) {
    std::erase_if(lab.sites, [&](Position at) { return !lab.map.has_beside(at, kVirus); });
  });
}

/// A bounds test that is off by one: it tests the cell at `offset` from the one to be entered.
auto bounds_shifted_by(Position offset) {
  return [offset](Rules& lab) {
    lab.can_infect = [&lab, offset](Position at) {
      return lab.map.contains(at + offset) && lab.map[at] == kEmpty;
    };
  };
}

// What a map that is not restored does depends on how the program builds and how it spreads.
using Habit = void (*)(Rules&);

void as_the_rules_do(Rules&) {}

void clears_sites_to_empty(Rules& lab) {
  lab.take_down = [&](Position wall, std::uint8_t) { lab.map[wall] = kEmpty; };
}

void looks_for_empty_cells(Rules& lab) {
  lab.may_build = [&](Position site) { return lab.map[site] == kEmpty; };
}

void rescans_for_each_wall(Rules& lab) {
  looks_for_empty_cells(lab);
  lab.may_follow = [](Position, Position) { return true; };
}

/// `for i`, `for j < i`, `for k < j`.
void nests_earlier_sites(Rules& lab) {
  clears_sites_to_empty(lab);
  lab.may_follow = [](Position last, Position next) { return next < last; };
}

void lists_viruses_once(Rules& lab) {
  lab.viruses = [&] { return lab.input.map.find_all(kVirus); };
}

void spreads_through_old_virus(Rules& lab) {
  lists_viruses_once(lab);
  lab.can_infect = [&](Position at) { return lab.map[at] != kWall; };
}

void leaves_virus(Rules& lab) {
  lab.undo_spread = [] {};
  lab.run.explain({"The virus stays where it has spread.", "퍼진 바이러스가 그대로 남습니다."});
}

void leaves_walls(Rules& lab) {
  lab.take_down = [](Position, std::uint8_t) {};
  lab.run.explain({"The new walls are never taken down.", "새로 세운 벽을 허물지 않습니다."});
}

void restoring_mistakes(Mistakes<Rules>& known) {
  for (const Habit spreading : {as_the_rules_do, lists_viruses_once, spreads_through_old_virus}) {
    for (const Habit building : {as_the_rules_do, clears_sites_to_empty, looks_for_empty_cells,
                                 rescans_for_each_wall, nests_earlier_sites})
      known.add("map-not-restored", leaves_virus, spreading, building);
  }
  known.add("map-not-restored", leaves_walls, leaves_virus);
  for (const Habit building : {as_the_rules_do, looks_for_empty_cells})
    known.add("map-not-restored", leaves_walls, building);
}

void spreading_mistakes(Mistakes<Rules>& known) {
  restoring_mistakes(known);
  known.add("one-virus-spreads", [](Rules& lab) {
    lab.viruses = [&] {
      std::vector<Position> found = lab.map.find_all(kVirus);
      if (!found.empty()) found.resize(1);
      return found;
    };
  });
  known.add("edge-unreached", bounds_shifted_by({-1, -1}));
  known.add("edge-unreached", bounds_shifted_by({1, 1}));
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  choosing_mistakes(known);
  spreading_mistakes(known);
  known.add("new-walls-counted",
            [](Rules& lab) { lab.safe_area = [&] { return lab.map.count(kEmpty) + kNewWalls; }; });
}

}  // namespace gridwalk::laboratory
