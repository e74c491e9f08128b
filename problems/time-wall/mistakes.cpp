#include "time-wall/rules.hpp"

namespace gridwalk::time_wall {
namespace {

enum class Slip : std::uint8_t { mirrored, mirrored_both_ways, off_by_one };

/// Steps over one edge land where they would from another cell of that edge.
void mismap(Rules& game, Face face, Direction over, Slip slip) {
  const int last = game.cube.rows - 1;
  const Position on_edge =
      over == Direction::north || over == Direction::west ? Position{} : Position{last, last};
  const Face beyond = beside(game.cube, {face, on_edge}, over).face;
  game.neighbour = [=, &game](Spot from, Direction way) {
    const Spot to = beside(game.cube, from, way);
    const bool forth = from.face == face && to.face == beyond;
    const bool back = from.face == beyond && to.face == face;
    if (!forth && !(back && slip == Slip::mirrored_both_ways)) return to;
    Spot taken = from;
    int& along = way == Direction::north || way == Direction::south ? taken.at.col : taken.at.row;
    along = slip == Slip::off_by_one ? along - 1 : last - along;
    return along < 0 ? from : beside(game.cube, taken, way);
  };
}

void edge_mistakes(Mistakes<Rules>& known) {
  const auto add = [&](Face face, Direction over, Slip slip) {
    known.add("edge-mismapped", [=](Rules& game) { mismap(game, face, over, slip); });
  };
  for (const Direction facing : in_order("RULD")) {
    add(Face::top, facing, Slip::mirrored_both_ways);
    add(Face::top, facing, Slip::mirrored);
    add(side_facing(facing), Direction::north, Slip::mirrored);
    add(side_facing(facing), Direction::south, Slip::mirrored);
    add(side_facing(facing), Direction::east, Slip::mirrored_both_ways);
  }
  // Only on these sides do the columns run backwards, where M - i is written for M - 1 - i.
  for (const Direction facing : {Direction::north, Direction::east}) {
    add(Face::top, facing, Slip::off_by_one);
    add(side_facing(facing), Direction::south, Slip::off_by_one);
  }
}

void seek_cube_in_corner(Rules& game, Position otherwise) {
  if (!Positions(game.cube.rows, game.cube.cols).contains(game.cube.corner))
    game.cube.corner = otherwise;
}

/// Whether the coming move leads from the cube to the floor.
bool is_about_to_land(const Rules& game) {
  for (const int visit : game.latest) {
    const Spot from = game.visits[visit].spot;
    const Spot to = game.input.below(from);
    if (from.face != Face::floor && to.face == Face::floor && game.input.is_free(to)) return true;
  }
  return false;
}

/// Programs that search the cube and the floor apart must hand the clock over between the two.
void grow_on_landing(Rules& game, int times) {
  game.grow = [&game, times] {
    for (int left = is_about_to_land(game) ? times : 1; left > 0; --left)
      game.grow_those_due(game.turn);
  };
}

void repeat_growth_for_each_cell(Rules& game, bool on_cube_too) {
  game.move_on = [&game, on_cube_too, move_on = game.move_on, grown = 0](int visit) mutable {
    const bool counts = on_cube_too || game.visits[visit].spot.face == Face::floor;
    if (counts && std::exchange(grown, game.turn) == game.turn) game.grow_those_due(game.turn);
    move_on(visit);
  };
}

void count_cells_as_turns(Rules& game) {
  game.grow = [&game, landed = false]() mutable {
    if (!landed) game.grow_those_due(game.turn);
    landed = landed || is_about_to_land(game);
  };
  game.move_on = [&game, move_on = game.move_on, clock = 0](int visit) mutable {
    if (game.visits[visit].spot.face == Face::floor) {
      clock = std::max(clock + 1, game.turn);
      game.grow_those_due(clock);
    }
    move_on(visit);
  };
}

void clock_mistakes(Mistakes<Rules>& known) {
  known.add("anomalies-late", [](Rules& game) {
    game.grow = [&] {
      if (game.turn > 1) game.grow_those_due(game.turn - 1);
    };
  });
  known.add("anomalies-late", [](Rules& game) { grow_on_landing(game, 0); });
  known.add("anomalies-early", [](Rules& game) {
    game.grow = [&] {
      if (game.turn == 1) game.grow_those_due(1);
      game.grow_those_due(game.turn + 1);
    };
  });
  known.add("anomalies-early", [](Rules& game) { grow_on_landing(game, 2); });
  for (const bool on_cube_too : {false, true})
    known.add("growth-per-cell",
              [=](Rules& game) { repeat_growth_for_each_cell(game, on_cube_too); });
  known.add("growth-per-cell", &count_cells_as_turns);
  known.add("clock-starts-on-floor", [](Rules& game) {
    game.grow = [&game, landed = false, clock = 0]() mutable {
      if (landed) game.grow_those_due(++clock);
      landed = landed || is_about_to_land(game);
    };
  });
}

void cover_exit(Rules& game) {
  game.stops_before = [&](Position at) { return !game.input.is_free({Face::floor, at}); };
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  edge_mistakes(known);
  // With no cube found, its sides lead nowhere, or down from the floor's first cell.
  for (const Position otherwise : {Position{-1000, -1000}, Position{}})
    known.add("cube-not-found", [=](Rules& game) { seek_cube_in_corner(game, otherwise); });
  clock_mistakes(known);
  known.add("exit-overrun", &cover_exit);
  known.add("exit-overrun", &cover_exit, [](Rules& game) {
    game.is_closed = [&game, is_closed = game.is_closed](Position at) {
      return at != game.input.exit && is_closed(at);
    };
  });
  known.add("through-obstacles", [](Rules& game) {
    game.stops_before = [&input = game.input](Position at) {
      return !input.floor().contains(at) || input.cube.contains(at) || at == input.exit;
    };
  });
}

}  // namespace gridwalk::time_wall
