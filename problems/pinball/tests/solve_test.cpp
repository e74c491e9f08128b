#include <gridwalk/error.hpp>

#include "pinball/rules.hpp"
#include "support.hpp"

namespace gridwalk::pinball {
namespace {

/// Half the time each slope faces the centre, which makes loops, and loops that cross themselves.
Board any_board(Random& random, int side) {
  const int blocks = random.pick({5, 30, 60});
  const bool inwards = random.chance(50);
  Board board = Board::from(side, side, [&](Position at) {
    if (!random.chance(blocks)) return 0;
    if (!inwards || random.chance(10)) return random.between(kBlackHole, kSquare);
    if (2 * at.row < side) return 2 * at.col < side ? 2 : 3;
    return 2 * at.col < side ? 1 : 4;
  });
  for (Piece wormhole = kFirstWormhole; wormhole <= kLastWormhole; ++wormhole) {
    const Position one = random.position(board);
    const Position other = random.position(board);
    if (one != other && std::max(board[one], board[other]) < kFirstWormhole)
      board[one] = board[other] = wormhole;
  }
  return board;
}

TEST(Pinball, SolverEqualsReferenceOnBoardsOfAnySize) {
  for_all(1500, [] {
    Random random(any_seed());
    const int side = random.chance(1) ? random.between(101, 120) : random.between(1, 12);
    const Problem& problem = find_problem("pinball");
    RC_ASSERT(solver_agrees(problem, problem.write({Input{any_board(random, side)}})));
  });
}

// Playing every shot here would take 10^12 steps.
TEST(Pinball, SolverIsLinearOnOneWindingCorridor) {
  constexpr int kSide = 1000;
  Board board(kSide, kSide);
  for (int row = 0; row + 1 < kSide; ++row) {
    const bool on_right = row % 2 == 0;
    board[{row, on_right ? kSide - 1 : 0}] = on_right ? 3 : 2;
    board[{row + 1, on_right ? kSide - 1 : 0}] = on_right ? 4 : 1;
  }
  Output out;
  solve({board}, out);
  EXPECT_EQ(out.take(), fmt::format("{}\n", 2 * 2 * (kSide - 1) + 1));
}

TEST(Pinball, InputsPastTheJudgesLimits) {
  const Problem& problem = find_problem("pinball");
  EXPECT_EQ(problem.solve(lines("2 / 1 / 0 / 1 / 5")), "#1 1\n#2 0\n");
  EXPECT_THAT([&] { problem.solve(lines("1 / 2 / 0 6 / 0 0")); },
              testing::ThrowsMessage<InputError>(HasSubstr("wormhole 6: found 1")));
  EXPECT_THROW(problem.solve(lines("1 / 2 / 0 7 / 7 7")), InputError);
}

}  // namespace
}  // namespace gridwalk::pinball
