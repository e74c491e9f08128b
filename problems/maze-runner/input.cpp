#include "maze-runner/rules.hpp"

namespace gridwalk::maze_runner {
namespace {

Position read_empty_cell(Reader& in, const Grid<int>& walls, const Text& whose) {
  const Position at = in.position(walls.positions(), 1);
  if (walls[at] > 0) {
    in.broken_promise(in.place(), Text{"{}: ({}, {}) is a wall, expected an empty cell",
                                       "{}: ({}, {}) 칸은 벽인데, 빈칸이어야 합니다"}
                                      .with(whose, at.row + 1, at.col + 1));
  }
  return at;
}

}  // namespace

Input read(Reader& in) {
  in.line("N M K");
  const int side = in.number({"N (side|한 변)", {kShortestSide, kLongestSide}, {2, 100}});
  const int runners = in.number({"M (runners|참가자 수)", {1, kMostRunners}, {1, 1000}});
  const int seconds =
      in.number(Field("K (seconds|시간)", {1, kMostSeconds}, {0, 100'000}).drawn_up_to(1000));
  // Each second may try every square around the exit on every runner.
  in.limit({"N^3 x M x K", {0, 10 * kBillion}},
           std::int64_t{side} * side * side * runners * seconds);

  Input input{in.grid<int>(side, side, {"cell|칸", {0, kStrongestWall}}), seconds};
  for (int number = 1; number <= runners; ++number) {
    in.line("r c", "runner|참가자", number);
    input.runners.push_back(
        read_empty_cell(in, input.walls, Text{"runner {}", "{}번째 참가자"}.with(number)));
  }

  in.line("r c");
  input.exit = read_empty_cell(in, input.walls, {"exit", "출구"});
  if (std::count(input.runners.begin(), input.runners.end(), input.exit) > 0) {
    in.refuse(in.place(), Text{"exit: found a runner on ({}, {}), expected a cell without one",
                               "출구: ({}, {}) 칸에 참가자가 있는데, 아무도 없는 칸이어야 합니다"}
                              .with(input.exit.row + 1, input.exit.col + 1));
  }
  return input;
}

void write(const Input& input, Output& out) {
  out.line(input.walls.rows(), std::ssize(input.runners), input.seconds);
  out.grid(input.walls);
  for (const Position at : input.runners) out.line(at.row + 1, at.col + 1);
  out.line(input.exit.row + 1, input.exit.col + 1);
}

}  // namespace gridwalk::maze_runner
