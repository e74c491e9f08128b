#include "bricks/rules.hpp"

namespace gridwalk::bricks {
namespace {

/// Only an order of N hits is recorded. Without one, the minimum is still `unset`.
auto skips_empty_columns(int unset) {
  return [unset](Rules& game) {
    game.may_try = [&](int column) { return game.top_of(column).has_value(); };
    game.answer = [&game, unset] { return game.best ? game.best->left : unset; };
  };
}

void takes_most_destructive(Rules& game) {
  game.may_try = [&](int column) {
    const Wall before = game.wall;
    const int stood = game.standing;
    std::vector<std::size_t> damage;
    for (int other = 0; other < before.cols(); ++other) {
      game.drop(other);
      damage.push_back(game.broken.size());
      game.restore(before, stood);
    }
    return column == std::max_element(damage.begin(), damage.end()) - damage.begin();
  };
}

void queue_within_reach(Rules& game, Brick brick, const char* order) {
  for (const Direction direction : in_order(order)) {
    for (int distance = 1; distance <= game.reach_of(brick); ++distance) {
      const Position at = step(brick.at, direction, distance);
      if (game.wall.contains(at) && game.wall[at] != 0) game.broken.push_back({at, game.wall[at]});
    }
  }
}

/// A brick is cleared when it leaves the queue, so it may enter again before that. The second time
/// it bursts with the value that was queued, or with the 0 that is then on the board.
auto clears_when_dequeued(const char* order, bool queues_value) {
  return [=](Rules& game) {
    game.burst = [=, &game](Position hit) {
      constexpr std::size_t kHopeless = 5000;
      game.broken.push_back({hit, game.wall[hit]});
      for (std::size_t next = 0; next < game.broken.size(); ++next) {
        if (next == kHopeless) game.run.abandon();
        const Brick brick = game.broken[next];
        if (std::exchange(game.wall[brick.at], 0) == 0 && !queues_value) continue;
        queue_within_reach(game, brick, order);
      }
    };
  };
}

void stops_at_gaps(Rules& game) {
  game.stops_blast = [&](Position at) {
    const auto is_here = [at](const Brick& brick) { return brick.at == at; };
    return game.wall[at] == 0 && std::none_of(game.broken.begin(), game.broken.end(), is_here);
  };
}

/// Where the cells that this chain has emptied are gaps too, the order of its blasts matters.
void blast_to_gap(Rules& game, Brick brick, const char* order, bool recursive) {
  for (const Direction direction : in_order(order)) {
    for (int distance = 1; distance <= game.reach_of(brick); ++distance) {
      const Position at = step(brick.at, direction, distance);
      if (!game.wall.contains(at) || game.wall[at] == 0) break;
      game.knock_out(at);
      if (recursive) blast_to_gap(game, game.broken.back(), order, true);
    }
  }
}

auto stops_at_emptied_cells(const char* order, bool recursive) {
  return [=](Rules& game) {
    game.burst = [=, &game](Position hit) {
      game.knock_out(hit);
      for (std::size_t next = 0; next < (recursive ? 1 : game.broken.size()); ++next)
        blast_to_gap(game, game.broken[next], order, recursive);
    };
  };
}

/// A program that hands its count down the recursion still has that right.
auto never_restores(bool hands_count_down, bool skips_empty) {
  return [=](Rules& game) {
    game.restore = [=, &game](const Wall&, int stood) {
      if (hands_count_down) game.standing = stood;
    };
    if (!skips_empty) return;
    game.may_try = [&](int column) {
      return game.top_of(column) || (column == 0 && bricks_in(game.wall) == 0);
    };
  };
}

void searching_mistakes(Mistakes<Rules>& known) {
  for (const int unset : {INT32_MAX, 987'654'321, 1'000'000'000, kWidest * kHighest})
    known.add("early-clear-lost", skips_empty_columns(unset));
  known.add("early-clear-lost",
            [](Rules& game) { skips_empty_columns(game.wall.rows() * game.wall.cols())(game); });
  known.add("early-clear-lost", [](Rules& game) { skips_empty_columns(game.standing)(game); });
  known.add("empty-column", [](Rules& game) { game.miss = [&] { game.run.out_of_range(); }; });
  known.add("board-not-restored", never_restores(false, false));
  for (const bool skips_empty : {false, true})
    known.add("board-not-restored", never_restores(true, skips_empty));
  known.add("greedy", takes_most_destructive);
  known.add("column-not-repeated", [](Rules& game) {
    game.may_try = [&](int column) {
      const std::vector<int>& used = game.attempt.columns;
      return std::find(used.begin(), used.end(), column) == used.end();
    };
  });
  known.add("minimum-kept", [](Rules& game) {
    game.answer = [&, usual = game.answer] { return game.run.least_so_far(usual()); };
  });
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  constexpr std::array kUsualOrders{"UDLR", "URDL", "RDLU", "DURL"};
  known.add("gap-stops-blast", stops_at_gaps);
  for (const bool recursive : {false, true}) {
    for (const char* order : kUsualOrders)
      known.add("gap-stops-blast", stops_at_emptied_cells(order, recursive));
  }
  for (const bool queues_value : {false, true}) {
    for (const char* order : kUsualOrders)
      known.add("counted-twice", clears_when_dequeued(order, queues_value));
  }
  known.add("reach-too-long",
            [](Rules& game) { game.reach_of = [](const Brick& brick) { return brick.value; }; });
  known.add("falls-one-row", [](Rules& game) {
    game.fall = [&wall = game.wall] {
      for (int row = wall.rows() - 1; row > 0; --row) {
        for (int col = 0; col < wall.cols(); ++col) {
          if (wall[{row, col}] == 0) std::swap(wall[{row, col}], wall[{row - 1, col}]);
        }
      }
    };
  });
  searching_mistakes(known);
}

}  // namespace gridwalk::bricks
