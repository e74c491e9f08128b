// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "marble-escape/rules.hpp"

namespace gridwalk::marble_escape {
namespace {

Position inner_cell(Random& random, const Grid<char>& board) {
  return Position{1, 1} + random.position(Positions(board.rows() - 2, board.cols() - 2));
}

Input scattered(Random& random, int shortest_side, int longest_side) {
  const int rows = random.extreme(shortest_side, longest_side);
  const int cols =
      random.extreme(rows == 3 ? 5 : shortest_side + (rows == 4 ? 1 : 0), longest_side);
  const int walls = random.pick({0, 15, 30});
  Grid<char> board(rows, cols, kWall);
  for (const Position at : Positions(rows - 2, cols - 2)) {
    if (!random.chance(walls)) board[at + Position{1, 1}] = kFloor;
  }
  for (const char letter : {kRed, kBlue, kHole}) {
    Position at = inner_cell(random, board);
    while (board[at] != kWall && board[at] != kFloor) at = inner_cell(random, board);
    board[at] = letter;
  }
  return {std::move(board)};
}

/// The fewest tilts that win, looking just past the cap; 0 if there is no such win.
int tilts_needed(const Input& input) {
  Run run;
  Rules game{{input, run}};
  game.most_tilts = kMostTilts + 2;
  return game.shortest_win().value_or(Attempt{}).tilts;
}

/// A scattered board is won in a tilt or two, or never. This exchanges cells, and keeps each
/// exchange that does not shorten the win.
Input winding(Random& random, int shortest_side, int longest_side, int exchanges) {
  Input input = scattered(random, shortest_side, longest_side);
  for (int best = 0; exchanges > 0; --exchanges) {
    char& one = input.board[inner_cell(random, input.board)];
    char& other = input.board[inner_cell(random, input.board)];
    if (one == other) continue;
    std::swap(one, other);
    const int tilts = tilts_needed(input);
    if (tilts < best) std::swap(one, other);
    best = std::max(best, tilts);
  }
  return input;
}

}  // namespace

void families(Families<Input>& suite) {
  suite.edge("one-row", "3 5  ##### #BRO# #####");
  suite.edge("one-column", "5 3  ### #B# #O# #R# ###");
  suite.edge("blue-leads-in", "3 5  ##### #OBR# #####");
  suite.edge("nothing-moves", "3 7  ####### #R#B#O# #######");
  suite.edge("rolls-across-the-hole", "10 3  ### #R# #.# #.# #.# #.# #O# #.# #B# ###");
  suite.edge("wins-in-9", "5 6  ###### ###.O# #B#.## #R...# ######");
  suite.edge("wins-in-10", "6 5  ##### #OBR# ###.# #...# ##.## #####");
  suite.edge("wins-in-11", "5 7  ####### ####.## #OB#..# ##R..## #######");
  suite.edge("wins-in-12", "5 7  ####### #R#.### #B..#O# ###...# #######");
  suite.edge("positions-end-at-8", "4 7  ####### ##.##O# #R.B.## #######");
  suite.edge("positions-end-at-9", "4 7  ####### #.R..## #B#.#O# #######");
  suite.edge("positions-end-at-10", "4 7  ####### #B#.#O# #R...## #######");
  suite.edge("positions-end-at-11", "5 6  ###### #.##O# #B#.## #R...# ######");
  suite.edge("largest-wins-in-10",
             "10 10  ########## #.#.O#.#.# #...#....# ##...#...# ##.#....##"
             "       #.#.#.B.R# #...#.##.# ##......## #....#...# ##########");
  suite.edge("largest-wins-in-11",
             "10 10  ########## #.##...#.# #..#..#..# ##..#...## #O#....#.#"
             "       #..#...#.# ##..B#R..# #.#.....## #...#....# ##########");
  suite.edge(
      "winding", [](Random& random) { return winding(random, 5, 7, 60); }, 16);
  suite.edge(
      "largest-winding", [](Random& random) { return winding(random, 10, 10, 60); }, 4);
  suite.load("most-positions",
             "10 10  ########## #.O#.#...# ###.#...## #.#...#..# #..#...#.#"
             "       ##...#B..# #.#....R## #...#....# #.##..#..# ##########");
  suite.load("longest-rolls",
             "10 10  ########## #R.......# #........# #........# #...O....#"
             "       #........# #........# #........# #.......B# ##########");
  suite.random("tiny", [](Random& random) { return scattered(random, 3, 5); });
  suite.random("small-winding", [](Random& random) { return winding(random, 5, 6, 30); });
  suite.random("any-size", [](Random& random) { return scattered(random, 3, kLongestSide); });
  suite.random("large-winding", [](Random& random) { return winding(random, 7, 10, 30); });
}

void smaller(Edits<Input>& edits) {
  edits.crop(&Input::board);
  // Starting one tilt later leaves a part of the board unused, to be walled up and cut off.
  for (const Direction direction : kDirections) {
    edits.add([=](Input& input) {
      Run run;
      const Rules game{{input, run}};
      const Marbles to = game.tilt(game.start, direction);
      input.board[game.start.red] = input.board[game.start.blue] = kFloor;
      input.board[to.red] = kRed;
      input.board[to.blue] = kBlue;
    });
  }
  edits.flatten(&Input::board, kWall,
                [](const Input& input, Position at) { return input.board[at] == kFloor; });
}

}  // namespace gridwalk::marble_escape
