#include <gridwalk/error.hpp>

#include "laboratory/rules.hpp"
#include "support.hpp"

namespace gridwalk::laboratory {
namespace {

TEST(Laboratory, SolverEqualsReferenceOnAnyShapeAndNumberOfViruses) {
  for_all(150, [] {
    Random random(any_seed());
    const int short_side = any(1, 4);
    const int long_side = any(3, 22 / short_side);
    const int walls = random.pick({0, 15, 35});
    const int viruses = random.pick({0, 8, 20, 50});
    Map map = random.chance(50) ? Map(short_side, long_side) : Map(long_side, short_side);
    for (std::uint8_t& cell : map.cells()) {
      if (random.chance(walls)) cell = kWall;
      if (random.chance(viruses)) cell = kVirus;
    }
    while (map.count(kEmpty) < kNewWalls) map[random.position(map)] = kEmpty;
    const Problem& problem = find_problem("laboratory");
    RC_ASSERT(solver_agrees(problem, problem.write({Input{map}})));
  });
}

TEST(Laboratory, ClosesThreeDoorsOfALargeMap) {
  Map map(13, 13);
  for (int col = 0; col < map.cols(); ++col) map[{4, col}] = col % 5 == 1 ? kEmpty : kWall;
  map[{1, 3}] = map[{1, 9}] = kVirus;
  const Problem& problem = find_problem("laboratory");
  // Walls on the near side of the doors save the doorways too.
  EXPECT_EQ(problem.solve(problem.write({Input{map}})), fmt::format("{}\n", 8 * 13 + 3));
}

TEST(Laboratory, RefusesTooFewEmptyCells) {
  EXPECT_THAT([] { find_problem("laboratory").solve(lines("1 4 / 2 0 0 2")); },
              testing::ThrowsMessage<InputError>(HasSubstr("empty cells: found 2")));
}

}  // namespace
}  // namespace gridwalk::laboratory
