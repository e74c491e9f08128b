// Inputs that attack a solution, and ways to simplify one that has broken it.
//
// The usual solution plays every shot, so its time is the empty cells times the length of a game.
// One corridor that winds through a large empty board is official, yet 50 of them take even C++
// far past the limit. So a large board here has short games or few empty cells, or comes alone.
#include "pinball/rules.hpp"

namespace gridwalk::pinball {
namespace {

Board blocks(Random& random, int side, int percent) {
  return Board::from(side, side, [&](Position) {
    return random.chance(percent) ? random.between(1, kSquare) : kEmpty;
  });
}

/// Puts holes on distinct cells, often at the edges.
Input with_holes(Random& random, Board board, int pairs, int black_holes) {
  std::vector<Piece> wormholes{6, 7, 8, 9, 10};
  random.shuffle(wormholes);
  wormholes.resize(pairs);
  std::vector<Piece> holes = wormholes;
  holes.insert(holes.end(), wormholes.begin(), wormholes.end());
  holes.insert(holes.end(), black_holes, kBlackHole);
  for (const Piece hole : holes) {
    Position at = random.extreme_position(board);
    while (board[at] == kBlackHole || board[at] >= kFirstWormhole) at = random.position(board);
    board[at] = hole;
  }
  return {std::move(board)};
}

Input with_any_holes(Random& random, Board board) {
  const int pairs = random.extreme(0, 5);
  return with_holes(random, std::move(board), pairs, random.extreme(0, kMostBlackHoles));
}

auto scattered(int longest_side) {
  return [longest_side](Random& random) {
    const int side = random.extreme(kShortestSide, longest_side);
    return with_any_holes(random, blocks(random, side, random.pick({10, 30, 50, 80})));
  };
}

/// The block that turns a ball from one heading to another.
Piece turning(Direction before, Direction after) {
  for (Piece block = 1; block <= kSquare; ++block) {
    if (deflected(block, before) == after) return block;
  }
  return kEmpty;
}

/// Random blocks send most balls straight back. This lays slopes in the way of one ball instead,
/// which makes long games, loops, and tracks that cross themselves.
Input guided(Random& random) {
  const int side = random.between(kShortestSide, 9);
  Board board = with_any_holes(random, Board(side, side, kSquare)).board;
  Ball ball{random.position(board), random.direction()};
  for (int move = 0; move < 4 * side * side && board.contains(ball.at); ++move) {
    Piece& piece = board[ball.at];
    if (piece == kSquare) {
      const Direction after = clockwise(ball.heading, random.pick({0, 1, 3}));
      const bool stays = board.contains(step(ball.at, after));
      piece = turning(ball.heading, stays ? after : clockwise(after));
    }
    if (piece >= kFirstWormhole) {
      const std::vector<Position> pair = board.find_all(piece);
      ball.at = pair[0] + pair[1] - ball.at;
    } else if (piece > kEmpty) {
      ball.heading = deflected(piece, ball.heading);
    }
    ball.at = step(ball.at, ball.heading);
  }
  return {std::move(board)};
}

/// One track of nearly every cell, zigzagging along two rows at a time: a score near 20,000.
Input longest_game() {
  using enum Direction;
  Board board(kLongestSide, kLongestSide, kSquare);
  Ball ball{{0, 0}, south};
  const auto lead = [&](Direction heading) {
    board[ball.at] = turning(ball.heading, heading);
    ball = {step(ball.at, heading), heading};
  };
  for (int band = 0; band < kLongestSide / 2; ++band) {
    const Direction along = band % 2 == 0 ? east : west;
    for (int teeth = 0; teeth < kLongestSide / 2 - 1; ++teeth) {
      for (const Direction heading : {south, along, north, along}) lead(heading);
    }
    lead(south);
    lead(south);
  }
  return {std::move(board)};
}

/// The largest board, solid but for one small board in a corner, where the answer is decided.
auto in_corner(Position corner) {
  return [corner](Random& random) {
    const Board small = with_holes(random, blocks(random, kShortestSide, 40), 2, 1).board;
    Board board(kLongestSide, kLongestSide, kSquare);
    for (const Position at : small.positions()) board[corner + at] = small[at];
    return Input{std::move(board)};
  };
}

/// The only start is a corner of the largest board, and its best shot needs the opposite one.
Input only_start(Position start, Direction heading) {
  Board board(kLongestSide, kLongestSide, kSquare);
  const Position across = Position{kLongestSide - 1, kLongestSide - 1} - start;
  board[start] = kEmpty;
  board[step(start, heading)] = board[step(across, opposite(heading))] = kLastWormhole;
  board[across] = turning(heading, clockwise(heading));
  return {std::move(board)};
}

Input crowded(Random& random) {
  return with_holes(random, blocks(random, kLongestSide, 55), 5, kMostBlackHoles);
}

}  // namespace

void families(Families<Input>& suite) {
  constexpr int kLast = kLongestSide - 1;
  constexpr int kFar = kLongestSide - kShortestSide;
  suite.edge("empty", Input{Board(kShortestSide, kShortestSide)});
  // Early, because skipping an edge piece elsewhere tends to end in a timeout, which names nothing.
  suite.edge("slope-at-the-wall", "5  5 5 5 5 5  5 5 5 5 5  5 5 5 5 5  0 0 3 -1 5  5 5 1 3 5");
  suite.edge("no-score", "5  5 5 5 5 5  5 5 -1 5 5  5 -1 0 -1 5  5 5 -1 5 5  5 5 5 5 5");
  suite.edge("only-the-wall-scores", "5  5 -1 0 -1 5  5 5 -1 5 5  5 5 5 5 5  5 5 5 5 5  5 5 5 5 5");
  suite.edge("scores-then-black-hole",
             "5  5 5 5 5 5  5 -1 5 5 5  -1 0 3 5 5  5 -1 1 -1 5  5 5 5 5 5");
  suite.edge("loop", "5  2 0 0 0 3  0 5 5 5 0  0 5 5 5 0  0 5 5 5 0  1 0 0 0 4");
  suite.edge("back-from-the-side", "5  5 5 5 5 5  5 5 2 3 5  5 5 0 4 5  5 5 5 5 5  5 5 5 5 5");
  suite.edge("wormholes-in-one-row", "5  5 5 5 5 5  0 6 5 6 3  5 5 5 5 5  5 5 5 5 5  5 5 5 5 5");
  suite.edge("wormholes-in-one-column", "5  5 0 5 5 5  5 7 5 5 5  5 5 5 5 5  5 7 5 5 5  5 1 5 5 5");
  suite.edge("wormhole-loop", "5  5 5 5 5 5  5 5 5 5 5  8 0 0 0 8  5 5 5 5 5  5 5 5 5 5");
  suite.edge("every-wormhole", "5  0 6 5 6 7  5 7 8 5 5  8 9 5 9 10  5 5 5 10 3  5 5 5 5 5");
  suite.edge("guided", guided, 12);
  suite.edge("scattered", scattered(7), 12);
  suite.edge("from-top-left", only_start({0, 0}, Direction::east));
  suite.edge("from-top-right", only_start({0, kLast}, Direction::south));
  suite.edge("from-bottom-right", only_start({kLast, kLast}, Direction::west));
  suite.edge("from-bottom-left", only_start({kLast, 0}, Direction::north));
  suite.edge("top-right-corner", in_corner({0, kFar}), 3);
  suite.edge("bottom-left-corner", in_corner({kFar, 0}), 3);
  suite.edge("bottom-right-corner", in_corner({kFar, kFar}), 3);
  suite.edge("largest-empty", Input{Board(kLongestSide, kLongestSide)});
  suite.edge("longest-game", longest_game());
  suite.random("tiny", scattered(kShortestSide));
  suite.random("small", scattered(8));
  suite.random("long-tracks", guided);
  suite.random("medium", scattered(18));
  suite.load("crowded", crowded);
}

void smaller(Edits<Input>& edits) {
  edits.crop_square(&Input::board);
  // Wormholes go in pairs, and flatten() leaves negative cells alone.
  for (const Piece hole : std::initializer_list<Piece>{6, 7, 8, 9, 10, kBlackHole}) {
    edits.add([hole](Input& input) {
      const std::span<Piece> cells = input.board.cells();
      std::replace(cells.begin(), cells.end(), hole, kEmpty);
    });
  }
  edits.flatten(&Input::board, kEmpty,
                [](const Input& input, Position at) { return input.board[at] <= kSquare; });
  // A track keeps its turns when an empty row and an empty column go.
  const int side = edits.input().board.rows();
  constexpr int kLongestSideCutAnywhere = 18;
  if (side > kLongestSideCutAnywhere) return;
  for (const Position at : Positions(side, side)) {
    edits.add([at](Input& input) {
      input.board =
          Cut{false, {at.col, 1}}.applied_to(Cut{true, {at.row, 1}}.applied_to(input.board));
    });
  }
}

}  // namespace gridwalk::pinball
