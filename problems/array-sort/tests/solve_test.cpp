#include "array-sort/rules.hpp"
#include "support.hpp"

namespace gridwalk::array_sort {
namespace {

/// No 3 x 3 start is known to come near the cut, so this starts larger. Its first row becomes
/// 1 1 2 1 ... `count` 1, and the target is where `wanted` then stands.
Input with_distinct_values(int count, int wanted) {
  const auto value = [](Position at) { return at.row == 0 ? at.col + 1 : 1; };
  return {{0, 2 * (wanted - 1)}, wanted, Grid<int>::from(count, count, value)};
}

TEST(ArraySort, CutsALineAt100AndCallsThatUnsafe) {
  const Problem& problem = find_problem("array-sort");
  EXPECT_EQ(problem.play_reference({with_distinct_values(51, 50)}).output, "1\n");
  EXPECT_EQ(problem.play_reference({with_distinct_values(51, 51)}).output, "-1\n");
  EXPECT_THAT(unsafe(with_distinct_values(51, 50)).en, HasSubstr("past 100"));
  EXPECT_EQ(unsafe(with_distinct_values(50, 50)).en, "");
}

TEST(ArraySort, TakesValuesAndTargetsPastTheLimits) {
  const Problem& problem = find_problem("array-sort");
  // The first row becomes 7 1 1000000 2.
  EXPECT_EQ(problem.solve(lines("1 3 1000000 / 1000000 1000000 7 / 1 1 1 / 1 1 1")), "1\n");
  EXPECT_EQ(problem.solve(lines("1000000 1000000 1 / 1 2 3 / 4 5 6 / 7 8 9")), "-1\n");
}

}  // namespace
}  // namespace gridwalk::array_sort
