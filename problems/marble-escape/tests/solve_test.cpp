#include <gridwalk/error.hpp>

#include "marble-escape/rules.hpp"
#include "support.hpp"

namespace gridwalk::marble_escape {
namespace {

std::string refusal_of(std::string_view input) {
  try {
    return find_problem("marble-escape").solve(lines(input));
  } catch (const InputError& error) {
    return fmt::format("{}: {}", error.line(), error.what());
  }
}

TEST(MarbleEscape, BlueServesAsAStopOnALargeBoard) {
  constexpr int kSide = 1000;
  Grid<char> board(kSide, kSide, kWall);
  for (const Position at : Positions(kSide - 2, kSide - 2)) board[at + Position{1, 1}] = kFloor;
  board[{1, 500}] = kBlue;
  board[{1, 600}] = kRed;
  // Left puts blue in the corner and red beside it, above the hole.
  board[{700, 2}] = kHole;
  const Problem& problem = find_problem("marble-escape");
  EXPECT_EQ(problem.solve(problem.write({Input{board}})), "2\n");

  std::swap(board[{700, 2}], board[{700, 3}]);
  EXPECT_EQ(problem.solve(problem.write({Input{board}})), "-1\n");
}

TEST(MarbleEscape, RefusesABoardThatCannotBePlayed) {
  EXPECT_THAT(refusal_of("3 5 / ##### / #RBO. / #####"),
              AllOf(testing::StartsWith("3: "), HasSubstr("column 5: found '.', expected '#'")));
  EXPECT_THAT(refusal_of("4 5 / ##### / #RBO# / #.B.# / #####"),
              AllOf(testing::StartsWith("4: "), HasSubstr("only the one in row 2, column 3")));
  EXPECT_THAT(refusal_of("3 5 / ##### / #RB.# / #####"), HasSubstr("found no 'O'"));
}

}  // namespace
}  // namespace gridwalk::marble_escape
