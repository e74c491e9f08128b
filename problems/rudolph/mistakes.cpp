#include "rudolph/rules.hpp"

namespace gridwalk::rudolph {
namespace {

/// Where the Santas stand, those who are out but were left on the board included.
std::vector<Position> places_on_board(const Rules& game) {
  std::vector<Position> places;
  for (const Santa& one : game.santas) {
    if (game.grid.contains(one.at)) places.push_back(one.at);
  }
  return places;
}

/// A program that looks for its target on the grid, and not in its list, goes by the marks there.
void aim_by_grid(Rules& game, int highest_number) {
  game.targets = [&game, highest_number] {
    std::vector<Position> places = game.grid.where(
        [&](Position at) { return game.grid[at] != 0 && game.grid[at] <= highest_number; });
    if (places.empty()) game.run.out_of_range();
    return places;
  };
}

void aim_at_any_mark(Rules& game) { aim_by_grid(game, INT32_MAX); }

/// Rudolph can come to stand on a Santa who has no mark. A program that tries all eight steps then
/// takes the first of the shortest, where one that goes by signs stays.
void step_up_from_target(Rules& game) {
  game.targets = [&] {
    std::vector<Position> places = game.places_in_game();
    if (std::count(places.begin(), places.end(), game.rudolph) == 0) return places;
    if (game.rudolph.row == 0) game.run.out_of_range();
    return std::vector{step(game.rudolph, Direction::north)};
  };
}

void leaving_mistakes(Mistakes<Rules>& known) {
  const auto flag_the_thrown = [](Rules& game) {
    game.fall_off = [&](Santa&, Position, const Collision& collision) {
      game.santa(collision.thrown).out = true;
    };
  };
  known.add("wrong-one-out", flag_the_thrown);
  known.add("wrong-one-out", flag_the_thrown, aim_at_any_mark);
  // Or the chain is not moved at all.
  known.add("wrong-one-out", [](Rules& game) {
    game.fall_off = [&](Santa&, Position beyond, Collision& collision) {
      Santa& thrown = game.santa(collision.thrown);
      Position at = thrown.at;
      for (const int number : std::exchange(collision.shoved, {})) {
        game.grid[at] = number;
        at = std::exchange(game.santa(number).at, at);
      }
      thrown.at = beyond;
      thrown.out = true;
    };
  });

  const auto leave_in_place = [](bool out) {
    return [out](Rules& game) {
      game.fall_off = [out](Santa& last, Position beyond, const Collision& collision) {
        if (collision.shoved.empty()) last.at = beyond;
        if (out || collision.shoved.empty()) last.out = true;
      };
    };
  };
  const auto still_aimed_at = [](Rules& game) {
    game.targets = [&] { return places_on_board(game); };
  };
  const auto still_in_the_way = [](Rules& game) {
    game.blocks_step = [&](Position at) {
      const std::vector<Position> places = places_on_board(game);
      return std::count(places.begin(), places.end(), at) > 0;
    };
  };
  known.add("shoved-lingers", leave_in_place(true), still_aimed_at);
  known.add("shoved-lingers", leave_in_place(true), still_in_the_way);
  known.add("shoved-lingers", leave_in_place(true), still_aimed_at, still_in_the_way);
  known.add("shoved-lingers", leave_in_place(false));
  known.add("shoved-lingers", leave_in_place(false), aim_at_any_mark);
  known.add("shoved-lingers", leave_in_place(false), step_up_from_target);

  known.add("plays-on", [](Rules& game) {
    game.goes_on = [&] {
      if (game.santas_left() == 0) game.run.out_of_range();
      return true;
    };
  });
}

void grid_mistakes(Mistakes<Rules>& known) {
  const auto up_to_n = [](Step<bool(Position)> Rules::*test) {
    return [test](Rules& game) {
      game.*test = [&](Position at) {
        return game.grid[at] != 0 && game.grid[at] <= game.input.side;
      };
    };
  };
  const auto blocks_step = up_to_n(&Rules::blocks_step);
  const auto meets_rudolph = up_to_n(&Rules::meets_rudolph);
  const auto meets_thrown = up_to_n(&Rules::meets_thrown);
  const auto aims = [](Rules& game) { aim_by_grid(game, game.input.side); };
  for (const auto& one_test : {meets_thrown, blocks_step, meets_rudolph}) {
    known.add("number-up-to-n", one_test);
    known.add("number-up-to-n", one_test, aim_at_any_mark);
  }
  known.add("number-up-to-n", aims);
  known.add("number-up-to-n", meets_thrown, blocks_step, meets_rudolph);

  // A recursive shove then puts him back, and leaves a second mark where he was shoved to.
  for (const bool put_back : {false, true}) {
    known.add("shoves-himself", [put_back](Rules& game) {
      game.bounce = [&game, put_back](Santa& walking, Position back) {
        const Position from = walking.at;
        Collision collision = game.collide(walking, Mover::santa, back);
        if (put_back && collision.landing == from) {
          walking.at = from;
        } else {
          game.grid[from] = 0;
        }
        return collision;
      };
    });
  }
}

void stun_mistakes(Mistakes<Rules>& known) {
  const auto lasting = [](int after_rudolph, int after_santa) {
    return [=](Rules& game) {
      game.stun = [=, &game](Santa& hit, Mover mover) {
        hit.stunned_through = game.turn + (mover == Mover::rudolph ? after_rudolph : after_santa);
      };
    };
  };
  for (const auto& stun : {lasting(1, 0), lasting(0, 1), lasting(0, 0)})
    known.add("stun-short", stun);
  for (const auto& stun : {lasting(1, 2), lasting(2, 1), lasting(2, 2)})
    known.add("stun-long", stun);
  known.add("stun-not-renewed", [](Rules& game) {
    game.stun = [&](Santa& hit, Mover) {
      if (!game.is_stunned(hit)) hit.stunned_through = game.turn + 1;
    };
  });
}

void choice_mistakes(Mistakes<Rules>& known) {
  known.add("first-nearer", [](Rules& game) { game.way.criteria = {first_in_order("URDL")}; });
  known.add("steps-away", [](Rules& game) { game.is_nearer = [](Position) { return true; }; });
  for (const char* letters : {"UDLR", "LDRU", "ULDR", "RDLU"}) {
    known.add("step-tie",
              [letters](Rules& game) { game.way.criteria.back() = first_in_order(letters); });
  }
  const auto tied_by = [](Criterion<Position> (*first)(), Criterion<Position> (*second)()) {
    return [=](Rules& game) {
      game.target.criteria[1] = first();
      game.target.criteria[2] = second();
    };
  };
  known.add("target-tie", tied_by(smaller_row, smaller_column));
  known.add("target-tie", tied_by(larger_row, smaller_column));
  known.add("target-tie", tied_by(larger_column, larger_row));
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  leaving_mistakes(known);
  grid_mistakes(known);
  stun_mistakes(known);
  choice_mistakes(known);
  known.add("walks-in-line-order", [](Rules& game) {
    game.nth_to_walk = [&](int nth) { return game.input.starts[nth - 1].number; };
  });
  known.add("numbered-by-line", [](Input& input) {
    int line = 0;
    for (Start& start : input.starts) start.number = ++line;
  });
}

}  // namespace gridwalk::rudolph
