#include "check/checker.hpp"

#include "support.hpp"

namespace gridwalk {
namespace {

using Ids = std::vector<std::string>;

Finding check_function(const Problem& problem,
                       const std::function<std::string(std::string_view)>& program,
                       const CheckPlan& plan = {.random_cases = 100}) {
  FakeRunner runner([&](std::string_view input) { return Outcome{.output = program(input)}; });
  Progress progress;
  return check(problem, runner, plan, progress);
}

Ids named_in(const Finding& finding) {
  Ids ids;
  for (const Diagnosis& diagnosis : finding.diagnoses) ids.push_back(diagnosis.mistake->id);
  return ids;
}

std::size_t tokens_in(const Finding& finding) {
  return words_of(finding.counterexample.value().input).size();
}

TEST(Checker, AcceptsAnySpacingOfTheRightTokens) {
  const Problem& pipes = find_problem("pipes");
  const Finding finding = check_function(
      pipes, [&](auto input) { return "\n" + replaced(pipes.solve(input), "\n", " \r\n\n"); });
  EXPECT_EQ(finding.verdict, Verdict::accepted);
  EXPECT_EQ(finding.inputs_run, std::ssize(fixed_cases(pipes, Generator(pipes))) + 100);
}

TEST(Checker, JudgesOnlyTheAnswerOfAnUntimedLoad) {
  const Problem& artistry = find_problem("artistry");
  const Generator generator(artistry);
  const std::vector<TestCase> cases = fixed_cases(artistry, generator);
  const auto verdict_if = [&](std::string_view name, const Outcome& there) {
    const auto is_it = [&](const TestCase& test) { return test.name == name; };
    const std::string special = std::find_if(cases.begin(), cases.end(), is_it)->make();
    FakeRunner runner([&](std::string_view input) {
      return input == special ? there : Outcome{.output = artistry.solve(input)};
    });
    Progress progress;
    return check(artistry, runner, {.random_cases = 0, .investigate = false}, progress).verdict;
  };
  const Outcome slow{.end = Outcome::End::abandoned};
  EXPECT_EQ(verdict_if("most-groups", slow), Verdict::accepted);
  EXPECT_EQ(verdict_if("most-groups", {.output = "1"}), Verdict::wrong);
  EXPECT_EQ(verdict_if("combs", slow), Verdict::time_limit);
}

TEST(Checker, OnlyRandomCasesAreLeftOutForLackOfTime) {
  const Problem& pipes = find_problem("pipes");
  const Finding finding = check_function(
      pipes, [&](auto input) { return pipes.solve(input); },
      {.jobs = 2, .random_cases = 100, .time_for_random_cases = std::chrono::seconds(0)});
  EXPECT_EQ(finding.inputs_run, std::ssize(fixed_cases(pipes, Generator(pipes))));
  ASSERT_EQ(finding.advice.size(), 1U);
  EXPECT_THAT(finding.advice[0].text.en, HasSubstr("only 0 of the 100 random"));
}

TEST(Checker, NamesSlipsAmongAnswersThatAreWords) {
  const Problem& cubing = find_problem("cubing");
  const auto named = [&](std::string_view from, std::string_view to) {
    return named_in(check_function(
        cubing, [&](auto input) { return replaced(cubing.solve(input), from, to); }));
  };
  EXPECT_EQ(named("w", "w "), Ids{"no-separator"});
  EXPECT_EQ(named("w\n", "w\nturned U+\n"), Ids{"debug-output"});
  EXPECT_EQ(named("w\n", "w\nwww\n"), Ids{});
}

TEST(Checker, NamesNoMistakeThatAnEdgeCaseRefutes) {
  // It turns left at every turn. So would `turns-swapped`, until the first L.
  const Problem& snake = find_problem("snake");
  const Finding finding =
      check_function(snake, [&](auto input) { return snake.solve(replaced(input, "D", "L")); });
  EXPECT_EQ(finding.verdict, Verdict::wrong);
  EXPECT_EQ(named_in(finding), Ids{});
}

TEST(Checker, NamesSlipsOfPresentation) {
  const Problem& pipes = find_problem("pipes");
  const auto named = [&](const std::function<std::string(const std::string&)>& spoil) {
    return named_in(check_function(pipes, [&](auto input) { return spoil(pipes.solve(input)); }));
  };
  EXPECT_EQ(named([](auto&) { return ""; }), Ids{"no-output"});
  EXPECT_EQ(named([](auto& answer) { return "visiting 1 2\n7\n" + answer; }), Ids{"debug-output"});
  EXPECT_EQ(named([](auto& answer) { return replaced(answer, " ", ": "); }), Ids{"label-format"});
  EXPECT_EQ(named([](auto& answer) { return replaced(answer, " ", ""); }), Ids{"no-separator"});
  EXPECT_EQ(named([](auto& answer) {
              std::string bare;
              for (const std::string_view line : lines_of(answer))
                bare += std::string(words_of(line).back()) + "\n";
              return bare;
            }),
            Ids{"missing-label"});
}

TEST(Checker, BugOnNoListIsShrunkButNotNamed) {
  const Problem& dice = find_problem("dice");
  const Finding finding =
      check_function(dice, [&](auto input) { return replaced(dice.solve(input), "7", "1"); });
  EXPECT_EQ(finding.verdict, Verdict::wrong);
  EXPECT_EQ(named_in(finding), Ids{});
  EXPECT_LE(tokens_in(finding), 14U);
}

TEST(Checker, RuleThatIsOnlyNearlyAKnownOneIsNotNamed) {
  const Problem& dice = find_problem("dice");
  const Form& prints = dice.mistake("blocked-prints").forms.front();
  const Finding finding = check_function(dice, [&](std::string_view input) {
    return input.starts_with("1 ") ? dice.play_mistake(prints, dice.read(input)).output
                                   : dice.solve(input);
  });
  EXPECT_EQ(finding.verdict, Verdict::wrong);
  EXPECT_EQ(named_in(finding), Ids{});
}

TEST(Checker, BugThatNeedsTwoCasesKeepsThem) {
  const Problem& pipes = find_problem("pipes");
  const Finding finding = check_function(
      pipes, [&](auto input) { return replaced(pipes.solve(input), "#2 ", "#2 9"); });
  EXPECT_THAT(finding.counterexample.value().input, testing::StartsWith("2\n5 5 "));
  EXPECT_EQ(tokens_in(finding), 61U);
}

TEST(Checker, SaysWhenOutputChangesFromRunToRun) {
  int runs = 0;
  const Finding finding =
      check_function(find_problem("dragon"), [&](auto) { return std::to_string(--runs); });
  ASSERT_EQ(finding.advice.size(), 1U);
  EXPECT_EQ(finding.advice.front().id, "nondeterministic");
}

TEST(Checker, ResultDoesNotDependOnJobs) {
  const Problem& dragon = find_problem("dragon");
  const auto with_jobs = [&](int jobs) {
    const Finding finding = check_function(
        dragon, [&](auto input) { return replaced(dragon.solve(input), "17", "18"); },
        {.seed = 5, .jobs = jobs, .random_cases = 500});
    return std::tuple(finding.inputs_run, finding.first_failing_case,
                      finding.counterexample.value().input);
  };
  EXPECT_EQ(with_jobs(1), with_jobs(5));
}

/// The tokens of the smallest known input that exposes a mistake, where that is more than the
/// least.
std::size_t smallest_known(const std::string& problem, const std::string& id) {
  const std::map<std::string, std::size_t> known{
      {"cell-not-cleared", 21}, {"zero-wipes-bottom", 14},
      {"in-place", 11},         {"branch-on-bottom", 18},
      {"start-swapped", 10},    {"top-only", 12},
      {"copy-before-turn", 10}, {"stamp-clears-bottom", 14},
      {"no-stamp", 22},         {"swap-always", 13},
      {"slides", 11},           {"west-turns-east", 10},
      {"wrong-roll", 11},       {"blocked-turns", 12},
      {"blocked-stops", 9},     {"array-100", 9},
      {"scan-101", 9},          {"table-urdl", 9},
      {"xy-swapped", 9},        {"y-up", 9},
      {"scan-99", 9},           {"turn-back", 9},
      {"four-edges", 9},        {"per-curve", 9},
      {"visit-count", 13}};
  if (problem == "pipes") return id == "visited-kept" ? 61 : 31;
  const std::size_t least = problem == "dice" ? 7 : 5;
  return known.contains(id) ? known.at(id) : least;
}

TEST(Checker, ShrinksLargeFailuresToNearTheSmallestInFewRuns) {
  std::vector<int> runs;
  for (const auto& [name, family] :
       {std::pair{"dice", "never-blocked"}, {"dragon", "any-size"}, {"pipes", "any-size"}}) {
    const Problem& problem = find_problem(name);
    const Generator generator(problem);
    CheckPlan plan;
    for (int seed = 0; seed < 6; ++seed)
      plan.own_cases.push_back(
          literal_case("large", generator.generate(generator.family(family), seed)));
    for (const Mistake& mistake : affordable_mistakes(problem)) {
      FakeRunner program([&](std::string_view input) {
        return problem.play_mistake(mistake.forms.front(), problem.read(input));
      });
      Progress progress;
      const Finding finding = check(problem, program, plan, progress);
      EXPECT_LE(2 * tokens_in(finding), 3 * smallest_known(name, mistake.id)) << mistake.id;
      runs.push_back(finding.inputs_run);
    }
  }
  std::sort(runs.begin(), runs.end());
  EXPECT_LE(runs[runs.size() / 2], 100);
}

}  // namespace
}  // namespace gridwalk
