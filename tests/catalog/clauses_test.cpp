// Random boards seldom reach a rare rule, so the fixed cases must.
#include "check/suite.hpp"
#include "problem/generator.hpp"
#include "support.hpp"

namespace gridwalk {
namespace {

FOR_EVERY_PROBLEM(Clauses);

/// The shortest first.
std::vector<std::string> fixed_inputs(const Problem& problem) {
  const Generator generator(problem);
  std::vector<std::string> inputs;
  for (const TestCase& test : fixed_cases(problem, generator)) inputs.push_back(test.make());
  std::stable_sort(inputs.begin(), inputs.end(),
                   [](const auto& a, const auto& b) { return a.size() < b.size(); });
  return inputs;
}

Coverage coverage_of(const Problem& problem, const std::vector<std::string>& inputs) {
  Coverage coverage;
  for (const std::string& input : inputs) {
    problem.play_reference(problem.read(input), {.coverage = &coverage});
    const auto is_reached = [](const auto& entry) { return entry.second > 0; };
    if (std::all_of(coverage.decisions.begin(), coverage.decisions.end(), is_reached)) break;
  }
  return coverage;
}

TEST_P(Clauses, EachDecidesSomethingInAFixedCase) {
  const Coverage coverage = coverage_of(problem(), fixed_inputs(problem()));
  EXPECT_FALSE(coverage.decisions.empty()) << "its rules declare no Clause and no Preference";
  for (const auto& [clause, count] : coverage.decisions) EXPECT_GT(count, 0) << clause;
}

TEST_P(Clauses, ReversingAnyTieBreakChangesTheAnswerOfAFixedCase) {
  const std::vector<std::string> inputs = fixed_inputs(problem());
  for (const std::string& criterion : coverage_of(problem(), {inputs.front()}).criteria) {
    Coverage coverage{.reversed = criterion};
    EXPECT_TRUE(std::any_of(inputs.begin(), inputs.end(), [&](const std::string& input) {
      const Outcome outcome =
          problem().play_mistake({}, problem().read(input), {.coverage = &coverage});
      return outcome.end == Outcome::End::finished && outcome.output != problem().solve(input);
    })) << criterion;
  }
}

}  // namespace
}  // namespace gridwalk
