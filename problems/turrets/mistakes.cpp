#include "turrets/rules.hpp"

namespace gridwalk::turrets {
namespace {

/// The cell that a program is left with when its search finds no turret.
using Fallback = Position (*)(Rules&);

/// The game goes on while any turret stands. One that is alone fires at `aim(game)`.
void play_on(Rules& game, Fallback aim) {
  game.goes_on = [&] { return !game.standing().empty(); };
  game.choose_target = [&game, aim, rightly = game.choose_target] {
    return game.standing().size() > 1 ? rightly() : Chosen<Position>{aim(game)};
  };
}

Position a_ruin(Rules& game) { return game.power.find_all(0).front(); }
Position itself(Rules& game) { return game.attacker.best; }
Position first_cell(Rules&) { return {}; }
Position last_cell(Rules& game) { return game.wrapped({-1, -1}); }
Position off_the_board(Rules& game) { game.run.out_of_range(); }

void choice_mistakes(Mistakes<Rules>& known) {
  for (const Fallback aim : {a_ruin, itself, first_cell, off_the_board})
    known.add("plays-on-alone", [aim](Rules& game) { play_on(game, aim); });
  // The survivors are counted only after the boost.
  known.add("plays-on-alone", [](Rules& game) {
    play_on(game, a_ruin);
    game.goes_on = [&game, late = false]() mutable {
      const std::size_t left = game.standing().size();
      return left > 1 || (left == 1 && !std::exchange(late, true));
    };
  });

  for (const int start : {1001, kMostPower + 1}) {
    for (const Fallback fallback : {first_cell, last_cell, off_the_board}) {
      known.add("minimum-too-low", [start, fallback](Rules& game) {
        game.choose_attacker = [&game, start, fallback] {
          Chosen<Position> weakest = game.weakest.choose(game.standing());
          if (game.power[weakest.best] <= start) return weakest;
          const Text reason{"want of a power of {} or less", "{} 이하인 포탑이 없어 초깃값이 남음"};
          return Chosen<Position>{fallback(game), reason.with(start)};
        };
      });
    }
  }

  const auto include_attacker = [](Rules& game) {
    game.choose_target = [&] { return game.strongest.choose(game.standing()); };
  };
  known.add("targets-itself", include_attacker);
  // A search that looks for the target among neighbours never finds its own start.
  known.add("targets-itself", include_attacker, [](Rules& game) {
    game.aim_laser = [&game, rightly = game.aim_laser] {
      return game.target.best == game.attacker.best ? Cells{} : rightly();
    };
  });
}

void tie_mistakes(Mistakes<Rules>& known) {
  constexpr int kByLastAttack = 1;
  known.add("last-attack-ignored", [](Rules& game) {
    game.weakest.criteria.erase(game.weakest.criteria.begin() + kByLastAttack);
    game.strongest.criteria.erase(game.strongest.criteria.begin() + kByLastAttack);
  });
  known.add("row-for-column", [](Rules& game) {
    game.weakest.criteria.back() = larger_row();
    game.strongest.criteria.back() = smaller_row();
  });
  known.add("searched-backwards", [](Rules& game) {
    game.aim_laser = [&] {
      const Cells back = game.shortest_path(game.target.best, game.attacker.best, game.order());
      return Cells(back.rbegin(), back.rend());
    };
  });
  for (const char* letters : {"UDLR", "URDL", "RLDU", "RDUL"}) {
    known.add("direction-order",
              [letters](Rules& game) { game.heading.criteria = {first_in_order(letters)}; });
  }
}

void wrap_columns_at_n(const Rules& game, Step<Position(Position)>& wrap) {
  wrap = [side = game.power.rows()](Position at) { return Positions(side, side).wrapped(at); };
}

/// The board becomes N x N, and each of its rows starts `stride` values after the one before.
void read_as_square(Rules& game, int stride) {
  const std::span<const int> values = game.input.power.cells();
  const int side = game.power.rows();
  game.power = game.last_attack = game.last_involved = Grid<int>(side, side);
  for (const Position at : game.power.positions()) {
    const int index = at.row * stride + at.col;
    if (index < std::ssize(values)) game.power[at] = values[index];
  }
}

/// A loop over all nine cells skips the target by its position, which a wrong wrap has moved.
void blast_the_centre_too(Rules& game) {
  game.throw_bomb = [&] {
    Cells hit = game.in_blast();
    const Position centre = game.wrap_blast(game.target.best);
    if (centre != game.target.best && game.stands(centre) && !game.is_spared(centre))
      hit.push_back(centre);
    return hit;
  };
}

void column_mistakes(Mistakes<Rules>& known) {
  const auto in_laser = [](Rules& game) { wrap_columns_at_n(game, game.wrap_laser); };
  const auto in_blast = [](Rules& game) { wrap_columns_at_n(game, game.wrap_blast); };
  known.add("n-for-m", in_laser, in_blast);
  known.add("n-for-m", in_laser);
  known.add("n-for-m", in_blast);
  known.add("n-for-m", [](Rules& game) { read_as_square(game, game.power.rows()); });

  // Rows of exactly M cells have no spare zeros for a column past their end.
  const auto exact_rows = [](Input& input, Run& run) {
    if (input.power.rows() > input.power.cols()) run.out_of_range();
  };
  known.add("n-for-m", exact_rows, in_laser, in_blast);
  known.add("n-for-m", exact_rows, in_laser);
  known.add("n-for-m", exact_rows, in_blast);
  known.add("n-for-m", exact_rows, in_laser, in_blast, &blast_the_centre_too);
  known.add("n-for-m", exact_rows, in_blast, &blast_the_centre_too);
  known.add("n-for-m", exact_rows, [](Rules& game) { read_as_square(game, game.power.cols()); });
}

void damage_mistakes(Mistakes<Rules>& known) {
  known.add("bomb-hurts-attacker",
            [](Rules& game) { game.is_spared = [](Position) { return false; }; });
  // The attacker is compared with the cell before that is wrapped.
  known.add("bomb-hurts-attacker", [](Rules& game) {
    game.is_spared = [&](Position at) {
      const Position offset = at - game.target.best;
      return at == game.attacker.best && std::count(kAround.begin(), kAround.end(), offset) > 0;
    };
  });
  known.add("blast-stops-at-edge",
            [](Rules& game) { game.wrap_blast = [](Position at) { return at; }; });
  known.add("repairs-broken", [](Rules& game) {
    game.is_repaired = [&](Position at) { return game.last_involved[at] != game.turn; };
  });
  known.add("repairs-path", [](Rules& game) {
    game.is_repaired = [&game, rightly = game.is_repaired](Position at) {
      const bool on_the_way =
          !game.laser.empty() && std::count(game.splashed.begin(), game.splashed.end(), at) > 0;
      return rightly(at) || (on_the_way && game.stands(at));
    };
  });
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  choice_mistakes(known);
  tie_mistakes(known);
  column_mistakes(known);
  damage_mistakes(known);
}

}  // namespace gridwalk::turrets
