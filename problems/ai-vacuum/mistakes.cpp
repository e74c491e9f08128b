#include "ai-vacuum/rules.hpp"

namespace gridwalk::ai_vacuum {
namespace {

/// The search of the rules, but with the neighbours of a cell tried in this order.
Flood search_in_order(const Rules& game, std::string_view order) {
  Flood found{{game.room.rows(), game.room.cols(), kUnreached}, {game.acting}};
  found.distance[game.acting] = 0;
  for (std::size_t head = 0; head < found.reached.size(); ++head) {
    const Position from = found.reached[head];
    if (game.attracts(from)) break;
    for (const Direction direction : in_order(order)) {
      const Position to = step(from, direction);
      if (!game.room.contains(to) || found.distance[to] != kUnreached || !game.may_enter(to))
        continue;
      found.distance[to] = found.distance[from] + 1;
      found.reached.push_back(to);
    }
  }
  return found;
}

template <class Result>
void limit_to_100(Step<Result(Position)>& rule, const Grid<int>& room) {
  rule = [&room, rightly = rule](Position at) {
    return room[at] > kMostDust ? Result{} : rightly(at);
  };
}

void seek_up_to_100(Rules& game) { limit_to_100(game.attracts, game.room); }
void clean_up_to_100(Rules& game) { limit_to_100(game.removable, game.room); }
void build_up_to_100(Rules& game) { limit_to_100(game.builds_up, game.room); }
void spread_up_to_100(Rules& game) { limit_to_100(game.spreading_from, game.before); }

void total_up_to_100(Rules& game) {
  game.answer = [&] {
    std::int64_t total = Rules::dust_in(game.room);
    for (const int dust : game.room.cells()) total -= dust > kMostDust ? dust : 0;
    return total;
  };
}

void pass_through_robots(Rules& game) {
  game.may_enter = [&](Position at) { return game.room[at] != kObject; };
}

void stop_only_on_free_cells(Rules& game) {
  game.attracts = [&game, rightly = game.attracts](Position at) {
    return game.robots_on[at] == 0 && rightly(at);
  };
}

void spread_objects(Rules& game) {
  game.spreading_from = [&](Position at) { return game.before[at]; };
}

/// As Python's // does.
void round_towards_minus_one(Rules& game) {
  game.share_of = [](int around) { return around < 0 ? -1 : around / kSpreadDivisor; };
}

/// In the search alone the slip hardly shows: such a cell has spread nearer dust all around it.
void range_mistakes(Mistakes<Rules>& known) {
  for (const auto slip : {build_up_to_100, clean_up_to_100, spread_up_to_100, total_up_to_100})
    known.add("over-100-missed", slip);
  known.add("over-100-missed", &seek_up_to_100, &clean_up_to_100, &build_up_to_100,
            &spread_up_to_100, &total_up_to_100);
}

void moving_mistakes(Mistakes<Rules>& known) {
  known.add("own-dust-left", [](Rules& game) {
    game.attracts = [&game, rightly = game.attracts](Position at) {
      return at != game.acting && rightly(at);
    };
  });
  for (const char* order : {"ULRD", "UDLR", "URDL", "ULDR", "RDLU"}) {
    known.add("first-dust-met", [order](Rules& game) {
      game.search = [&game, order] { return search_in_order(game, order); };
      game.best_goal.criteria.clear();
    });
  }
  known.add("through-robots", &pass_through_robots, &stop_only_on_free_cells);
  known.add("through-robots", &pass_through_robots);
}

void cleaning_mistakes(Mistakes<Rules>& known) {
  known.add("own-cell-skipped", [](Rules& game) {
    game.cells_cleaned = [&game, rightly = game.cells_cleaned](Direction facing) {
      std::vector<Position> cells = rightly(facing);
      std::erase(cells, game.acting);
      return cells;
    };
  });
  known.add("facing-uncapped", [](Rules& game) {
    game.worth_of = [&](Position at) { return std::max(game.room[at], 0); };
    game.best_facing.criteria.front().words = {"the most dust on its four cells",
                                               "네 칸에 있는 먼지가 가장 많음"};
  });
}

void spreading_mistakes(Mistakes<Rules>& known) {
  known.add("spread-in-place", [](Rules& game) {
    game.spreading_from = [&](Position at) { return std::max(game.room[at], 0); };
  });
  known.add("objects-summed", &spread_objects);
  known.add("objects-summed", &spread_objects, &round_towards_minus_one);
  known.add("objects-summed", [](Rules& game) {
    game.answer = [&] { return Rules::dust_in(game.room) - game.room.count(kObject); };
  });
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  moving_mistakes(known);
  cleaning_mistakes(known);
  range_mistakes(known);
  spreading_mistakes(known);
}

}  // namespace gridwalk::ai_vacuum
