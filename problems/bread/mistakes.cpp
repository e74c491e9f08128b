#include "bread/rules.hpp"

namespace gridwalk::bread {
namespace {

/// How many cells a search from the new person's store meets before this camp.
std::int64_t met_before(const Rules& game, Position camp, const char* order) {
  Grid<int> seen = game.town;
  std::vector<Position> queue{game.input.stores[game.minute - 1]};
  seen[queue.front()] = kClosed;
  std::int64_t head = 0;
  for (; head < std::ssize(queue) && queue[head] != camp; ++head) {
    for (const Direction way : in_order(order)) {
      const Position to = step(queue[head], way);
      if (!seen.contains(to) || seen[to] == kClosed) continue;
      seen[to] = kClosed;
      queue.push_back(to);
    }
  }
  return head;
}

Grid<int> distances_if_all_open(const Rules& game, Position store) {
  Grid<int> distance = game.town;
  for (const Position at : distance.positions()) distance[at] = manhattan(at, store);
  return distance;
}

/// With no open cell beside a walker, the choice of a step finds nothing to index by.
void crash_when_boxed_in(Rules& game) {
  game.cut_off = [&](const Person& person) {
    if (!game.town.has_beside(person.at, kEmpty) && !game.town.has_beside(person.at, kCamp))
      game.run.out_of_range();
    game.run.abandon();
  };
}

void take_any_camp(Rules& game) {
  game.camp_will_do = [](int) { return true; };
  crash_when_boxed_in(game);
}

/// A walker who has stepped into a dead end roams it for ever, unless there is no room to.
void take_any_neighbour(Rules& game) {
  game.neighbour_will_do = [&game, last_minute = INT32_MAX](int distance) mutable {
    if (distance == kUnreached) last_minute = std::min(last_minute, game.minute + 1);
    if (game.minute > last_minute) game.run.abandon();
    return true;
  };
  crash_when_boxed_in(game);
}

/// A walker may then go to and fro in front of a closed cell.
void steer_by_manhattan(Rules& game) {
  game.measure_for_step = [&](const Person& one) { return distances_if_all_open(game, one.store); };
  game.goes_on = [&game, unfinished = game.goes_on] {
    if (game.minute > std::ssize(game.input.stores) + std::ssize(game.town.cells()))
      game.run.abandon();
    return unfinished();
  };
}

void camp_by_manhattan(Rules& game) {
  game.measure_for_camp = [&](Position store) { return distances_if_all_open(game, store); };
}

void walk_over_closed_cells(Rules& game) {
  game.may_step_on = [](Position) { return true; };
}

/// Nothing closes between an entry and that person's first step.
void keep_first_route(Rules& game) {
  game.measure_for_step = [measure = game.measure_for_step,
                           kept = std::vector<Grid<int>>()](const Person& walker) mutable {
    if (walker.index == std::ssize(kept)) kept.push_back(measure(walker));
    return kept[walker.index];
  };
}

void camp_mistakes(Mistakes<Rules>& known) {
  for (const char* order : {"ULRD", "UDLR", "URDL"}) {
    known.add("first-camp-met", [order](Rules& game) {
      game.best_camp.criteria = {
          game.best_camp.criteria.front(),
          {{"being met first by the search", "탐색에서 먼저 만남"},
           [&game, order](Position camp) { return met_before(game, camp, order); }}};
    });
  }
  known.add("manhattan-camp", &camp_by_manhattan);
  known.add("enters-before-closing", [](Rules& game) {
    game.measure_for_camp = [&](Position store) {
      Grid<int> stale = game.town;
      for (const Person& person : game.arrivals) stale[person.store] = kEmpty;
      return distances_to(store, stale);
    };
  });
  known.add("unreachable-counts", &take_any_camp, &take_any_neighbour);
  known.add("unreachable-counts", &take_any_camp);
  known.add("unreachable-counts", &take_any_neighbour);
}

void walk_mistakes(Mistakes<Rules>& known) {
  known.add("through-closed", &steer_by_manhattan, &camp_by_manhattan, &walk_over_closed_cells);
  known.add("through-closed", &steer_by_manhattan, &walk_over_closed_cells);
  known.add("through-closed", &steer_by_manhattan, &camp_by_manhattan);
  known.add("through-closed", &steer_by_manhattan);
  known.add("route-kept", &keep_first_route, &walk_over_closed_cells);
  known.add("closes-early", [](Rules& game) {
    game.take_turn = [&](Person& walker) {
      game.take_step(walker);
      if (walker.at == walker.store) game.close(walker.store);
    };
  });
  for (const char* order : {"UDLR", "URDL", "DRLU"}) {
    known.add("step-order",
              [order](Rules& game) { game.best_way.criteria = {first_in_order(order)}; });
  }
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  camp_mistakes(known);
  walk_mistakes(known);
}

}  // namespace gridwalk::bread
