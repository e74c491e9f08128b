// Codetree, battle-ground: players pace a grid, pick up guns and fight whomever they run into.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::battleground {

inline constexpr int kShortestSide = 2;
inline constexpr int kLongestSide = 20;
inline constexpr int kMostPlayers = 30;
inline constexpr int kMostRounds = 500;
inline constexpr int kMostPower = 100'000;
inline constexpr int kMostSkill = 100;
inline constexpr int kNoGun = 0;
inline constexpr int kNobody = 0;

/// Positions count from 0; the judge's text counts from 1.
struct Player {
  Position at;
  Direction heading = Direction::north;
  int skill = 0;
  int number = 0;  ///< From 1, once the game has begun.
  int gun = kNoGun;
  std::int64_t points = 0;

  int strength() const { return skill + gun; }
};

struct Input {
  Grid<int> guns;
  int rounds = 0;
  std::vector<Player> players;
};

Input read(Reader& in);
void write(const Input& input, Output& out);

/// The powers of the guns on one cell, the greatest last.
using Pile = std::vector<int>;

/// With both players as they went into it.
struct Fight {
  Player winner;
  Player loser;
  Text reason;
};

enum class Phase : std::uint8_t { walk, meet, fight, retreat, spoils };

struct Rules : RulesFor<Input> {
  std::vector<Player> players = input.players;
  Grid<Pile> piles{input.guns.rows(), input.guns.cols()};
  Grid<int> standing{input.guns.rows(), input.guns.cols(), kNobody};
  std::array<int, 4> retreat_turns{0, 1, 2, 3};  ///< Quarters clockwise, in the order tried.
  int round = 0;
  Player mover;  ///< As this turn began.
  Fight fought;

  Clause bounces{run, "a player turns back at the edge"};
  Clause edge_bars{run, "the edge turns a loser aside"};
  Clause player_bars{run, "a third player turns a loser aside"};
  Clause last_way_out{run, "a loser turns three times"};
  Clause piles_up{run, "a gun is left on top of another"};
  Preference<int> victor{run,
                         "fight",
                         {{{"the greater strength", "전투력이 더 높음"},
                           [this](int number) { return -player(number).strength(); }},
                          {{"the greater skill", "초기 능력치가 더 높음"},
                           [this](int number) { return -player(number).skill; }}}};

  Step<int(Position, const Player&)> other_on = [this](Position at, const Player& /*asker*/) {
    return standing[at];
  };
  Step<void(Player&)> advance = [this](Player& one) {
    if (bounces.decides(!standing.contains(step(one.at, one.heading))))
      one.heading = opposite(one.heading);
    one.at = step(one.at, one.heading);
  };
  Step<void(Player&)> drop_gun = [this](Player& one) {
    if (one.gun == kNoGun) return;
    Pile& pile = piles[one.at];
    piles_up.decides(!pile.empty());
    pile.insert(std::upper_bound(pile.begin(), pile.end(), one.gun), one.gun);
    one.gun = kNoGun;
  };
  Step<void(Player&, int)> award = [](Player& winner, int margin) { winner.points += margin; };
  Step<bool(Position, const Player&)> has_room = [this](Position at, const Player& loser) {
    return !edge_bars.decides(!standing.contains(at)) &&
           !player_bars.decides(other_on(at, loser) != kNobody);
  };
  /// There is always room, if only on the cell that the mover has left.
  Step<void(Player&)> retreat = [this](Player& loser) {
    for (const int turns : retreat_turns) {
      const Direction way = clockwise(loser.heading, turns);
      if (!has_room(step(loser.at, way), loser)) continue;
      last_way_out.decides(turns == 3);
      loser.heading = way;
      loser.at = step(loser.at, way);
      return;
    }
  };
  Step<void(Player&)> take_spoils = [this](Player& winner) { rearm(winner); };
  Step<void(Player&, Player&)> fight = [this](Player& comer, Player& holder) {
    const Chosen<int> won = victor.choose({comer.number, holder.number});
    Player& winner = player(won.best);
    Player& loser = player(won.rivals.front());
    fought = {winner, loser, won.reason};
    award(winner, winner.strength() - loser.strength());
    standing[winner.at] = winner.number;
    report(Phase::fight);

    drop_gun(loser);
    retreat(loser);
    settle(loser);
    report(Phase::retreat);

    take_spoils(winner);
    report(Phase::spoils);
  };

  Player& player(int number) { return players[number - 1]; }
  const Player& player(int number) const { return players[number - 1]; }

  void rearm(Player& one) {
    Pile& pile = piles[one.at];
    if (pile.empty() || pile.back() <= one.gun) return;
    const int best = pile.back();
    pile.pop_back();
    drop_gun(one);
    one.gun = best;
  }

  void settle(Player& one) {
    standing[one.at] = one.number;
    rearm(one);
  }

  void take_turn(Player& one) {
    mover = one;
    standing[one.at] = kNobody;
    advance(one);
    const int holder = other_on(one.at, one);
    if (holder == kNobody) {
      settle(one);
      report(Phase::walk);
    } else {
      report(Phase::meet);
      fight(one, player(holder));
    }
  }

  void report(Phase phase) {
    run.step([&] { return draw(phase); });
  }

  void set_up() {
    for (const Position at : piles.positions()) {
      if (input.guns[at] != kNoGun) piles[at].push_back(input.guns[at]);
    }
    int number = 0;
    for (Player& one : players) standing[one.at] = one.number = ++number;
  }

  void print_points() {
    std::vector<std::int64_t> points;
    points.reserve(players.size());
    for (const Player& one : players) points.push_back(one.points);
    run.print_list(points);
  }

  void play() {
    set_up();
    run.board([&] { return board(); });
    run.step([&] { return draw_start(); });
    for (round = 1; round <= input.rounds; ++round) {
      for (Player& one : players) take_turn(one);
      if (round == input.rounds) print_points();
      run.board([&] { return board(); });
      run.step([&] { return draw_round_end(); });
    }
  }

  Frame draw_start() const;
  Frame draw(Phase phase) const;
  Frame draw_round_end() const;
  Board board() const;
};

}  // namespace gridwalk::battleground
