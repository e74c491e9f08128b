#include "dice/roll_table.hpp"
#include "dice/rules.hpp"
#include "dice/top_table.hpp"

namespace gridwalk::dice {
namespace {

/// The statement's net, whose numbers only name the faces.
constexpr Die kLabels{.top = 1, .bottom = 6, .north = 2, .south = 5, .east = 3, .west = 4};

auto copying(void (*copy)(int& cell, int& bottom)) {
  return [copy](Rules& game) { game.copy = copy; };
}

/// Passes the four numbers on one by one with no temporary, from the `first` face of the cycle.
auto assigning_in_place(int first) {
  return [first](Rules& game) {
    game.turn = [first, &die = game.die](Direction direction) {
      const std::array cycle{&die.bottom, &die.side(direction), &die.top,
                             &die.side(opposite(direction))};
      for (int i = first; i < first + 4; ++i) *cycle[i % 4] = *cycle[(i + 1) % 4];
    };
  };
}

void spin(Die& die) { die = {die.top, die.bottom, die.west, die.east, die.north, die.south}; }

/// A table by top face alone acts as if the die spun to one fixed heading after every roll.
void track_top_only(Rules& game) {
  game.turn = [&die = game.die, labels = kLabels](Direction direction) mutable {
    die.roll(direction);
    labels.roll(direction);
    while (labels.top == 3 || labels.top == 4 ? labels.north != 2 : labels.east != 3) {
      spin(die);
      spin(labels);
    }
  };
}

/// Keeps the die within a board of this size, which may reach past the map.
void bound_by(Rules& game, int rows, int cols) {
  game.may_enter = [&game, board = Positions(rows, cols)](Position next) {
    if (!board.contains(next)) return false;
    if (next.row >= game.map.rows()) game.run.out_of_range(next.row);
    if (next.col >= game.map.cols()) game.run.out_of_range(next.col);
    return true;
  };
}

auto overshooting(int rows, int cols) {
  return [=](Rules& game) { bound_by(game, game.map.rows() + rows, game.map.cols() + cols); };
}

void add_copying_mistakes(Mistakes<Rules>& known) {
  known.add("cell-not-cleared",
            copying([](int& cell, int& bottom) { cell = bottom = cell == 0 ? bottom : cell; }));
  known.add("zero-wipes-bottom",
            copying([](int& cell, int& bottom) { bottom = std::exchange(cell, 0); }));
  known.add("branch-on-bottom", copying([](int& cell, int& bottom) {
              if (bottom == 0) {
                std::swap(cell, bottom);
              } else if (cell == 0) {
                cell = bottom;
              }
            }));
  known.add("stamp-clears-bottom", copying([](int& cell, int& bottom) {
              if (cell != 0) bottom = 0;
              std::swap(cell, bottom);
            }));
  known.add("no-stamp", copying([](int& cell, int& bottom) {
              if (cell != 0) bottom = std::exchange(cell, 0);
            }));
  known.add("swap-always", copying([](int& cell, int& bottom) { std::swap(cell, bottom); }));
  known.add("copy-before-turn", [](Rules& game) {
    game.land = [&](Direction direction) {
      game.touch_cell();
      game.turn(direction);
    };
  });
}

void add_die_mistakes(Mistakes<Rules>& known) {
  for (int first = 0; first < 4; ++first) known.add("in-place", assigning_in_place(first));
  known.add("top-only", track_top_only);
  known.fit_with(fit_top_table);
  known.add("slides", [](Rules& game) { game.turn = [](Direction) {}; });
  known.add("west-turns-east", [](Rules& game) {
    game.turn = [&](Direction direction) {
      game.die.roll(direction == Direction::west ? Direction::east : direction);
    };
  });
  known.add("wrong-roll", [](Rules& game) {
    roll_by_table(game, Direction::north, {3, 2, 0, 3, 4, 5});
  });
  known.fit_with(fit_roll_table);
  known.add("prints-bottom", [](Rules& game) { game.answer = [&] { return game.die.bottom; }; });
  known.add("faces-1-to-6", [](Rules& game) { game.die = kLabels; });
}

void add_movement_mistakes(Mistakes<Rules>& known) {
  known.add("blocked-moves", [](Rules& game) {
    game.ignore = [&](Direction direction) { game.at = step(game.at, direction); };
  });
  known.add("blocked-prints",
            [](Rules& game) { game.ignore = [&](Direction) { game.print_answer(); }; });
  known.add("blocked-turns",
            [](Rules& game) { game.ignore = [&](Direction direction) { game.turn(direction); }; });
  known.add("blocked-stops",
            [](Rules& game) { game.ignore = [&](Direction) { game.commands.clear(); }; });
  known.add("bound-inclusive", overshooting(1, 0));
  known.add("bound-inclusive", overshooting(0, 1));
  known.add("bound-inclusive", overshooting(1, 1));
  known.add("bounds-swapped",
            [](Rules& game) { bound_by(game, game.map.cols(), game.map.rows()); });
  known.add("start-swapped", [](Input& input, Run& run) {
    std::swap(input.start.row, input.start.col);
    if (!input.map.contains(input.start)) run.out_of_range();
  });
  known.add("south-north-order", [](Rules& game) {
    game.interpret = [](int command) {
      return command < kNorth ? direction_of(command) : opposite(direction_of(command));
    };
  });
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  add_copying_mistakes(known);
  add_die_mistakes(known);
  add_movement_mistakes(known);
}

}  // namespace gridwalk::dice
