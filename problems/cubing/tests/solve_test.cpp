#include <gridwalk/error.hpp>

#include "problem/generator.hpp"
#include "support.hpp"

namespace gridwalk::cubing {
namespace {

std::string top_after(std::string_view turns, int times) {
  return find_problem("cubing").solve(
      fmt::format("1\n{}\n{}\n", std::ssize(words_of(turns)) * times, repeated(turns, times)));
}

// Two neighbouring faces, turned clockwise in turn, come home after 105 rounds.
TEST(Cubing, LongRunsHaveThePeriodOfARealCube) {
  const std::string white = lines("www / www / www");
  for (const std::string_view round :
       {"R+ U+ ", "U+ F+ ", "F+ D+ ", "D+ L+ ", "L+ B+ ", "B+ R+ "}) {
    EXPECT_EQ(top_after(round, 105 * 20), white) << round;
    EXPECT_NE(top_after(round, 105 * 20 + 1), white) << round;
    EXPECT_EQ(top_after(round, 105 * 20 + 2), top_after(round, 2)) << round;
  }
}

TEST(Cubing, TakesNoTurnsButNotTooMany) {
  EXPECT_EQ(find_problem("cubing").solve(lines("2 / 0 / 1 / R-")),
            lines("www / www / www / wwo / wwo / wwo"));
  EXPECT_THAT([] { find_problem("cubing").solve(lines("1 / 10000001 / U+")); },
              testing::ThrowsMessage<InputError>(HasSubstr("n (turns): found 10000001")));
}

// A diagnosis says which turn is at fault, which is true only if no other form prints the same.
TEST(Cubing, NoTwoFormsOfAMistakePrintTheSame) {
  const Problem& problem = find_problem("cubing");
  const Generator generator(problem);
  Cases cases = problem.read(generator.generate(generator.family("long-scrambles"), 1));
  cases.resize(4);
  std::set<std::string> outputs;
  for (const Mistake& mistake : problem.mistakes()) {
    for (const Form& form : mistake.forms) {
      const Outcome outcome = problem.play_mistake(form, cases);
      EXPECT_TRUE(outputs.insert(outcome.output).second) << mistake.id << ": " << outcome.detail.en;
    }
  }
}

}  // namespace
}  // namespace gridwalk::cubing
