#include "tail-catch/rules.hpp"

namespace gridwalk::tail_catch {
namespace {

/// Whether a search from the head, in this order, meets the tail before the second member.
bool meets_tail_first(const Team& team, std::string_view order) {
  for (const Direction way : in_order(order)) {
    if (step(team.head(), way) == team.track[1]) return false;
    if (step(team.head(), way) == team.tail()) return true;
  }
  return false;
}

void shortcut_mistakes(Mistakes<Rules>& known) {
  // A breadth-first search goes round both ways, unless it stops at the tail.
  known.add("tail-shortcut", [](Rules& game) {
    game.place_of = [](const Team& team, int index) {
      return 1 + (team.fills_track() ? std::min(index, team.size - index) : index);
    };
  });
  known.add("tail-shortcut", [](Rules& game) {
    game.place_of = [](const Team& team, int index) {
      return team.fills_track() && index == team.size - 1 ? 2 : index + 1;
    };
  });
  // A depth-first one goes round backwards: at each hit, or once when the teams are listed.
  for (const char* order : {"UDLR", "URDL", "RDLU", "RLDU", "DURL", "LRUD"}) {
    known.add("tail-shortcut", [order](Rules& game) {
      game.place_of = [order](const Team& team, int index) {
        return 1 + (index > 0 && meets_tail_first(team, order) ? team.size - index : index);
      };
    });
    known.add("tail-shortcut", [order](Rules& game) {
      for (Team& team : game.teams) {
        if (meets_tail_first(team, order)) std::reverse(team.track.begin() + 1, team.track.end());
      }
      // The map still shows the tail where the input has it.
      game.advance = [&game, advance = game.advance](Team& team) {
        team.draw_on(game.map);
        advance(team);
      };
    });
  }
}

void count_lines_forwards(Rules& game, bool third_side, bool fourth_side) {
  game.aim = [=, n = game.length](int thrown) {
    const int side = thrown / n % 4;
    const bool forwards = (side == 2 && third_side) || (side == 3 && fourth_side);
    return ball_from(side, forwards ? n - 1 - thrown % n : thrown % n, n);
  };
}

void late_side_mistakes(Mistakes<Rules>& known) {
  known.add("side-changes-late", [](Rules& game) {
    game.aim = [n = game.length](int thrown) {
      return ball_from(std::max(0, thrown - 1) / n % 4, thrown % n, n);
    };
  });
  // With <= for <, a side gets a line past its last. That takes the next side's first, or delays
  // it.
  known.add("side-changes-late", [](Rules& game) {
    game.aim = [n = game.length](int thrown) {
      const int in_lap = thrown % (4 * n);
      const int side = std::max(0, in_lap - 1) / n;
      return ball_from(side, in_lap - side * n, n);
    };
  });
  known.add("side-changes-late", [](Rules& game) {
    game.aim = [n = game.length](int thrown) {
      return ball_from(thrown / (n + 1) % 4, thrown % (n + 1), n);
    };
  });
}

/// After two laps the last side's branch takes every round, with lines that are off the board.
enum class Overrun : std::uint8_t { misses, wraps, crashes, wraps_once_then_crashes };

void subtract_one_lap(Rules& game, Overrun overrun) {
  game.aim = [&game, overrun, aim = game.aim, n = game.length](int thrown) {
    if (thrown < 8 * n) return aim(thrown);
    if (overrun == Overrun::misses) return ball_from(3, n, n);
    if (overrun == Overrun::crashes || (overrun != Overrun::wraps && thrown >= 9 * n))
      game.run.out_of_range();
    return ball_from(3, thrown % n, n);
  };
}

void fly_on(Rules& game) {
  game.stops_ball = [](Position) { return false; };
}

void strike_each_team_once(Rules& game) {
  game.strike = [&game, strike = game.strike](Position at) {
    for (const Hit& hit : game.hits) {
      const std::vector<Position>& track = game.teams[hit.team].track;
      if (std::find(track.begin(), track.end(), at) != track.end()) return;
    }
    strike(at);
  };
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  shortcut_mistakes(known);
  known.add("head-erased", [](Rules& game) {
    game.advance = [&game, advance = game.advance](Team& team) {
      advance(team);
      if (team.fills_track()) game.map[team.head()] = kEmptyTrack;
    };
  });
  known.add("lines-forwards", [](Rules& game) { count_lines_forwards(game, true, false); });
  known.add("lines-forwards", [](Rules& game) { count_lines_forwards(game, false, true); });
  known.add("lines-forwards", [](Rules& game) { count_lines_forwards(game, true, true); });
  late_side_mistakes(known);
  for (const Overrun overrun :
       {Overrun::misses, Overrun::wraps, Overrun::crashes, Overrun::wraps_once_then_crashes})
    known.add("two-laps-only", [overrun](Rules& game) { subtract_one_lap(game, overrun); });
  known.add("counted-from-tail", [](Rules& game) {
    game.place_of = [](const Team& team, int index) { return team.size - index; };
  });
  known.add("ball-flies-on", &fly_on, &strike_each_team_once);
  known.add("ball-flies-on", &fly_on);
  known.add("track-stops-ball", [](Rules& game) {
    game.stops_ball = [&](Position at) { return game.map[at] != kNothing; };
  });
}

}  // namespace gridwalk::tail_catch
