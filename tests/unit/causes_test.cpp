// Causes that any problem can have, on programs that are played by functions.
#include "check/checker.hpp"
#include "report/comparison.hpp"
#include "support.hpp"

namespace gridwalk {
namespace {

using Causes = std::vector<std::string>;
using Printer = std::function<std::string(std::string_view input)>;

Finding check_played(const Problem& problem, const std::function<Outcome(std::string_view)>& play) {
  FakeRunner runner(play);
  Progress progress;
  return check(problem, runner, {.random_cases = 60}, progress);
}

Finding check_printed(const Problem& problem, const Printer& print) {
  return check_played(problem, [&](auto input) { return Outcome{.output = print(input)}; });
}

Causes causes_in(const Finding& finding) {
  Causes ids;
  for (const Diagnosis& diagnosis : finding.diagnoses) ids.push_back(diagnosis.mistake->id);
  return ids;
}

/// The answers of a program that makes all of these mistakes.
std::string answers_with(const Problem& problem, const Causes& ids, std::string_view input) {
  Form form;
  for (const std::string& id : ids) form = form + problem.mistake(id).forms.front();
  return problem.play_mistake(form, problem.read(input)).output;
}

/// In `pattern`, A stands for a line of the answer and I for the input, as a printed board.
std::string among_prints(std::string_view pattern, std::string_view answers,
                         std::string_view input) {
  const std::string_view board = input.substr(0, input.rfind('\n', 200) + 1);
  std::string output;
  for (const std::string_view line : lines_of(answers))
    output += replaced(replaced(pattern, "A", line), "I", board);
  return output;
}

TEST(Causes, PrintsAreSetAsideAndWhatIsLeftIsNamed) {
  const std::vector<std::array<std::string, 3>> programs{
      {"dice", "cell-not-cleared", "IA\n"},
      {"dice", "blocked-prints", "at 1 2\nA\n"},
      {"dice", "no-stamp", "A\n7\n"},
      {"dice", "blocked-stops", "top: A\n"},
      {"dragon", "scan-99", "3\n4\nA\n"},
      {"dragon", "no-end", "A\n12\n"},
      {"snake", "second-minus", "N? K? A\n"},
      {"gears", "north-scores", "Ianswer=A\n"},
      {"pipes", "manhole-twice", "I7\nA\n"},
      {"pipes", "visited-kept", "0 1 0 A\n"},
      {"cubing", "strip-reversed", "turned U+\nA\n"}};
  for (const auto& program : programs) {
    const std::string& hidden = program[1];
    const std::string& pattern = program[2];
    SCOPED_TRACE(program[0] + " " + pattern);
    const Problem& problem = find_problem(program[0]);
    const auto check_with = [&](const Causes& ids) {
      return check_printed(problem, [&](auto input) {
        return among_prints(pattern, answers_with(problem, ids, input), input);
      });
    };
    EXPECT_EQ(causes_in(check_with({})), Causes{"debug-output"});
    const Finding finding = check_with({hidden});
    EXPECT_EQ(causes_in(finding), (Causes{hidden, "debug-output"}));
    const Trial& trial = finding.counterexample.value();
    EXPECT_EQ(trial.answers(), answers_with(problem, {hidden}, trial.input));
    EXPECT_EQ(trial.execution.output, among_prints(pattern, trial.answers(), trial.input));
  }
}

TEST(Causes, BugOnNoListIsShrunkBehindPrints) {
  const Problem& dragon = find_problem("dragon");
  const Finding finding = check_printed(dragon, [&](auto input) {
    return std::string(input) + replaced(dragon.solve(input), "6", "5");
  });
  EXPECT_EQ(causes_in(finding), Causes{"debug-output"});
  EXPECT_TRUE(finding.fails_behind_prints && finding.is_unexplained());
  EXPECT_THAT(finding.counterexample.value().expected, HasSubstr("6"));
}

TEST(Causes, PrintThatIsRightByChanceIsNotTakenForTheAnswer) {
  const Problem& dragon = find_problem("dragon");
  const Finding finding =
      check_printed(dragon, [&](auto input) { return "0\n9" + dragon.solve(input); });
  EXPECT_THAT(finding.counterexample.value().answers(), testing::StartsWith("9"));
}

TEST(Causes, WrongAnswersAreNotTakenForPrints) {
  const auto named = [](const char* name, std::string_view from, std::string_view to) {
    const Problem& problem = find_problem(name);
    return causes_in(check_printed(
        problem, [&](auto input) { return replaced(problem.solve(input), from, to); }));
  };
  EXPECT_EQ(named("dragon", "0\n", "None\n"), Causes{});
  EXPECT_EQ(named("dice", "3\n", "undefined\n"), Causes{});
  EXPECT_EQ(named("dice", "3\n", "3\n3\n"), Causes{});
  EXPECT_EQ(named("pipes", " 1\n", " inf\n"), Causes{});
}

TEST(Causes, TwoListedMistakesAreNamedTogether) {
  const std::vector<std::pair<std::string, Causes>> programs{
      {"dice", {"cell-not-cleared", "start-swapped"}},
      {"pipes", {"no-entry-check", "hour-plus"}},
      {"fine-dust", {"five-stays", "purifier-summed"}}};
  for (const auto& [name, ids] : programs) {
    const Problem& problem = find_problem(name);
    const Form both = problem.mistake(ids[0]).forms.front() + problem.mistake(ids[1]).forms.front();
    const Finding finding = check_played(
        problem, [&](auto input) { return problem.play_mistake(both, problem.read(input)); });
    ASSERT_EQ(causes_in(finding), ids);
    EXPECT_TRUE(finding.diagnoses[0].joint && finding.diagnoses[1].joint);
    const Trial& trial = finding.counterexample.value();
    EXPECT_EQ(problem.play_mistake(*finding.diagnoses[0].form, problem.read(trial.input)).output,
              trial.answers());
  }
}

TEST(Causes, ListedMistakeWithAnotherBugIsNoPair) {
  const Problem& pipes = find_problem("pipes");
  const Finding finding = check_printed(pipes, [&](auto input) {
    return replaced(answers_with(pipes, {"no-entry-check"}, input), " 2\n", " 3\n");
  });
  EXPECT_EQ(causes_in(finding), Causes{});
}

// Two mistakes together print 0 for every case too.
TEST(Causes, ConstantAnswerIsNoPair) {
  const Problem& pipes = find_problem("pipes");
  const Finding finding = check_printed(pipes, [&](auto input) {
    std::string zeros;
    for (std::size_t number = 1; number <= pipes.read(input).size(); ++number)
      zeros += fmt::format("#{} 0\n", number);
    return zeros;
  });
  EXPECT_EQ(causes_in(finding), Causes{});
}

TEST(Causes, HangIsShrunkAndNamed) {
  const Problem& dragon = find_problem("dragon");
  const Finding finding = check_played(dragon, [&](auto input) {
    const std::string answer = dragon.solve(input);
    return answer == "0\n" ? Outcome{.output = answer} : Outcome{Outcome::End::abandoned};
  });
  EXPECT_EQ(finding.verdict, Verdict::time_limit);
  EXPECT_EQ(causes_in(finding), Causes{"endless-loop"});
  EXPECT_EQ(words_of(finding.counterexample.value().input).size(), 5U);
}

/// A right program whose time doubles with each of the hours of a pipes case.
class DoublingRunner final : public Runner {
 public:
  explicit DoublingRunner(double least_seconds) : least_seconds_(least_seconds) {}

  Execution run(std::string_view input, Mode mode, int) override {
    const double seconds = least_seconds_ * (1 << to_number<int>(words_of(input)[5]).value());
    const bool brief = mode == Mode::brief || mode == Mode::glance;
    if (seconds > (brief ? 0.4 : 2)) return {.end = Execution::End::out_of_time};
    return {.output = find_problem("pipes").solve(input)};
  }
  Limits limits() const override { return {2, 256}; }

 private:
  double least_seconds_;
};

TEST(Causes, SlowProgramIsNotEndless) {
  for (const auto& [least_seconds, verdict] : {std::pair{1e-6, Verdict::accepted},
                                               {1e-4, Verdict::time_limit},
                                               {0.1, Verdict::time_limit}}) {
    DoublingRunner runner(least_seconds);
    Progress progress;
    const Finding finding = check(find_problem("pipes"), runner, {}, progress);
    EXPECT_EQ(finding.verdict, verdict) << least_seconds;
    EXPECT_EQ(causes_in(finding), Causes{}) << least_seconds;
  }
}

/// A dragon program that never ends from generation 3 on, and is too slow for a hurry at 2.
class SlowThenEndlessRunner final : public Runner {
 public:
  Execution run(std::string_view input, Mode mode, int) override {
    const Lines words = words_of(input);
    int generation = 0;
    for (std::size_t i = 4; i < words.size(); i += 4)
      generation = std::max(generation, to_number<int>(words[i]).value());
    const bool hurried = hurried_ && (mode == Mode::brief || mode == Mode::glance);
    if (generation >= (hurried ? 2 : 3)) return {.end = Execution::End::out_of_time};
    return {.output = find_problem("dragon").solve(input)};
  }
  Limits limits() const override { return {2, 256}; }
  void hurry(bool hurried) override { hurried_ = hurried; }

 private:
  bool hurried_ = false;
};

TEST(Causes, HangIsFoundWhereAHurryTakesSlownessForIt) {
  SlowThenEndlessRunner runner;
  Progress progress;
  const Finding finding = check(find_problem("dragon"), runner, {}, progress);
  EXPECT_EQ(causes_in(finding), Causes{"endless-loop"});
  const Lines words = words_of(finding.counterexample.value().input);
  EXPECT_EQ(words.size(), 5U);
  EXPECT_EQ(words.back(), "3");
}

TEST(Causes, WrongRuleIsNamedByWhereItHangs) {
  const Problem& pinball = find_problem("pinball");
  const Form& form = pinball.mistake("edge-piece-skipped").forms.front();
  const auto play = [&](std::string_view input) {
    return pinball.play_mistake(form, pinball.read(input));
  };
  const std::vector<std::string> inputs = small_inputs(pinball, Generator(pinball), 5);
  const auto endless = std::find_if(inputs.begin(), inputs.end(), [&](const std::string& input) {
    return play(input).end == Outcome::End::abandoned;
  });
  ASSERT_NE(endless, inputs.end());
  FakeRunner runner(play);
  Progress progress;
  const Finding finding =
      check(pinball, runner, {.own_cases = {literal_case("own", *endless)}}, progress);
  EXPECT_EQ(finding.verdict, Verdict::time_limit);
  EXPECT_EQ(causes_in(finding), (Causes{"edge-piece-skipped", "endless-loop"}));
}

TEST(Causes, FilesOfSeveralCases) {
  const Problem& pipes = find_problem("pipes");
  const auto named = [&](const std::function<std::string(const std::string&)>& spoil) {
    return causes_in(check_printed(pipes, [&](auto input) { return spoil(pipes.solve(input)); }));
  };
  EXPECT_EQ(named([](auto& all) { return all.substr(0, all.find('\n')); }),
            Causes{"cases-missing"});
  EXPECT_EQ(named([](auto& all) { return all.substr(0, all.rfind('#')); }),
            Causes{"cases-missing"});
  EXPECT_EQ(named([](auto& all) { return replaced(all, "#2 ", "#2 9"); }),
            Causes{"state-between-cases"});
  // It is the case that gets no answer, not its place.
  EXPECT_EQ(named([](auto& all) {
              const std::size_t one = all.find(" 1\n");
              return one == std::string::npos ? all : all.substr(0, all.rfind('#', one));
            }),
            Causes{});
}

TEST(Comparison, KeepsTheDifferenceOfALongLineInView) {
  Trial trial{.expected = repeated("1 ", 50) + "23\n4\n"};
  trial.execution.output = repeated("1 ", 50) + "24\n";
  const std::vector<Article::Row> cut = comparison_of(trial, true);
  EXPECT_THAT(cut[0].expected, testing::AllOf(testing::StartsWith("…"), testing::EndsWith("23")));
  EXPECT_THAT(cut[0].actual, testing::EndsWith("24"));
  EXPECT_EQ(cut[1].actual, "");
  EXPECT_EQ(comparison_of(trial, false)[0].actual + '\n', trial.execution.output);
}

}  // namespace
}  // namespace gridwalk
