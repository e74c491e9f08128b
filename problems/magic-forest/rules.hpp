// Codetree's magical forest: plus-shaped golems pile up, and a spirit climbs down through them.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::magic_forest {

inline constexpr int kShortestSide = 5;
inline constexpr int kLongestSide = 70;
inline constexpr int kMostGolems = 1000;
/// The rows above the forest, which just hold a golem. Positions count from the first of them.
inline constexpr int kSkyRows = 3;

struct Arrival {
  int col = 0;  ///< From 0; the judge's text counts from 1.
  Direction exit = Direction::north;
};

struct Input {
  int rows = 0;
  int cols = 0;
  std::vector<Arrival> arrivals;
};

inline Input read(Reader& in) {
  constexpr Range kSide{kShortestSide, kLongestSide};
  constexpr Range kSolverSide{3, 1000};
  in.line("R C K");
  Input input{in.number(side_field("R (rows|행 수)", kSide, kSolverSide)),
              in.number(side_field("C (columns|열 수)", kSide, kSolverSide))};
  const int golems =
      in.number(Field("K (golems|골렘 수)", {1, kMostGolems}, {0, 1'000'000}).drawn_up_to(2000));
  in.limit({"R x C x K", {0, 100'000'000}}, std::int64_t{input.rows} * input.cols * golems);

  for (int number = 1; number <= golems; ++number) {
    in.line("c d", "golem|골렘", number);
    input.arrivals.push_back({in.number({"c (column|열)", {2, input.cols - 1}}) - 1,
                              kDirections[in.number({"d (exit|출구)", {0, 3}})]});
  }
  return input;
}

inline void write(const Input& input, Output& out) {
  out.line(input.rows, input.cols, std::ssize(input.arrivals));
  for (const Arrival arrival : input.arrivals) out.line(arrival.col + 1, index_of(arrival.exit));
}

/// As the statement counts: the forest starts at row 1.
constexpr int row_number(Position at) { return at.row - kSkyRows + 1; }

constexpr std::array<Position, 5> plus_around(Position centre) {
  return {centre, step(centre, Direction::north), step(centre, Direction::east),
          step(centre, Direction::south), step(centre, Direction::west)};
}

struct Golem {
  int number = 0;
  Position centre;
  Direction exit = Direction::north;
};

/// One row of a fall: straight south, or a roll to the west or east.
struct Move {
  Direction way = Direction::south;
  bool had_choice = false;  ///< It could have rolled to either side.

  bool operator==(const Move&) const = default;
};

struct Rules : RulesFor<Input> {
  /// In both, a cell holds the number of a golem, or 0.
  Grid<int> bodies{kSkyRows + input.rows, input.cols};
  Grid<int> exits = bodies;
  Golem golem;  ///< The latest.
  std::vector<Move> moves;
  Flood reach{{bodies.rows(), bodies.cols(), kUnreached}, {}};  ///< Of the latest spirit.
  int start_row = 1;
  std::int64_t total = 0;

  Clause rolls_in_sky{run, "a golem rolls while it is wholly above the forest"};
  Clause no_room_beside{run, "a golem would fit after a roll, but not on the way"};
  Clause only_arm_out{run, "only the top arm is above the forest"};
  Clause into_later_golem{run, "an exit leads into a golem that came later"};
  Preference<Direction> sides{run, "the side to roll to", {first_in_order("DLRU")}};

  Step<bool(Direction)> can_roll = [this](Direction side) {
    const Position beside = step(golem.centre, side);
    return fits(step(beside, Direction::south)) && !no_room_beside.decides(!fits(beside));
  };
  Step<void(Direction)> turn_exit = [this](Direction side) {
    golem.exit = side == Direction::east ? clockwise(golem.exit) : counterclockwise(golem.exit);
  };
  Step<bool()> sticks_out = [this] {
    only_arm_out.decides(row_number(golem.centre) == 1);
    return row_number(golem.centre) <= 1;
  };
  Step<void()> empty_forest = [this] { bodies = exits = Grid<int>(bodies.rows(), bodies.cols()); };
  Step<void()> settle = [this] {
    for (const Position at : plus_around(golem.centre)) bodies[at] = golem.number;
    exits[step(golem.centre, golem.exit)] = golem.number;
  };
  /// Between neighbouring cells of two golems.
  Step<bool(Position, Position)> can_cross = [this](Position from, Position to) {
    if (exits[from] == 0) return false;
    into_later_golem.decides(bodies[to] > bodies[from]);
    return true;
  };

  bool fits(Position centre) const {
    const auto [row, col] = centre;
    if (row < 1 || row + 1 >= bodies.rows() || col < 1 || col + 1 >= bodies.cols()) return false;
    return bodies[{row + 1, col}] == 0 && bodies[{row, col - 1}] == 0 &&
           bodies[{row, col + 1}] == 0 && bodies[centre] == 0 && bodies[{row - 1, col}] == 0;
  }

  std::optional<Move> next_move() const {
    if (fits(step(golem.centre, Direction::south))) return Move{Direction::south};
    const bool west = can_roll(Direction::west);
    const bool east = can_roll(Direction::east);
    if (west && east)
      return Move{sides.pick(std::array{Direction::west, Direction::east}).best, true};
    if (west || east) return Move{west ? Direction::west : Direction::east};
    return std::nullopt;
  }

  void roll(Direction side) {
    rolls_in_sky.decides(row_number(golem.centre) < 0);
    golem.centre = step(golem.centre, side);
    turn_exit(side);
  }

  void fall(Arrival arrival) {
    golem = {golem.number + 1, {start_row, arrival.col}, arrival.exit};
    moves.clear();
    while (const std::optional<Move> move = next_move()) {
      if (move->way != Direction::south) roll(move->way);
      ++golem.centre.row;
      moves.push_back(*move);
    }
  }

  bool can_walk(Position from, Position to) const {
    return bodies[to] != 0 && (bodies[to] == bodies[from] || can_cross(from, to));
  }

  /// Returns the lowest cell that it reaches.
  Position walk_spirit() {
    reach.search_again(golem.centre,
                       [this](Position from, Position to) { return can_walk(from, to); });
    Position lowest = golem.centre;
    for (const Position at : reach.reached) {
      if (at.row > lowest.row) lowest = at;
    }
    return lowest;
  }

  void play() {
    run.board([&] { return board(); });
    run.step([&] { return draw_start(); });
    for (const Arrival arrival : input.arrivals) {
      fall(arrival);
      run.step([&] { return draw_fall(arrival); });
      if (sticks_out()) {
        empty_forest();
        run.board([&] { return board(); });
        run.step([&] { return draw_emptied(); });
      } else {
        settle();
        const Position lowest = walk_spirit();
        total += row_number(lowest);
        run.board([&] { return board(); });
        run.step([&] { return draw_walk(lowest); });
      }
    }
    run.print(total);
    run.step([&] { return draw_end(); });
  }

  Frame draw_start() const;
  Frame draw_fall(Arrival arrival) const;
  Frame draw_emptied() const;
  Frame draw_walk(Position lowest) const;
  Frame draw_end() const;
  Board board() const;
};

}  // namespace gridwalk::magic_forest
