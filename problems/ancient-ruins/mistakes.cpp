#include "ancient-ruins/rules.hpp"

namespace gridwalk::ancient_ruins {
namespace {

/// Places among the criteria of `best_rotation`.
enum Rank : std::uint8_t { value_rank, angle_rank, column_rank, row_rank };

void break_ties_by(Rules& game, Rank first, Rank second, Rank third) {
  const std::vector<Criterion<int>> right = game.best_rotation.criteria;
  game.best_rotation.criteria = {right[value_rank], right[first], right[second], right[third]};
}

int largest_relic(const Grid<int>& site) {
  int largest = 0;
  for (const std::vector<Position>& group : regions_of(site).cells)
    largest = std::max(largest, static_cast<int>(group.size()));
  return largest >= 3 ? largest : 0;
}

void choice_mistakes(Mistakes<Rules>& known) {
  known.add("row-before-column",
            [](Rules& game) { break_ties_by(game, angle_rank, row_rank, column_rank); });
  known.add("position-before-angle",
            [](Rules& game) { break_ties_by(game, column_rank, row_rank, angle_rank); });
  known.add("position-before-angle",
            [](Rules& game) { break_ties_by(game, row_rank, column_rank, angle_rank); });
  known.add("counterclockwise", [](Rules& game) {
    for (Criterion<int>& criterion : game.best_rotation.criteria) {
      if (criterion.words != smaller_angle()) continue;
      criterion = {{"the smaller counterclockwise angle", "반시계 방향 각도가 더 작음"},
                   [&](int i) { return -game.rotations[i].quarters; }};
    }
  });
  known.add("largest-relic-only", [](Rules& game) { game.value_of = &largest_relic; });
}

void refill_mistakes(Mistakes<Rules>& known) {
  using Key = Criterion<Position> (*)();
  const auto fill_by = [&](Key first, Key second) {
    known.add("fill-order", [=](Rules& game) { game.fill_order.criteria = {first(), second()}; });
  };
  fill_by(smaller_column, smaller_row);
  fill_by(larger_column, larger_row);
  fill_by(larger_column, smaller_row);
  fill_by(smaller_row, smaller_column);
  fill_by(smaller_row, larger_column);
  fill_by(larger_row, smaller_column);

  known.add("spares-restart", [](Rules& game) {
    game.rotate = [&game, rightly = game.rotate] {
      game.spares_used = 0;
      rightly();
    };
  });
  for (const int rounds : {1, 2}) {
    known.add("chain-cut-short", [rounds](Rules& game) {
      game.collects = [&game, rounds, rightly = game.collects] {
        return game.round <= rounds && rightly();
      };
    });
  }
}

void ending_mistakes(Mistakes<Rules>& known) {
  // Some print one 0 and stop. Some go on, with the site as it is or rotated all the same.
  for (const bool to_the_last_turn : {false, true}) {
    known.add("zero-printed", [to_the_last_turn](Rules& game) {
      game.gives_up = [&game, to_the_last_turn] {
        if (game.best().value > 0) return false;
        game.scores.resize(to_the_last_turn ? game.input.turns : game.turn);
        return true;
      };
    });
  }
  known.add("zero-printed", [](Rules& game) { game.gives_up = [] { return false; }; });
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  choice_mistakes(known);
  refill_mistakes(known);
  ending_mistakes(known);
}

}  // namespace gridwalk::ancient_ruins
