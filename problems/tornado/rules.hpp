// BOJ 20057: a tornado spirals out from the centre and scatters the sand of each cell it enters.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::tornado {

inline constexpr int kLongestSide = 499;
inline constexpr int kMostSand = 1000;

using Desert = Grid<std::uint16_t>;

struct Input {
  Desert sand;  ///< Square, with an odd side.

  Position centre() const { return {sand.rows() / 2, sand.cols() / 2}; }
};

inline Input read(Reader& in) {
  in.line("N");
  const int side = in.number(side_field("N (side|한 변)", {3, kLongestSide}, {1, 9999}));
  if (side % 2 == 0)
    in.refuse(in.place(), Text{"N (side): found {}, expected an odd number",
                               "N (한 변): 홀수가 와야 하는데 {}이 나왔습니다"}
                              .with(side));

  Input input{in.grid<std::uint16_t>(side, side, {"sand|모래", {0, kMostSand}, {0, UINT16_MAX}})};
  if (const Position centre = input.centre(); input.sand[centre] != 0) {
    in.broken_promise(in.place_of(centre),
                      Text{"centre cell ({}, {}): found {}, the judge gives 0",
                           "가운데 칸 ({}, {}): 값이 {}인데, 문제에서는 항상 0입니다"}
                          .with(centre.row + 1, centre.col + 1, input.sand[centre]));
  }
  return input;
}

inline void write(const Input& input, Output& out) {
  out.line(input.sand.rows());
  out.grid(input.sand);
}

void solve(const Input& input, Output& out);

/// A part of the scattered sand, and where it lands from the cell that the tornado has entered.
struct Share {
  int ahead = 0;
  int right = 0;
  int percent = 0;

  constexpr Position offset(Direction heading) const {
    return step(step({}, heading, ahead), clockwise(heading), right);
  }
};

inline constexpr std::array<Share, 9> kShares{{{2, 0, 5},
                                               {1, -1, 10},
                                               {1, 1, 10},
                                               {0, -1, 7},
                                               {0, 1, 7},
                                               {0, -2, 2},
                                               {0, 2, 2},
                                               {-1, -1, 1},
                                               {-1, 1, 1}}};

/// Sand that is blown to one cell, on the board or off it.
struct Drift {
  Position to;
  std::int64_t amount = 0;
};

/// What one move did.
struct Move {
  std::int64_t sand = 0;
  std::array<Drift, kShares.size()> shares;
  Drift rest;
  std::int64_t lost = 0;
};

struct Rules : RulesFor<Input> {
  const int side = input.sand.rows();
  Grid<std::int64_t> sand = Grid<std::int64_t>::from(input.sand);
  Grid<char> passed{side, side};
  Position at = input.centre();
  Direction heading = Direction::west;
  int moves_left = side * side - 1;
  std::int64_t lost = 0;

  Clause rest_lost{run, "the rest of the sand leaves the board"};

  Step<Direction()> inwards = [this] { return counterclockwise(heading); };
  Step<Direction()> pattern_heading = [this] { return heading; };
  Step<std::int64_t(std::int64_t, int)> percent_of = [](std::int64_t whole, int percent) {
    return whole * percent / 100;
  };
  Step<std::int64_t(const Move&)> rest_of = [](const Move& move) {
    std::int64_t rest = move.sand;
    for (const Drift& share : move.shares) rest -= share.amount;
    return rest;
  };
  Step<void(Drift)> pile_up = [this](Drift drift) { sand[drift.to] += drift.amount; };
  Step<void(Drift)> blow_rest = [this](Drift rest) { blow(rest); };

  /// The spiral bends wherever the cell on its inner side has not been passed.
  void advance() {
    passed[at] = 1;
    if (at != input.centre() && passed[step(at, inwards())] == 0) heading = inwards();
    at = step(at, heading);
    --moves_left;
  }

  void blow(Drift drift) {
    if (sand.contains(drift.to)) {
      pile_up(drift);
    } else {
      lost += drift.amount;
    }
  }

  Move scatter() {
    const Direction facing = pattern_heading();
    const std::int64_t lost_before = lost;
    Move move{.sand = std::exchange(sand[at], 0)};
    for (std::size_t i = 0; i < kShares.size(); ++i) {
      move.shares[i] = {at + kShares[i].offset(facing), percent_of(move.sand, kShares[i].percent)};
      blow(move.shares[i]);
    }
    move.rest = {step(at, facing), rest_of(move)};
    rest_lost.decides(move.rest.amount > 0 && !sand.contains(move.rest.to));
    blow_rest(move.rest);
    move.lost = lost - lost_before;
    return move;
  }

  void play() {
    if (moves_left == 0) run.print(lost);
    run.board([&] { return board(); });
    run.step([&] { return draw_start(); });
    while (moves_left > 0) {
      advance();
      const Move move = scatter();
      if (moves_left == 0) run.print(lost);
      run.board([&] { return board(); });
      run.step([&] { return draw(move); });
    }
  }

  Frame draw_start() const;
  Frame draw(const Move& move) const;
  Board board() const;
};

}  // namespace gridwalk::tornado
