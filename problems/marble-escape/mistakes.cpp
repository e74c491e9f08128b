#include "marble-escape/rules.hpp"

namespace gridwalk::marble_escape {
namespace {

/// What a faulty search finds depends on the order in which it tries the tilts.
template <class Change>
void add_in_every_order(Mistakes<Rules>& known, std::string_view id, Change change) {
  std::array order = kDirections;
  do {
    known.add(id, [=](Rules& game) {
      game.directions = order;
      change(game);
    });
  } while (std::next_permutation(order.begin(), order.end()));
}

void add_collisions(Mistakes<Rules>& known) {
  constexpr Sides kUp = side(Direction::north);
  constexpr Sides kRight = side(Direction::east);
  constexpr Sides kDown = side(Direction::south);
  constexpr Sides kLeft = side(Direction::west);
  for (const int wrong :
       std::initializer_list<int>{kDown | kRight, kUp | kLeft, kUp | kDown, kLeft | kRight,
                                  kUp | kRight | kDown | kLeft, kUp, kRight, kDown, kLeft}) {
    known.add("wrong-marble-back", [=](Rules& game) {
      game.red_leads = [=, leads = game.red_leads](Marbles marbles, Direction direction) {
        return leads(marbles, direction) == ((wrong & side(direction)) == 0);
      };
    });
  }
  for (const bool red : {true, false}) {
    known.add("wrong-marble-back",
              [=](Rules& game) { game.red_leads = [=](Marbles, Direction) { return red; }; });
  }
  known.add("marbles-overlap", [](Rules& game) {
    game.tilt = [&](Marbles from, Direction direction) {
      return Marbles{game.roll(from.red, direction), game.roll(from.blue, direction)};
    };
  });
}

void add_drops(Mistakes<Rules>& known) {
  known.add("both-drop-wins",
            [](Rules& game) { game.wins = [&](Marbles now) { return now.red == game.hole; }; });
  // Only when red is first: it ends the tilt, or blocks the hole.
  known.add("both-drop-wins", [](Rules& game) {
    game.tilt = [&, tilt = game.tilt](Marbles from, Direction direction) {
      Marbles to = tilt(from, direction);
      if (to.red == to.blue && game.red_leads(from, direction))
        to.blue = step(to.blue, opposite(direction));
      return to;
    };
  });
  // A `return` gives up every later tilt, and a `break` those from the same position.
  for (const bool breaks : {false, true}) {
    add_in_every_order(known, "blue-ends-search", [=](Rules& game) {
      game.tilt = [&game, breaks, tilt = game.tilt, given_up = false](Marbles from,
                                                                      Direction direction) mutable {
        if (breaks && direction == game.directions.front()) given_up = false;
        const Marbles to = given_up ? from : tilt(from, direction);
        given_up = given_up || to.blue == game.hole;
        return to;
      };
    });
  }
}

void add_pruning(Mistakes<Rules>& known) {
  for (const bool marks_start : {true, false}) {
    add_in_every_order(known, "visited-red-only", [=](Rules& game) {
      if (!marks_start) game.seen.clear();
      game.is_new = [&](Marbles now) { return game.seen.emplace(now.red, game.start.blue).second; };
    });
  }
  add_in_every_order(known, "visited-apart", [](Rules& game) {
    game.is_new = [reds = std::set{game.start.red},
                   blues = std::set{game.start.blue}](Marbles now) mutable {
      const bool red_is_new = reds.insert(now.red).second;
      return blues.insert(now.blue).second || red_is_new;
    };
  });
  known.add("red-must-move", [](Rules& game) {
    game.tilt = [tilt = game.tilt](Marbles from, Direction direction) {
      const Marbles to = tilt(from, direction);
      return to.red == from.red ? from : to;
    };
  });
  known.add("red-must-move", [](Rules& game) {
    game.tilt = [&, tilt = game.tilt](Marbles from, Direction direction) {
      return game.input.board[step(from.red, direction)] == kWall ? from : tilt(from, direction);
    };
  });
}

/// A search that prints -1 only on reaching a position `depth` tilts away, and otherwise `instead`.
auto silent_before(int depth, std::string_view instead) {
  return [=](Rules& game) {
    game.most_tilts = std::max(depth, kMostTilts);
    game.answer = [&game, depth, instead](const std::optional<Attempt>& win) {
      if (win) return game.run.print(win->tilts <= kMostTilts ? win->tilts : -1);
      game.run.print(game.attempts.back().tilts >= depth ? "-1" : instead);
    };
  };
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  add_collisions(known);
  for (const std::string_view instead : {"", "None", "0"}) {
    for (const int depth : {10, 11, 9}) known.add("no-result", silent_before(depth, instead));
  }
  known.add("eleven-tilts", [](Rules& game) { game.most_tilts = kMostTilts + 1; });
  known.add("nine-tilts", [](Rules& game) { game.most_tilts = kMostTilts - 1; });
  known.add("no-cap", [](Rules& game) { game.most_tilts = 1000; });
  add_drops(known);
  add_pruning(known);
}

}  // namespace gridwalk::marble_escape
