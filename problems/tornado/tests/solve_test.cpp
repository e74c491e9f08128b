#include <gridwalk/error.hpp>

#include "support.hpp"
#include "tornado/rules.hpp"

namespace gridwalk::tornado {
namespace {

TEST(Tornado, SolverEqualsReferenceOnDeeperSandWithAnyCentre) {
  for_all(200, [] {
    Random random(any_seed());
    const int side = 2 * any(0, one_of({3, 25})) + 1;
    const int most = one_of({20, kMostSand, int{UINT16_MAX}});
    const Input input{Desert::from(side, side, [&](Position) { return random.extreme(0, most); })};
    const Problem& problem = find_problem("tornado");
    RC_ASSERT(solver_agrees(problem, problem.write({input})));
  });
}

TEST(Tornado, SolverEqualsReferenceOnAWiderBoard) {
  const Problem& problem = find_problem("tornado");
  EXPECT_TRUE(solver_agrees(problem, problem.write({Input{Desert(601, 601, UINT16_MAX)}})));
}

TEST(Tornado, NeedsACentreButNotABareOne) {
  const Problem& problem = find_problem("tornado");
  EXPECT_THROW(problem.solve(lines("2 / 0 0 / 0 0")), InputError);
  const std::string sandy_centre = lines("3 / 0 0 0 / 0 500 0 / 0 0 0");
  EXPECT_EQ(problem.solve(sandy_centre), "0\n");
  EXPECT_FALSE(problem.is_official(sandy_centre));
}

}  // namespace
}  // namespace gridwalk::tornado
