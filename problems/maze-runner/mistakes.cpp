#include <cstdlib>

#include "maze-runner/rules.hpp"

namespace gridwalk::maze_runner {
namespace {

/// What a program is left with when its search finds no square.
enum class Fallback : std::uint8_t { last_square, whole_maze, nothing, crash };

void fall_back(Rules& game, Fallback fallback) {
  game.choose_square = [&game, fallback, search = game.choose_square,
                        last = Rectangle{}]() mutable {
    Square square = search();
    if (square.area.rows == 0) {
      if (fallback == Fallback::crash) game.run.out_of_range();
      if (fallback == Fallback::last_square) square.area = last;
      if (fallback == Fallback::whole_maze)
        square.area = {{}, game.walls.rows(), game.walls.cols()};
    }
    last = square.area;
    return square;
  };
}

void ending_mistakes(Mistakes<Rules>& known) {
  // Some test for an empty maze at the top of their loop, and some never do.
  const auto add = [&](Fallback fallback, bool tests_late) {
    known.add("turns-when-empty", [=](Rules& game) {
      game.ends_before_turn = [] { return false; };
      if (tests_late)
        game.goes_on = [&] { return game.second < game.input.seconds && !game.runners.empty(); };
      fall_back(game, fallback);
    });
  };
  for (const Fallback fallback : {Fallback::last_square, Fallback::whole_maze}) {
    add(fallback, true);
    add(fallback, false);
  }
  add(Fallback::crash, true);
}

int chebyshev(Position a, Position b) {
  return std::max(std::abs(a.row - b.row), std::abs(a.col - b.col));
}

void square_mistakes(Mistakes<Rules>& known) {
  known.add("scan-from-corner", [](Rules& game) {
    game.finds_runner_in = [&](const Rectangle& area) {
      return game.runners_in({{}, area.last().row + 1, area.last().col + 1}) > 0;
    };
  });
  known.add("scan-from-corner", [](Rules& game) {
    game.finds_runner_in = [&](const Rectangle& area) {
      return game.runners_in({{}, area.rows, area.cols}) > 0;
    };
  });
  for (const Fallback fallback : {Fallback::nothing, Fallback::last_square, Fallback::crash}) {
    known.add("never-whole-maze", [fallback](Rules& game) {
      game.finds_runner_in = [&game, rightly = game.finds_runner_in](const Rectangle& area) {
        return area.rows < game.walls.rows() && rightly(area);
      };
      fall_back(game, fallback);
    });
  }
  for (const auto distance : {chebyshev, manhattan}) {
    known.add("nearest-runner-only", [distance](Rules& game) {
      game.finds_runner_in = [&game, distance](const Rectangle& area) {
        if (game.runners.empty()) return false;
        Position nearest = game.runners.front();
        for (const Position at : game.runners) {
          if (distance(at, game.exit) < distance(nearest, game.exit)) nearest = at;
        }
        return area.contains(nearest);
      };
    });
  }
  known.add("leftmost-first", [](Rules& game) {
    game.best_corner.criteria = {smaller_column(), smaller_row()};
  });
}

void turning_mistakes(Mistakes<Rules>& known) {
  known.add("runner-left-behind", [](Rules& game) {
    game.carry_runners = [&](const Rectangle& area) {
      for (Position& at : game.runners) {
        if (!area.contains(at)) continue;
        at = area.turned(at, game.quarters);
        return;
      }
    };
  });
  known.add("runner-left-behind",
            [](Rules& game) { game.carry_runners = [](const Rectangle&) {}; });
  known.add("counterclockwise", [](Rules& game) { game.quarters = 3; });
}

void runner_mistakes(Mistakes<Rules>& known) {
  known.add("one-to-a-cell", [](Input& input) {
    std::vector<Position> kept;
    for (const Position at : input.runners) {
      if (std::count(kept.begin(), kept.end(), at) == 0) kept.push_back(at);
    }
    input.runners = kept;
  });
  known.add("no-sidestep", [](Rules& game) {
    game.way_from = [&game, rightly = game.way_from](Position from) {
      const std::vector<Direction> ways = game.ways_nearer(from);
      return ways.empty() || game.is_barred(from, ways.front()) ? std::nullopt : rightly(from);
    };
  });
  known.add("horizontal-first", [](Rules& game) {
    game.best_way.criteria.front().cost = [](Direction way) { return is_vertical(way) ? 1 : 0; };
  });
  known.add("last-step-free", [](Rules& game) {
    game.count_step_to = [&](Position to) { game.steps += to == game.exit ? 0 : 1; };
  });
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  ending_mistakes(known);
  runner_mistakes(known);
  square_mistakes(known);
  turning_mistakes(known);
}

}  // namespace gridwalk::maze_runner
