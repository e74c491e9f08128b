// BOJ 23288: a die steers itself over a map and scores the regions that it lands on.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::dice_2 {

inline constexpr int kLongestSide = 20;
inline constexpr int kMostMoves = 1000;

struct Input {
  Grid<std::uint8_t> map;
  int moves = 0;
};

inline Input read(Reader& in) {
  constexpr Range kSolverSide{2, 5000};
  constexpr Field kMoves{"K (moves|이동 수)", {1, kMostMoves}, {0, 100'000'000}};
  in.line("N M K");
  const int rows = in.number(side_field("N (rows|행 수)", {2, kLongestSide}, kSolverSide));
  const int cols = in.number(side_field("M (columns|열 수)", {2, kLongestSide}, kSolverSide));
  const int moves = in.number(kMoves.drawn_up_to(10'000));
  return {in.grid<std::uint8_t>(rows, cols, {"cell|칸", {1, 9}, {0, 255}}), moves};
}

inline void write(const Input& input, Output& out) {
  out.line(input.map.rows(), input.map.cols(), input.moves);
  out.grid(input.map);
}

inline void write_for_codetree(const Input& input, Output& out) {
  if (input.map.rows() != input.map.cols()) return;
  out.line(input.map.rows(), input.moves);
  out.grid(input.map);
}

void solve(const Input& input, Output& out);

/// What one move did.
struct Move {
  bool bounced = false;
  Direction direction = Direction::east;
  std::vector<Position> region;
  std::int64_t points = 0;
  int face = 0;  ///< The one that was compared with the cell.
};

struct Rules : RulesFor<Input> {
  Die die{.top = 1, .bottom = 6, .north = 2, .south = 5, .east = 3, .west = 4};
  Position at;
  Direction heading = Direction::east;
  std::int64_t score = 0;

  Clause at_edge{run, "the die bounces off an edge"};
  Clause level{run, "the face equals the cell"};

  Step<void()> bounce = [this] {
    heading = opposite(heading);
    roll(heading);
  };
  Step<std::vector<Position>()> find_region = [this] {
    const auto is_equal = [this](Position, Position to) { return input.map[to] == input.map[at]; };
    return flood(input.map, {at}, is_equal).reached;
  };
  Step<std::int64_t(std::int64_t)> points_for = [this](std::int64_t cells) {
    return input.map[at] * cells;
  };
  Step<int()> face_to_compare = [this] { return die.bottom; };
  Step<void(int, int)> turn = [this](int face, int cell) {
    if (level.decides(face == cell)) return;
    heading = face > cell ? clockwise(heading) : counterclockwise(heading);
  };

  void roll(Direction direction) {
    at = step(at, direction);
    die.roll(direction);
  }

  Move make_move() {
    Move move{.bounced = at_edge.decides(!input.map.contains(step(at, heading)))};
    move.direction = move.bounced ? opposite(heading) : heading;
    if (move.bounced) {
      bounce();
    } else {
      roll(heading);
    }

    move.region = find_region();
    move.points = points_for(std::ssize(move.region));
    score += move.points;

    move.face = face_to_compare();
    turn(move.face, input.map[at]);
    return move;
  }

  void play() {
    if (input.moves == 0) run.print(score);
    run.step([&] { return draw_start(); });
    for (int number = 1; number <= input.moves; ++number) {
      const Move move = make_move();
      if (number == input.moves) run.print(score);
      run.step([&] { return draw(move); });
    }
  }

  Frame draw_start() const;
  Frame draw(const Move& move) const;
};

}  // namespace gridwalk::dice_2
