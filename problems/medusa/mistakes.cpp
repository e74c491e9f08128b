#include "medusa/rules.hpp"

namespace gridwalk::medusa {
namespace {

int occupied_cells_seen(const Rules& game, const Gaze& gaze) {
  // In one lane she sees warriors on at most one cell.
  std::vector<int> occupied(gaze.depth.size());
  for (const Warrior& warrior : game.warriors) {
    if (gaze.sees(warrior.at)) occupied[gaze.lane_of(warrior.at)] = 1;
  }
  return std::accumulate(occupied.begin(), occupied.end(), 0);
}

void look_by_cells(Rules& game) {
  game.gaze_choice.criteria.front() = {
      {"the most occupied cells in sight", "전사가 보이는 칸이 가장 많음"},
      [&](Direction facing) { return -occupied_cells_seen(game, game.gazes[index_of(facing)]); }};
}

void count_stones_by_cells(Rules& game) {
  game.stones = [&] { return occupied_cells_seen(game, game.gaze()); };
}

/// She follows the links that a search from the park leaves, each to the cell that found it.
void follow_search_from_park(Rules& game) {
  const Grid<int>& town = game.input.town;
  Grid<int> found(town.rows(), town.cols(), kUnreached);
  std::vector<Position> queue{game.input.park};
  found[game.input.park] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (const Direction direction : in_order("UDLR")) {
      const Position to = step(queue[head], direction);
      if (!town.contains(to) || town[to] != kRoad || found[to] != kUnreached) continue;
      found[to] = static_cast<int>(queue.size());
      queue.push_back(to);
    }
  }
  game.road_choice.criteria = {
      {{"being found first from the park", "공원에서 탐색할 때 먼저 찾음"},
       [&game, found](Direction direction) { return found[step(game.medusa, direction)]; }}};
}

/// A sweep in reading order meets a warrior again whenever it has moved to a later cell.
template <class Move>
void sweep(Position& at, Move move) {
  for (Position from{-1, -1}; from < at;) {
    from = at;
    move();
  }
}

void lose_those_who_stay(Rules& game, bool stones_too) {
  game.chase = [&game, stones_too, chase = game.chase] {
    const std::vector<Warrior> before = game.warriors;
    chase();
    std::vector<Warrior> kept;
    for (std::size_t i = 0; i < before.size(); ++i) {
      if (game.warriors[i].at != before[i].at || (before[i].stone && !stones_too))
        kept.push_back(game.warriors[i]);
    }
    game.warriors = std::move(kept);
  };
}

void walk_mistakes(Mistakes<Rules>& known) {
  known.add("no-route-missed", [](Rules& game) {
    game.give_up = [&] {
      // With no road beside her, the choice of a step finds nothing to index by.
      if (!game.input.town.has_beside(game.medusa, kRoad)) game.run.out_of_range();
      game.run.abandon();
    };
  });
  known.add("no-route-missed", [](Rules& game) { game.give_up = [&] { game.run.print(0); }; });
  known.add("route-from-park", [](Rules& game) { follow_search_from_park(game); });
  known.add("trampled-attack",
            [](Rules& game) { game.attackers = [&] { return game.attacked + game.trampled; }; });
}

void gaze_mistakes(Mistakes<Rules>& known) {
  known.add("cells-counted", &look_by_cells, &count_stones_by_cells);
  known.add("cells-counted", &look_by_cells);
  known.add("cells-counted", &count_stones_by_cells);
  for (const char* order : {"RLDU", "URDL"}) {
    known.add("gaze-order",
              [order](Rules& game) { game.gaze_choice.criteria.back() = first_in_order(order); });
  }
  known.add("narrow-shadow", [](Rules& game) {
    game.shadow_widens = [](int ahead, int aside) { return ahead == aside; };
  });
  known.add("narrow-shadow",
            [](Rules& game) { game.shadow_widens = [](int, int) { return false; }; });
  known.add("stone-for-good", [](Rules& game) {
    game.is_stone = [&](const Warrior& one) { return one.stone || game.gaze().sees(one.at); };
  });
}

void chase_mistakes(Mistakes<Rules>& known) {
  known.add("moved-again", [](Rules& game) {
    game.take_two_steps = [move = game.take_two_steps](Position& at) {
      sweep(at, [&] { move(at); });
    };
  });
  known.add("moved-again", [](Rules& game) {
    game.take_two_steps = [&](Position& at) {
      sweep(at, [&] { game.approach(at, game.first_step); });
      sweep(at, [&] { game.approach(at, game.second_step); });
    };
  });
  for (const bool stones_too : {false, true})
    known.add("stayers-lost", [stones_too](Rules& game) { lose_those_who_stay(game, stones_too); });
  known.add("one-step-order",
            [](Rules& game) { game.second_step.criteria = {first_in_order("UDLR")}; });
  known.add("shadows-barred", [](Rules& game) {
    game.may_enter = [&](Position at) { return !game.gaze().in_cone(at); };
  });
  known.add("sight-entered", [](Rules& game) { game.may_enter = [](Position) { return true; }; });
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  walk_mistakes(known);
  gaze_mistakes(known);
  chase_mistakes(known);
}

}  // namespace gridwalk::medusa
