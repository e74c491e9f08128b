#include "classroom/rules.hpp"

namespace gridwalk::classroom {
namespace {

/// No seat beats 0 and 0, so the search ends with the position that it started from. `stale` takes
/// the last seat that a search did find, and gives that position, or nothing if it is no seat.
auto finding_no_seat(std::optional<Position> (*stale)(Rules&, Position last_found)) {
  return [stale](Rules& game) {
    game.sit = [&game, stale, sit = game.sit, last_found = Position{}](Position best) mutable {
      if (!game.has_nothing(best)) {
        last_found = best;
        sit(best);
      } else if (const std::optional<Position> at = stale(game, last_found)) {
        sit(*at);
      }
    };
  };
}

/// Where Python's index -1 leads.
Position last_seat(const Rules& game) { return {game.input.side - 1, game.input.side - 1}; }

/// Some seat then stays free, and a dictionary of likes has no entry for it.
Position crash_if_taken(Rules& game, Position at) {
  if (game.before[at] != kFree) game.run.out_of_range();
  return at;
}

auto trying_the_diagonal(bool falls_back) {
  return [falls_back](Rules& game) {
    game.seats_to_try = [&game, falls_back, seats_to_try = game.seats_to_try] {
      std::vector<Position> all = seats_to_try();
      std::vector<Position> diagonal;
      for (const Position at : all) {
        if (game.liked_around(at) > 0) return all;
        if (at.row == at.col) diagonal.push_back(at);
      }
      if (diagonal.empty() && !falls_back) game.run.out_of_range();
      return diagonal.empty() ? all : diagonal;
    };
  };
}

void search_mistakes(Mistakes<Rules>& known) {
  using Seat = std::optional<Position>;
  const auto add = [&](Seat (*stale)(Rules&, Position)) {
    known.add("best-starts-at-zero", finding_no_seat(stale));
  };
  add([](Rules&, Position) -> Seat { return Position{0, 0}; });
  add([](Rules&, Position) -> Seat { return std::nullopt; });
  add([](Rules&, Position last_found) -> Seat { return last_found; });
  add([](Rules& game, Position) -> Seat { return last_seat(game); });
  add([](Rules& game, Position) -> Seat { return crash_if_taken(game, {0, 0}); });
  add([](Rules& game, Position) -> Seat { return crash_if_taken(game, last_seat(game)); });
  add([](Rules& game, Position) -> Seat { game.run.out_of_range(); });

  known.add("diagonal-only", trying_the_diagonal(true));
  known.add("diagonal-only", trying_the_diagonal(false));
}

void ranking_mistakes(Mistakes<Rules>& known) {
  known.add("outside-is-free", [](Rules& game) {
    game.free_around = [&](Position at) {
      return 4 - game.before.count_beside(
                     at, [&](Position next) { return game.before[next] != kFree; });
    };
  });
  known.add("counts-added", [](Rules& game) {
    game.best_seat.criteria = {
        {{"the greatest sum of the two", "두 수의 합이 가장 큼"},
         [&](Position at) { return -game.liked_around(at) - game.free_around(at); }}};
  });
  known.add("free-seats-ignored",
            [](Rules& game) { game.best_seat.criteria = {game.best_seat.criteria.front()}; });
}

void scoring_mistakes(Mistakes<Rules>& known) {
  known.add("one-point-for-none", [](Rules& game) { game.points_for[0] = 1; });
  known.add("scored-on-sitting", [](Rules& game) {
    game.liked_in_the_end = [&](Position at) {
      return game.seats.count_beside(at, [&](Position next) {
        const int other = game.seats[next];
        return game.student_on(at).likes(other) && game.turns[other] < game.turns[game.seats[at]];
      });
    };
  });
  known.add("likes-by-line", [](Rules& game) {
    game.liked_in_the_end = [&](Position at) {
      return liked_beside(game.seats, at, game.input.students[game.seats[at] - 1]);
    };
  });
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  search_mistakes(known);
  ranking_mistakes(known);
  scoring_mistakes(known);
}

}  // namespace gridwalk::classroom
