#include <set>

#include "dragon/rules.hpp"
#include "support.hpp"

namespace gridwalk::dragon {
namespace {

// Published with Math::PlanePath::DragonCurve.
TEST(Dragon, DistinctPointsMatchThePublishedCounts) {
  Points curve{{0, 0}, {0, 1}};
  for (const std::size_t count : {2, 3, 5, 9, 16, 29, 54, 101, 190, 361, 690}) {
    EXPECT_EQ(std::set(curve.begin(), curve.end()).size(), count);
    add_turned_copy(curve);
  }
}

TEST(Dragon, SolverEqualsReferenceAcrossTiles) {
  for_all(60, [] {
    Random random(any_seed());
    const int centre = one_of({0, 999'999'000, -999'999'000});
    const int reach = any(0, 200);
    Input input;
    for (int count = any(0, 6); count > 0; --count) {
      input.curves.push_back({centre + random.between(-reach, reach),
                              random.between(-reach, reach) - centre, random.between(0, 3),
                              random.between(0, 15)});
    }
    if (any(0, 1) == 1) input.curves.push_back({-centre, centre, 1, 11});
    const Problem& problem = find_problem("dragon");
    RC_ASSERT(solver_agrees(problem, problem.write({input})));
  });
}

TEST(Dragon, HugeCurvesDoNotDependOnWhereOrHowTheyLie) {
  const Curve curve{-77, 31, 0, 32};
  const std::int64_t alone = count_squares({{curve}});
  const auto [first, second] = halves_of(curve);
  EXPECT_EQ(count_squares({{first, second}}), alone);
  EXPECT_EQ(count_squares(
                {{{1'000'000'000, 1'000'000'000, 1, 32}, {-1'000'000'000, -1'000'000'000, 2, 32}}}),
            2 * alone);
}

}  // namespace
}  // namespace gridwalk::dragon
