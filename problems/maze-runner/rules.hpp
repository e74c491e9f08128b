// Codetree, maze-runner: runners make for the exit while squares of the maze turn around it.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::maze_runner {

inline constexpr int kShortestSide = 4;
inline constexpr int kLongestSide = 10;
inline constexpr int kMostRunners = 10;
inline constexpr int kMostSeconds = 100;
inline constexpr int kStrongestWall = 9;

/// Positions count from 0; the judge's text counts from 1.
struct Input {
  Grid<int> walls;  ///< Their strengths, and 0 for an empty cell.
  int seconds = 0;
  std::vector<Position> runners;
  Position exit;
};

Input read(Reader& in);
void write(const Input& input, Output& out);

inline bool is_vertical(Direction way) {
  return way == Direction::north || way == Direction::south;
}

struct Move {
  Position from;
  std::optional<Direction> way;  ///< None for a runner who stays.
};

struct Square {
  Rectangle area;           ///< Empty if a wrong rule finds none.
  Chosen<Position> corner;  ///< How it won among those of its size.
};

struct Rules : RulesFor<Input> {
  Grid<int> walls = input.walls;
  std::vector<Position> runners = input.runners;  ///< Those still in the maze.
  Position exit = input.exit;
  int second = 0;
  int steps = 0;
  int quarters = 1;  ///< Of a clockwise turn.

  Clause sidesteps{run, "a wall bars the vertical step, so the horizontal one is taken"};
  Clause stays{run, "walls bar every step that leads nearer"};
  Clause all_out{run, "the last runner leaves, so nothing turns"};
  Clause whole_maze{run, "no square short of the whole maze will do"};
  Clause crumbles{run, "a wall loses the last of its strength"};
  Preference<Direction> best_way{
      run, "step", {{{"the vertical step", "상하 이동"}, [](Direction way) {
                       return is_vertical(way) ? 0 : 1;
                     }}}};
  Preference<Position> best_corner{run, "square", {smaller_row(), smaller_column()}};

  Step<std::optional<Direction>(Position)> way_from =
      [this](Position from) -> std::optional<Direction> {
    std::vector<Direction> ways = ways_nearer(from);
    const bool vertical_barred = ways.size() == 2 && is_barred(from, ways.front());
    std::erase_if(ways, [&](Direction way) { return is_barred(from, way); });
    if (stays.decides(ways.empty())) return std::nullopt;
    sidesteps.decides(vertical_barred);
    return best_way.choose(std::move(ways)).best;
  };
  /// The step onto the exit counts like any other.
  Step<void(Position)> count_step_to = [this](Position) { ++steps; };
  Step<bool(const Rectangle&)> finds_runner_in = [this](const Rectangle& area) {
    return runners_in(area) > 0;
  };
  Step<Square()> choose_square = [this] {
    for (int side = 2; side <= walls.rows(); ++side) {
      std::vector<Position> corners = corners_of_size(side);
      if (corners.empty()) continue;
      whole_maze.decides(side == walls.rows());
      const Chosen<Position> corner = best_corner.choose(std::move(corners));
      return Square{{corner.best, side, side}, corner};
    }
    return Square{};
  };
  Step<void(const Rectangle&)> carry_runners = [this](const Rectangle& area) {
    for (Position& at : runners) at = area.turned(at, quarters);
  };
  Step<bool()> ends_before_turn = [this] { return all_out.decides(runners.empty()); };
  Step<bool()> goes_on = [this] { return second < input.seconds; };

  /// Walls aside, and the vertical one first. None of them can lead out of the maze.
  std::vector<Direction> ways_nearer(Position from) const {
    std::vector<Direction> ways;
    for (const Direction way : in_order("UDLR")) {
      if (manhattan(step(from, way), exit) < manhattan(from, exit)) ways.push_back(way);
    }
    return ways;
  }

  bool is_barred(Position from, Direction way) const { return walls[step(from, way)] > 0; }

  int runners_in(const Rectangle& area) const {
    int inside = 0;
    for (const Position at : runners) inside += area.contains(at) ? 1 : 0;
    return inside;
  }

  /// Of the squares in the maze that hold the exit and a runner.
  std::vector<Position> corners_of_size(int side) const {
    std::vector<Position> corners;
    for (const Position offset : Positions(side, side)) {
      const Rectangle area{exit - offset, side, side};
      if (area.fits(walls.positions()) && finds_runner_in(area)) corners.push_back(area.corner);
    }
    return corners;
  }

  std::vector<Move> move_runners() {
    std::vector<Move> moves;
    for (Position& at : runners) {
      const std::optional<Direction> way = way_from(at);
      moves.push_back({at, way});
      if (!way) continue;
      at = step(at, *way);
      count_step_to(at);
    }
    std::erase(runners, exit);
    return moves;
  }

  void turn(const Rectangle& area) {
    walls = with_turned(walls, area, quarters);
    for (const Position at : area.cells()) {
      crumbles.decides(walls[at] == 1);
      if (walls[at] > 0) --walls[at];
    }
    exit = area.turned(exit, quarters);
    carry_runners(area);
  }

  void play() {
    run.board([&] { return board(); });
    run.step([&] { return draw_start(); });
    while (goes_on()) {
      ++second;
      const int steps_before = steps;
      const std::vector<Move> moves = move_runners();
      run.step([&] { return draw_moves(moves, steps - steps_before); });
      if (ends_before_turn()) break;

      const Square square = choose_square();
      const std::vector<Position> runners_before = runners;
      turn(square.area);
      run.board([&] { return board(); });
      run.step([&] { return draw_turn(square, runners_before); });
    }
    run.print(steps);
    run.print(exit.row + 1, exit.col + 1);
    run.step([&] { return draw_end(); });
  }

  Frame draw_start() const;
  Frame draw_moves(const std::vector<Move>& moves, int steps_counted) const;
  Frame draw_turn(const Square& square, const std::vector<Position>& runners_before) const;
  Frame draw_end() const;
  Board board() const;
};

}  // namespace gridwalk::maze_runner
