#include "dice-2/rules.hpp"

namespace gridwalk::dice_2 {
namespace {

/// Turns on an equal face as if it were greater than the cell by `bias`.
auto breaking_ties(int bias) {
  return [bias](Rules& game) {
    game.turn = [bias, turn = game.turn](int face, int cell) {
      turn(face == cell ? face + bias : face, cell);
    };
  };
}

/// A search that finds every neighbour visited reaches only the cell that it starts on.
void keep_visited(Rules& game) {
  Grid<char> visited(game.input.map.rows(), game.input.map.cols());
  game.find_region = [&game, visited, find_region = game.find_region]() mutable {
    if (visited[game.at] != 0) return std::vector{game.at};
    std::vector<Position> region = find_region();
    for (const Position at : region) visited[at] = 1;
    return region;
  };
}

auto counting(std::int64_t (*count)(std::int64_t cells)) {
  return [count](Rules& game) {
    game.points_for = [count, points_for = game.points_for](std::int64_t cells) {
      return points_for(count(cells));
    };
  };
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  known.add("turns-swapped", [](Rules& game) {
    game.turn = [turn = game.turn](int face, int cell) { turn(cell, face); };
  });
  known.add("turns-on-equal", breaking_ties(-1));
  known.add("turns-on-equal", breaking_ties(1));
  known.add("compares-top",
            [](Rules& game) { game.face_to_compare = [&] { return game.die.top; }; });
  known.add("mirrored-die", [](Rules& game) { std::swap(game.die.east, game.die.west); });
  known.add("mirrored-die", [](Rules& game) { std::swap(game.die.north, game.die.south); });
  known.add("bounce-forgotten",
            [](Rules& game) { game.bounce = [&] { game.roll(opposite(game.heading)); }; });
  known.add("rolls-before-bounce", [](Rules& game) {
    game.bounce = [&] {
      game.die.roll(game.heading);
      game.heading = opposite(game.heading);
      game.at = step(game.at, game.heading);
    };
  });
  known.add("visited-kept", keep_visited);
  known.add("start-twice", counting([](std::int64_t cells) { return cells > 1 ? cells + 1 : 1; }));
  known.add("lone-cell-zero", counting([](std::int64_t cells) { return cells > 1 ? cells : 0; }));
}

}  // namespace gridwalk::dice_2
