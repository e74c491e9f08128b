#include "magic-forest/rules.hpp"

namespace gridwalk::magic_forest {
namespace {

void erase_rows(Rules& forest, int first, int count) {
  for (const Position at : Rectangle{{first, 0}, count, forest.input.cols}.cells())
    forest.bodies[at] = forest.exits[at] = 0;
}

void overflow_mistakes(Mistakes<Rules>& known) {
  const auto tests_the_centre = [](Rules& forest) {
    forest.sticks_out = [&] { return row_number(forest.golem.centre) < 1; };
  };
  known.add("top-arm-kept", tests_the_centre);
  // Without rows above the forest, the arm is stored nowhere and blocks nothing.
  known.add("top-arm-kept", tests_the_centre, [](Rules& forest) {
    forest.settle = [&forest, rightly = forest.settle] {
      rightly();
      erase_rows(forest, 0, kSkyRows);
    };
  });
  // With such rows, a loop that clears only the forest leaves the arm there for ever.
  known.add("top-arm-kept", tests_the_centre, [](Rules& forest) {
    forest.empty_forest = [&] { erase_rows(forest, kSkyRows, forest.input.rows); };
  });
  known.add("exits-kept", [](Rules& forest) {
    forest.empty_forest = [&] {
      forest.bodies = Grid<int>(forest.bodies.rows(), forest.bodies.cols());
    };
  });
}

void falling_mistakes(Mistakes<Rules>& known) {
  known.add("east-first", [](Rules& forest) { forest.sides.criteria = {first_in_order("DRLU")}; });
  known.add("rolls-diagonally", [](Rules& forest) {
    forest.can_roll = [&](Direction side) {
      return forest.fits(step(step(forest.golem.centre, side), Direction::south));
    };
  });
  for (const int row : {kSkyRows - 1, kSkyRows})
    known.add("starts-low", [row](Rules& forest) { forest.start_row = row; });
  known.add("exit-turns-back", [](Rules& forest) {
    forest.turn_exit = [rightly = forest.turn_exit](Direction side) { rightly(opposite(side)); };
  });
  known.add("exit-never-turns", [](Rules& forest) { forest.turn_exit = [](Direction) {}; });
}

void walking_mistakes(Mistakes<Rules>& known) {
  known.add("crosses-anywhere",
            [](Rules& forest) { forest.can_cross = [](Position, Position) { return true; }; });
  known.add("exits-two-way", [](Rules& forest) {
    forest.can_cross = [&](Position from, Position to) {
      return forest.exits[from] != 0 || forest.exits[to] != 0;
    };
  });
  // A row that is stored when a golem lands knows only of the golems before it.
  known.add("score-reused", [](Rules& forest) {
    forest.can_cross = [&](Position from, Position to) {
      return forest.exits[from] != 0 && forest.bodies[to] < forest.bodies[from];
    };
  });
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  overflow_mistakes(known);
  falling_mistakes(known);
  walking_mistakes(known);
}

}  // namespace gridwalk::magic_forest
