// The parts of the contract that the catalog has too few users of, on a problem made up for them.
#include "problem/contract.hpp"

#include "check/shrink.hpp"
#include "check/suite.hpp"
#include "problem/replay.hpp"
#include "support.hpp"

namespace gridwalk::toy {

/// A list, which may be empty. The answer is the list doubled, then a line about its sum.
struct Input {
  static constexpr CaseList kCases{
      .most = 5, .header_size = 1, .labelled = false, .answer_lines = 2};

  std::vector<int> values;
};

Input read(Reader& in) {
  in.line("N");
  return {in.numbers(in.number({"N", {0, 9}}), {"value", {0, 9}})};
}

void write(const Input& input, Output& out) {
  out.line(std::ssize(input.values));
  out.list(input.values);
}

Text unsafe(const Input& input) {
  return std::count(input.values.begin(), input.values.end(), 7) > 0
             ? Text{"it has a 7", "7이 있습니다"}
             : Text{};
}

struct Rules : RulesFor<Input> {
  Step<int(int)> doubled = [](int value) { return 2 * value; };
  Step<int(int, int)> add = [](int sum, int value) { return sum + value; };

  void play() {
    std::vector<int> values;
    for (const int value : input.values) values.push_back(doubled(value));
    run.step([] { return Frame{}; });
    run.print_list(values);
    run.step([] { return Frame{}; });
    run.print("sum", '=', std::accumulate(values.begin(), values.end(), 0, add));
    run.step([] { return Frame{}; });
  }
};

void families(Families<Input>& suite) {
  suite.random("any", [](Random& random) { return Input{{random.between(6, 8), 9}}; });
}

void smaller(Edits<Input>& edits) {
  for (std::size_t i = 0; i < edits.input().values.size(); ++i)
    edits.add([i](Input& input) { --input.values[i]; });
}

void mistakes(Mistakes<Rules>& known) {
  known.add("triples", [](Rules& rules) { rules.doubled = [](int value) { return 3 * value; }; });
  known.add("keeps-last", [](Rules& rules) { rules.add = [](int, int value) { return value; }; });
  known.add("reversed",
            [](Input& input) { std::reverse(input.values.begin(), input.values.end()); });
}

namespace {

std::string toml_with(std::initializer_list<const char*> ids) {
  std::string toml = "judge = 'BOJ'\nnumber = 1\nseconds = 1\nmegabytes = 1\n";
  const auto words = [&](std::initializer_list<const char*> keys) {
    for (const char* key : keys) toml += fmt::format("{0}.en = 'a'\n{0}.ko = '가'\n", key);
  };
  words({"title", "rules", "input", "output", "limits", "approach"});
  toml += "example = { input = \"1\\n0\\n\\n\", answer = '' }\n";
  for (const char* id : ids) {
    toml += fmt::format("[mistakes.{}]\nseen = 'plausible'\n", id);
    words({"does", "rule", "look"});
  }
  return toml;
}

class Contract : public testing::Test {
 protected:
  const std::string toml = toml_with({"triples", "keeps-last", "reversed"});
  const Problem problem{"toy", toml, define<Rules, read>()};
};

TEST_F(Contract, RulesAloneAnswerLinesOfAnyShapeWithoutLabels) {
  const std::string input = "2\n0\n\n2\n1 3\n";
  EXPECT_EQ(problem.solve(input), "\nsum = 0\n2 6\nsum = 8\n");
  EXPECT_EQ(problem.solve("2\n0\n2\n1 3\n"), problem.solve(input));
  EXPECT_EQ(problem.write(problem.read(input)), input);
  EXPECT_EQ(problem.mistakes().size(), 3U);
}

TEST_F(Contract, AnAnswersLineLeadsToItsCaseAndStep) {
  const Cases cases = problem.read("2\n1\n0\n2\n1 3\n");
  EXPECT_EQ(first_case_failed(problem, cases, problem.mistake("keeps-last").forms.front()), 2);
  for (int line = 0; line < 4; ++line) {
    const Trace trace = replay_to_line(problem, cases, line);
    EXPECT_THAT(trace.title.en, testing::EndsWith(line < 2 ? "case 1" : "case 2"));
    EXPECT_EQ(trace.opening, 1 + line % 2);
  }
}

TEST_F(Contract, MistakesInDifferentStepsPlayTogether) {
  Form all;
  for (const Mistake& mistake : problem.mistakes()) all = all + mistake.forms.front();
  EXPECT_EQ(problem.play_mistake(all, problem.read("1\n2\n1 3\n")).output, "9 3\nsum = 3\n");
}

TEST_F(Contract, UnsafeInputIsOfficialAndAnsweredButNeverMade) {
  const std::string seven = "1\n1\n7\n";
  EXPECT_TRUE(problem.is_official(seven));
  EXPECT_FALSE(problem.is_safe(seven));
  EXPECT_EQ(problem.solve(seven), "14\nsum = 14\n");
  Reader in(seven, {.purpose = ReadFor::validating});
  problem.validate(in);
  EXPECT_EQ(in.findings().notes,
            (std::vector<Remark>{
                {{3, 1},
                 {"case 1: official, but unfair as a test: it has a 7",
                  "케이스 1: 제한 안이지만 채점에 쓰기에는 부당한 입력입니다. 7이 있습니다"}}}));

  const Generator generator(problem);
  for (int index = 0; index < 50; ++index)
    EXPECT_THAT(random_case(generator, 1, index).make(), testing::Not(HasSubstr("7")));
  EXPECT_EQ(shrink(problem, "1\n1\n9\n", [](const std::string&) { return Answer::fails; }),
            "1\n1\n8\n");
}

TEST_F(Contract, CodeAndWordsOfTheMistakesMustMatch) {
  const auto fault = [](const std::string& text) -> std::string {
    try {
      Problem("toy", text, define<Rules, read>()).facts();
    } catch (const std::logic_error& error) {
      return error.what();
    }
    return {};
  };
  EXPECT_EQ(fault(toml_with({"triples", "reversed"})),
            "problems/toy/problem.toml: mistakes.keeps-last is missing");
  EXPECT_THAT(fault(toml_with({"triples", "keeps-last", "reversed", "spare"})),
              HasSubstr("mistakes.spare is not in mistakes.cpp"));
}

TEST_F(Contract, WordsAreParsedOnlyWhenAskedFor) {
  EXPECT_EQ(Problem("toy", "no TOML at all", define<Rules, read>()).solve("1\n1\n4\n"),
            "8\nsum = 8\n");
}

}  // namespace
}  // namespace gridwalk::toy
