#include "pipes/rules.hpp"
#include "support.hpp"

namespace gridwalk::pipes {
namespace {

TEST(Pipes, SolverEqualsReferenceAcrossTilesOfEveryShape) {
  for_all(600, [] {
    Random random(any_seed());
    const int rows = any(1, one_of({9, 140}));
    const int cols = any(1, one_of({9, 140}));
    const int crosses = one_of({50, 70, 97, 100});
    Input input{Grid<std::uint8_t>::from(
        rows, cols, [&](Position) { return random.chance(crosses) ? 1 : random.between(0, 7); })};
    input.manhole = random.extreme_position(input.map);
    input.hours = random.pick({random.between(0, 150), rows * cols - 1, rows * cols});
    const Problem& problem = find_problem("pipes");
    RC_ASSERT(solver_agrees(problem, problem.write({input})));
  });
}

TEST(Pipes, InputsPastTheJudgesLimits) {
  const Problem& problem = find_problem("pipes");
  EXPECT_EQ(problem.solve(lines("1 / 1 2 0 0 0 / 3 3")), "#1 0\n");
  EXPECT_EQ(problem.solve(lines("1 / 1 2 0 0 5 / 0 3")), "#1 0\n");
  EXPECT_EQ(problem.solve(lines("1 / 1 2 0 0 100000000000000000000000 / 3 3")), "#1 2\n");
}

}  // namespace
}  // namespace gridwalk::pipes
