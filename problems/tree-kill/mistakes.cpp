#include "tree-kill/rules.hpp"

namespace gridwalk::tree_kill {
namespace {

void fill_in_place(Rules& game) {
  game.is_free = [&](Position at) { return game.forest[at] == 0 && !game.is_poisoned(at); };
}

void let_seedlings_seed(Rules& game) {
  game.parents_on = [&](Position at) { return game.forest[at]; };
}

void count_through_poison(Rules& game) {
  game.count_ends_at = [&](Position at) { return !game.is_poisoned(at); };
}

void spray_through_poison(Rules& game) {
  game.spray_ends_at = [&](Position at) { return !game.is_poisoned(at); };
}

void seeding_mistakes(Mistakes<Rules>& known) {
  known.add("poison-takes-a-share", [](Rules& game) {
    game.shares_of = [&](Position parent) {
      return game.forest.count_beside(
          parent, [&](Position at) { return game.is_free(at) || game.is_poisoned(at); });
    };
  });
  known.add("seeded-in-place", &fill_in_place);
  known.add("seeded-in-place", &fill_in_place, &let_seedlings_seed);
}

void poison_mistakes(Mistakes<Rules>& known) {
  for (const int error : {-1, 1}) {
    known.add("poison-mistimed", [error](Rules& game) {
      game.run.explain(error < 0 ? Text{"It ends a year early.", "1년 일찍 사라집니다."}
                                 : Text{"It ends a year late.", "1년 늦게 사라집니다."});
      game.last_poisoned_year = [&game, error] { return game.year + game.input.period + error; };
    });
  }
  known.add("ray-through-poison", &count_through_poison, &spray_through_poison);
  known.add("ray-through-poison", &count_through_poison);
  known.add("ray-through-poison", &spray_through_poison);
  known.add("ray-end-spared", [](Rules& game) {
    game.cover = [&](Position at) {
      if (game.was_wooded(at)) game.poison(at);
    };
  });
  known.add("wall-sprayed",
            [](Rules& game) { game.cover = [&](Position at) { game.poison(at); }; });
}

void target_mistakes(Mistakes<Rules>& known) {
  known.add("tie-order", [](Rules& game) {
    game.best_target.criteria[1] = larger_row();
    game.best_target.criteria[2] = larger_column();
  });
  known.add("tie-order", [](Rules& game) {
    game.best_target.criteria[1] = smaller_column();
    game.best_target.criteria[2] = smaller_row();
  });
  known.add("no-trees-left",
            [](Rules& game) { game.spray_without_trees = [&] { --game.killed; }; });
  known.add("no-trees-left",
            [](Rules& game) { game.spray_without_trees = [&] { game.run.out_of_range(); }; });
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  seeding_mistakes(known);
  poison_mistakes(known);
  target_mistakes(known);
}

}  // namespace gridwalk::tree_kill
