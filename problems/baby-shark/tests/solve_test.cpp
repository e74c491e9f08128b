#include <gridwalk/error.hpp>

#include "baby-shark/rules.hpp"
#include "support.hpp"

namespace gridwalk::baby_shark {
namespace {

TEST(BabyShark, SolverEqualsReferenceOnWiderSeasWithBiggerFish) {
  for_all(120, [] {
    Random random(any_seed());
    const int side = any(1, one_of({8, 32}));
    const int stocked = one_of({10, 40, 90});
    Input input{Sea::from(
        side, side, [&](Position) { return random.chance(stocked) ? random.extreme(1, 8) : 0; })};
    input.sea[random.extreme_position(input.sea)] = kShark;
    const Problem& problem = find_problem("baby-shark");
    RC_ASSERT(solver_agrees(problem, problem.write({input})));
  });
}

TEST(BabyShark, HugeSharkStaysInTheSea) {
  // From a corner it sweeps the rows to and fro, a fish a second, and passes size 255.
  Input input{Sea(300, 300, 1)};
  input.sea[{0, 0}] = kShark;
  const Problem& problem = find_problem("baby-shark");
  EXPECT_EQ(problem.solve(problem.write({input})), fmt::format("{}\n", 300 * 300 - 1));
}

TEST(BabyShark, NeedsExactlyOneShark) {
  const Problem& problem = find_problem("baby-shark");
  EXPECT_THROW(problem.solve(lines("2 / 0 1 / 1 0")), InputError);
  EXPECT_THROW(problem.solve(lines("2 / 9 1 / 1 9")), InputError);
}

TEST(BabyShark, OversizedFishIsSolvedButNotOfficial) {
  const Problem& problem = find_problem("baby-shark");
  EXPECT_EQ(problem.solve(lines("2 / 9 7 / 0 1")), "2\n");
  EXPECT_FALSE(problem.is_official(lines("2 / 9 7 / 0 1")));
}

}  // namespace
}  // namespace gridwalk::baby_shark
