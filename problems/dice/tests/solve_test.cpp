#include "dice/rules.hpp"
#include "support.hpp"

namespace gridwalk::dice {
namespace {

TEST(Dice, SolverEqualsReferenceAcrossBatchesAndBuffers) {
  for_all(25, [] {
    Random random(any_seed());
    const int largest = one_of({9, 10, 9999});
    const int rows = any(1, 40);
    Input input{Grid<std::uint16_t>::from(rows, any(1, 200),
                                          [&](Position) { return random.extreme(0, largest); })};
    input.start = random.position(input.map);
    for (int left = any(0, 3) * 32768 + any(0, 5); left > 0; --left)
      input.commands.push_back(random.between(kEast, kSouth));
    const Problem& problem = find_problem("dice");
    const std::string text = problem.write({input});
    RC_ASSERT(problem.write(problem.read(text)) == text);
    RC_ASSERT(solver_agrees(problem, text));
  });
}

TEST(Dice, NumberUnderTheStartStaysUntilTheDieReturns) {
  EXPECT_EQ(find_problem("dice").solve(lines("1 3 0 0 4 / 5 0 0 / 1 2 1 1")), "0\n0\n0\n5\n");
}

}  // namespace
}  // namespace gridwalk::dice
