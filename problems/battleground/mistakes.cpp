#include "battleground/rules.hpp"

namespace gridwalk::battleground {
namespace {

/// Once two share a cell, a search of the players finds what a board of numbers has lost.
void search_the_list(Rules& game) {
  game.other_on = [&](Position at, const Player& asker) {
    for (const Player& one : game.players) {
      if (one.at == at && one.number != asker.number) return one.number;
    }
    return kNobody;
  };
}

void leave_ties_undecided(Rules& game) {
  game.fight = [&game, rightly = game.fight](Player& comer, Player& holder) {
    if (comer.strength() != holder.strength()) return rightly(comer, holder);
    game.run.step([&] {
      Frame frame = game.draw(Phase::meet);
      frame.caption = {"The strengths are equal and nobody wins, so both stay on the cell.",
                       "전투력이 같은데 승자를 정하지 않아 둘 다 그 칸에 남습니다."};
      return frame;
    });
  };
}

void fight_mistakes(Mistakes<Rules>& known) {
  known.add("points-overwritten", [](Rules& game) {
    game.award = [](Player& winner, int margin) { winner.points = margin; };
  });
  known.add("tie-undecided", &leave_ties_undecided, &search_the_list);
  known.add("tie-undecided", &leave_ties_undecided);
  for (const bool mover_wins : {false, true}) {
    known.add("tie-ignores-skill", [mover_wins](Rules& game) {
      game.victor.criteria.back() = {mover_wins ? Text{"coming second", "나중에 옴"}
                                                : Text{"being there first", "먼저 와 있음"},
                                     [&game, mover_wins](int number) {
                                       return (number == game.mover.number) == mover_wins ? 0 : 1;
                                     }};
    });
  }
}

void ignore_players_in_retreat(Rules& game) {
  game.has_room = [&](Position at, const Player&) { return game.standing.contains(at); };
}

Step<void(Player&)> without_turning(const Step<void(Player&)>& move) {
  return [move](Player& one) {
    const Direction heading = one.heading;
    move(one);
    one.heading = heading;
  };
}

void forget_bounce(Rules& game) { game.advance = without_turning(game.advance); }

void forget_retreat(Rules& game) { game.retreat = without_turning(game.retreat); }

void moving_mistakes(Mistakes<Rules>& known) {
  // Adding 0, 1, 2 and 3 in turn makes 0, 1, 3 and 6 quarters.
  known.add("turns-add-up", [](Rules& game) { game.retreat_turns = {0, 1, 3, 6}; });
  known.add("retreat-onto-player", &ignore_players_in_retreat, &search_the_list);
  known.add("retreat-onto-player", &ignore_players_in_retreat);
  known.add("heading-not-stored", &forget_retreat);
  known.add("heading-not-stored", &forget_bounce);
  known.add("heading-not-stored", &forget_bounce, &forget_retreat);
}

void take_losers_gun(Rules& game, bool keeps_own_on_ground) {
  game.take_spoils = [&game, keeps_own_on_ground](Player& winner) {
    Pile& pile = game.piles[winner.at];
    const auto dropped = std::find(pile.begin(), pile.end(), game.fought.loser.gun);
    if (dropped == pile.end()) return game.rearm(winner);
    pile.erase(dropped);
    if (keeps_own_on_ground) game.drop_gun(winner);
    winner.gun = game.fought.loser.gun;
    if (!keeps_own_on_ground) game.rearm(winner);
  };
}

void keep_one_gun(Rules& game, bool keeps_stronger) {
  game.drop_gun = [&game, keeps_stronger](Player& one) {
    if (one.gun == kNoGun) return;
    Pile& pile = game.piles[one.at];
    if (pile.empty() || !keeps_stronger || one.gun > pile.back()) pile.assign(1, one.gun);
    one.gun = kNoGun;
  };
}

void gun_mistakes(Mistakes<Rules>& known) {
  for (const bool keeps : {true, false})
    known.add("weaker-gun-taken", [keeps](Rules& game) { take_losers_gun(game, keeps); });
  for (const bool keeps : {true, false})
    known.add("one-gun-to-a-cell", [keeps](Rules& game) { keep_one_gun(game, keeps); });
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  fight_mistakes(known);
  moving_mistakes(known);
  gun_mistakes(known);
}

}  // namespace gridwalk::battleground
