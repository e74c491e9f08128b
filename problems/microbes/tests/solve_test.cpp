#include <gridwalk/error.hpp>

#include "microbes/rules.hpp"
#include "support.hpp"

namespace gridwalk::microbes {
namespace {

TEST(Microbes, SolverEqualsReferenceWithTiesAndSharedStarts) {
  for_all(400, [] {
    Random random(any_seed());
    Input input{any(3, one_of({8, 130})), any(0, 150)};
    const int largest = one_of({3, 1'000'000'000});
    for (int left = any(0, 80); left > 0; --left) {
      input.colonies.push_back(
          {{random.between(1, input.side - 2), random.between(1, input.side - 2)},
           random.extreme(1, largest),
           random.direction()});
    }
    const Problem& problem = find_problem("microbes");
    RC_ASSERT(solver_agrees(problem, problem.write({input})));
  });
}

TEST(Microbes, TieIsReportedEvenBelowTheLargestAndOnlyOnceItHappens) {
  const Problem& problem = find_problem("microbes");
  const std::string colonies = " 5 / 1 3 4 2 / 3 1 4 4 / 3 5 9 3 / 5 1 1 2 / 5 5 1 2";
  EXPECT_TRUE(problem.is_official(lines("1 / 7 1" + colonies)));
  const std::string tied = lines("1 / 7 2" + colonies);
  Reader in(tied);
  problem.validate(in);
  ASSERT_EQ(in.findings().violations.size(), 1U);
  EXPECT_THAT(in.findings().violations[0].text.en,
              HasSubstr("hour 2: two colonies of 4 meet at (3, 3)"));
}

TEST(Microbes, ManyLoneColoniesOnTheLargestBoard) {
  constexpr int kCases = 1000;
  std::string input = fmt::format("{}\n", kCases);
  std::string answers;
  for (int number = 1; number <= kCases; ++number) {
    // Each starts a row lower and heads down, so only the last ten reach the rim in time.
    input += fmt::format("2000 10 1\n{} 7 {} 2\n", 998 + number, number);
    answers += fmt::format("#{} {}\n", number, number > kCases - 10 ? number / 2 : number);
  }
  EXPECT_EQ(find_problem("microbes").solve(input), answers);
}

// Colonies on different cells collide in the solver's hash table, and must not merge for that.
TEST(Microbes, SolverEqualsReferenceOnANearlyEmptyBoard) {
  for_all(5, [] {
    Random random(any_seed());
    const int side = any(400, 2000);
    // Long enough for the heading of a merged colony to decide whether it is halved.
    Input input{side, side / 2};
    for (int meeting = 0; meeting < 100; ++meeting) {
      const Position at{random.between(21, side - 22), random.between(21, side - 22)};
      const int distance = random.between(1, 20);
      for (const Direction heading : kDirections)
        input.colonies.push_back({step(at, heading, -distance), random.between(1, 99), heading});
    }
    random.shuffle(input.colonies);
    const Problem& problem = find_problem("microbes");
    RC_ASSERT(solver_agrees(problem, problem.write({input})));
  });
}

TEST(Microbes, InputsPastTheJudgesLimits) {
  const Problem& problem = find_problem("microbes");
  // Up wins the tie, and reaches the rim in time to be halved.
  EXPECT_EQ(problem.solve(lines("1 / 7 3 2 / 1 2 4 2 / 3 2 4 1")), "#1 4\n");
  EXPECT_EQ(problem.solve(lines("1 / 2000 200000000 1 / 1 1 1000000000 4")), "#1 0\n");
  EXPECT_THROW(problem.solve(lines("1 / 5 100000001 2 / 1 1 1 1 / 2 2 1 1")), InputError);
  EXPECT_THROW(problem.solve(lines("1 / 5 1 1 / 0 1 1 1")), InputError);
}

}  // namespace
}  // namespace gridwalk::microbes
