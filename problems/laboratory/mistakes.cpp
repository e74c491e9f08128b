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

void spreading_mistakes(Mistakes<Rules>& known) {
  known.add("map-not-restored", [](Rules& lab) { lab.undo_spread = [] {}; });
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
