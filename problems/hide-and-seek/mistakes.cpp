#include "hide-and-seek/rules.hpp"

namespace gridwalk::hide_and_seek {
namespace {

// The places where the route turns, as bits of a set. The centre needs none: within the limits
// no runner is in sight there, whichever way the seeker looks.
constexpr int kOutward = 1;
constexpr int kFarEnd = 2;
constexpr int kHomeward = 4;

int place_of_seeker(const Rules& game) {
  if (game.seeker == Position{}) return kFarEnd;
  return game.turn % game.route.size() < game.route.size() / 2 ? kOutward : kHomeward;
}

void turn_late(Rules& game, int places) {
  game.heading = [&game, places, rightly = game.heading] {
    return (place_of_seeker(game) & places) != 0 ? game.step_of_turn(game.turn) : rightly();
  };
}

void seeker_mistakes(Mistakes<Rules>& known) {
  // A cell's outward heading, reversed, is the step by which the seeker has just come back to it.
  for (const int places : {kHomeward, kHomeward | kFarEnd})
    known.add("return-heading", [places](Rules& game) { turn_late(game, places); });
  for (const int places : {kOutward | kFarEnd | kHomeward, kOutward | kHomeward, kFarEnd})
    known.add("looks-before-turning", [places](Rules& game) { turn_late(game, places); });

  known.add("tree-ends-sight", [](Rules& game) {
    game.can_search = [&game, rightly = game.can_search](Position cell) {
      for (Position at = game.seeker; at != cell; at = step(at, game.facing)) {
        if (game.trees[at] == 1) return false;
      }
      return rightly(cell);
    };
  });
  known.add("own-cell-unseen", [](Rules& game) {
    game.can_search = [&game, rightly = game.can_search](Position at) {
      return at != game.seeker && rightly(at);
    };
  });
}

/// A program has a branch for those who reverse and one for the rest, and either may lose them.
void lose_the_blocked(Rules& game, bool going_straight, bool reversing) {
  game.flee = [&game, going_straight, reversing, flee = game.flee] {
    flee();
    for (const Move& move : game.moves) {
      if (!move.is_blocked() || !(move.reverses() ? reversing : going_straight)) continue;
      const auto lost = std::find(game.runners.begin(), game.runners.end(), move.after);
      if (lost != game.runners.end()) game.runners.erase(lost);
    }
  };
}

/// Through a grid that holds one heading in a cell, and out again in reading order.
void keep_one_to_a_cell(Rules& game) {
  constexpr int kNobody = -1;
  Grid<int> headings(game.input.side, game.input.side, kNobody);
  for (const Runner& runner : game.runners) headings[runner.at] = index_of(runner.facing);
  game.runners.clear();
  for (const Position at : headings.positions()) {
    if (headings[at] != kNobody) game.runners.push_back({at, kDirections[headings[at]]});
  }
}

void catch_only_one(Rules& game, bool the_last) {
  game.catch_on = [&game, the_last](Position at) {
    auto found = game.runners.end();
    for (auto one = game.runners.begin(); one != game.runners.end(); ++one) {
      if (one->at == at && (the_last || found == game.runners.end())) found = one;
    }
    if (found == game.runners.end()) return 0;
    game.runners.erase(found);
    return 1;
  };
}

void crowd_mistakes(Mistakes<Rules>& known) {
  known.add("one-to-a-cell", [](Rules& game) {
    game.flee = [&game, flee = game.flee] {
      keep_one_to_a_cell(game);
      flee();
      keep_one_to_a_cell(game);
    };
  });
  for (const bool the_last : {true, false})
    known.add("one-to-a-cell", [the_last](Rules& game) { catch_only_one(game, the_last); });
  known.add("one-to-a-cell", [](Rules& game) {
    game.catch_on = [rightly = game.catch_on](Position at) { return std::min(rightly(at), 1); };
  });
}

void runner_mistakes(Mistakes<Rules>& known) {
  known.add("blocked-runner-lost", [](Rules& game) { lose_the_blocked(game, true, true); });
  known.add("blocked-runner-lost", [](Rules& game) { lose_the_blocked(game, true, false); });
  known.add("blocked-runner-lost", [](Rules& game) { lose_the_blocked(game, false, true); });
  // The list of positions closes up, and the list of headings does not.
  known.add("headings-mixed-up", [](Rules& game) {
    game.catch_on = [&game, rightly = game.catch_on](Position at) {
      const std::vector<Runner> before = game.runners;
      const int caught = rightly(at);
      for (std::size_t i = 0; i < game.runners.size(); ++i)
        game.runners[i].facing = before[i].facing;
      return caught;
    };
  });
  known.add("everyone-flees", [](Rules& game) { game.is_alarmed = [](Position) { return true; }; });
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  seeker_mistakes(known);
  crowd_mistakes(known);
  runner_mistakes(known);
}

}  // namespace gridwalk::hide_and_seek
