#include <gridwalk/error.hpp>

#include "fine-dust/rules.hpp"
#include "support.hpp"

namespace gridwalk::fine_dust {
namespace {

TEST(FineDust, SolverEqualsReferencePastTheJudgesLimits) {
  for_all(120, [] {
    Random random(any_seed());
    const int rows = random.extreme(4, 70);
    const int cols = random.extreme(2, 70);
    const int most = random.pick({9, 1000, 1'000'000'000});
    Input input{Grid<int>::from(rows, cols, [&](Position) { return random.extreme(0, most); }),
                any(0, 12)};
    const int upper = random.extreme(1, rows - 3);
    input.room[{upper, 0}] = input.room[{upper + 1, 0}] = kPurifier;
    const Problem& problem = find_problem("fine-dust");
    RC_ASSERT(solver_agrees(problem, problem.write({input})));
  });
}

TEST(FineDust, RefusesAMisplacedPurifierAndTooMuchWork) {
  const auto refuses = [](std::string_view input, const char* why) {
    EXPECT_THAT([&] { find_problem("fine-dust").solve(lines(input)); },
                testing::ThrowsMessage<InputError>(HasSubstr(why)));
  };
  refuses("4 2 1 / 0 0 / -1 0 / 0 0 / 0 0", "found 1 cell of -1");
  refuses("4 2 1 / 0 0 / 0 -1 / 0 -1 / 0 0", "one cell above the other");
  refuses("4 2 1 / -1 0 / -1 0 / 0 0 / 0 0", "room for both loops");
  refuses("2000 2000 501", "R x C x T");
}

}  // namespace
}  // namespace gridwalk::fine_dust
