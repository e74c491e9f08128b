#include "pipes/rules.hpp"

namespace gridwalk::pipes {
namespace {

auto joining(bool (*joined)(Sides from, Sides to, Direction)) {
  return [=](Rules& game) { game.joined = joined; };
}

auto with_hours(std::int64_t (*hours)(std::int64_t)) {
  return [=](Input& input) { input.hours = hours(input.hours); };
}

/// `miscount` is given the right count.
auto counting(std::int64_t (*miscount)(const Rules&, std::int64_t)) {
  return [=](Rules& game) {
    game.count = [&game, miscount, count = game.count] { return miscount(game, count()); };
  };
}

/// How many cells were first reached in hour L; 0 before that hour.
std::int64_t last_ring(const Rules& game) {
  return game.hour == game.input.hours ? std::ssize(game.frontier) : 0;
}

/// Two types trade places, or one type has any other two openings.
void add_table_slips(Mistakes<Rules>& known) {
  const auto add = [&](int type, int other, bool traded) {
    known.add("types-6-7", [=](Rules& game) {
      game.openings[type] = kOpenings[other];
      if (traded) game.openings[other] = kOpenings[type];
      const Text detail =
          traded
              ? Text{"Types {1} and {0} have traded places.", "{1}번과 {0}번이 서로 바뀌었습니다."}
              : Text{"Type {} behaves as type {}.", "{}번이 {}번처럼 동작합니다."};
      game.run.explain(detail.with(type, other));
    });
  };
  for (int type = 7; type >= 2; --type) {
    for (int other = type - 1; other >= 2; --other) add(type, other, true);
    for (int other = 2; other <= 7; ++other) {
      if (other != type) add(type, other, false);
    }
  }
}

/// The program goes on from the indexes that it queued, which may be negative.
void wrap_negative_indexes(Rules& game) {
  const int rows = game.input.map.rows();
  const int cols = game.input.map.cols();
  Grid<Position> queued_as(rows, cols);
  queued_as[game.input.manhole] = game.input.manhole;
  game.neighbour = [=, &game](Position from,
                              Direction direction) mutable -> std::optional<Position> {
    const Position index = step(queued_as[from], direction);
    if (index.row >= rows || index.col >= cols) return std::nullopt;
    if (index.row < -rows || index.col < -cols) game.run.out_of_range();
    const Position to{(index.row + rows) % rows, (index.col + cols) % cols};
    if (game.hour_reached[to] == 0) queued_as[to] = index;
    return to;
  };
}

void swap_manhole(Input& input, Run& run) {
  std::swap(input.manhole.row, input.manhole.col);
  if (!input.map.contains(input.manhole)) run.out_of_range();
}

/// A cell is queued once for every shortest path to it.
void count_every_path(Rules& game) {
  Grid<int> paths(game.input.map.rows(), game.input.map.cols());
  paths[game.input.manhole] = 1;
  game.spend_hour = [&game, paths, queued = std::int64_t{1},
                     spend_hour = game.spend_hour]() mutable {
    for (const Position from : game.frontier) {
      for (const Direction direction : kDirections) {
        const std::optional<Position> to = game.follow_pipe(from, direction);
        if (!to || game.hour_reached[*to] != 0) continue;
        paths[*to] += paths[from];
        queued += paths[from];
      }
    }
    if (queued > kBillion) game.run.abandon();
    spend_hour();
    game.reached = queued;
  };
}

using Order = std::array<Direction, 4>;

void dive(const Rules& game, Order order, Grid<int>& depth, Position at, int hour) {
  depth[at] = hour;
  if (hour >= game.input.hours) return;
  for (const Direction direction : order) {
    const std::optional<Position> to = game.follow_pipe(at, direction);
    if (to && depth[*to] == 0) dive(game, order, depth, *to, hour + 1);
  }
}

/// Shown by the hour at which the search got to each cell, to line up with the right run.
auto depth_first(Order order) {
  return [=](Rules& game) {
    game.spend_hour = [&game, order, depth = game.hour_reached]() mutable {
      if (game.hour == 1) dive(game, order, depth, game.input.manhole, 1);
      game.frontier.clear();
      for (const Position at : depth.find_all(game.hour)) game.reach(at);
    };
  };
}

void keep_visited(Rules& game) {
  auto& visited = game.run.leftover<std::set<Position>>();
  game.neighbour = [&visited, neighbour = game.neighbour](Position from, Direction direction) {
    const std::optional<Position> to = neighbour(from, direction);
    return to && !visited.contains(*to) ? to : std::nullopt;
  };
  game.spend_hour = [&game, &visited, spend_hour = game.spend_hour] {
    spend_hour();
    visited.insert(game.frontier.begin(), game.frontier.end());
  };
}

void add_moving_mistakes(Mistakes<Rules>& known) {
  known.add("no-entry-check", joining([](Sides from, Sides to, Direction direction) {
              return opens(from, direction) && to != 0;
            }));
  known.add("no-exit-check", joining([](Sides, Sides to, Direction direction) {
              return opens(to, opposite(direction));
            }));
  known.add("same-side", joining([](Sides from, Sides to, Direction direction) {
              return opens(from, direction) && opens(to, direction);
            }));
  known.add("zero-passable", joining([](Sides from, Sides to, Direction direction) {
              return opens(from, direction) && (to == 0 || opens(to, opposite(direction)));
            }));
  add_table_slips(known);
  known.add("negative-wraps", wrap_negative_indexes);
  // A program may count the manhole without looking for a pipe there.
  known.add("rc-swapped", swap_manhole,
            counting([](const Rules&, std::int64_t count) { return count == 0 ? 1 : count; }));
  known.add("rc-swapped", swap_manhole);
}

void add_time_mistakes(Mistakes<Rules>& known) {
  static constexpr std::int64_t kEndless = std::int64_t{kLongestSide} * kLongestSide;
  known.add("hour-plus",
            with_hours([](std::int64_t hours) { return hours < kEndless ? hours + 1 : hours; }));
  known.add("hour-minus", with_hours([](std::int64_t hours) { return hours > 1 ? hours - 1 : 1; }));
  known.add("hour-minus", with_hours([](std::int64_t hours) { return hours > 1 ? hours - 1 : 0; }));
  known.add("no-limit", with_hours([](std::int64_t) { return kEndless; }));
  known.add("l1-runs-on",
            with_hours([](std::int64_t hours) { return hours == 1 ? kEndless : hours; }));
  known.add("l1-is-zero", counting([](const Rules& game, std::int64_t count) {
              return game.input.hours == 1 ? 0 : count;
            }));
}

void add_counting_mistakes(Mistakes<Rules>& known) {
  known.add("no-manhole", counting([](const Rules&, std::int64_t count) { return count - 1; }));
  known.add("manhole-twice", counting([](const Rules&, std::int64_t count) { return count + 1; }));
  known.add("stuck-is-zero",
            counting([](const Rules&, std::int64_t count) { return count == 1 ? 0 : count; }));
  known.add("stuck-is-zero", counting([](const Rules& game, std::int64_t count) {
              return count == 1 && game.input.hours > 1 ? 0 : count;
            }));
  known.add("last-ring-only",
            counting([](const Rules& game, std::int64_t) { return last_ring(game); }));
  known.add("break-after-count", counting([](const Rules& game, std::int64_t count) {
              return count - std::max<std::int64_t>(last_ring(game) - 1, 0);
            }));
  known.add("count-duplicates", count_every_path);

  constexpr Order kUsual = in_order("UDLR");
  Order order = kUsual;
  do {
    known.add("dfs-once", depth_first(order));
    std::next_permutation(order.begin(), order.end());
  } while (order != kUsual);
  known.add("visited-kept", keep_visited);
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  add_moving_mistakes(known);
  add_time_mistakes(known);
  add_counting_mistakes(known);
}

}  // namespace gridwalk::pipes
