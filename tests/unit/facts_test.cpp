#include "problem/facts.hpp"

#include "support.hpp"

namespace gridwalk {
namespace {

constexpr std::string_view kToml = R"(judge = "Codetree"
slug = "two-words"
title = { en = "Title", ko = "제목" }
other_titles = ["다른 제목"]
seconds = 0.25
python_seconds = 1.5
megabytes = 80
rules = { en = "Rules.", ko = "규칙." }
input = { en = "Input.", ko = "입력." }
output = { en = "Output.", ko = "출력." }
limits = { en = "1 <= N", ko = "1 <= N" }
approach = { en = "Idea.", ko = "풀이." }
example = { input = "1\n", answer = "2\n" }
[mistakes.first]
seen = "in code"
does = { en = "Does.", ko = "합니다." }
rule = { en = "Rule.", ko = "규칙." }
look = { en = "Look.", ko = "보세요." }
[mistakes.second]
seen = "plausible"
does = { en = "Also.", ko = "또." }
rule.like = "first"
look.like = "first"
)";

TEST(Facts, AJudgeMayHaveSlugsAndFractionsOfASecond) {
  const Facts facts = parse_facts(kToml, "x.toml");
  EXPECT_EQ(facts.label(), "Codetree two-words");
  EXPECT_THAT(facts.link(), testing::EndsWith("/problems/two-words/description"));
  EXPECT_EQ(facts.stated.base, (Limits{0.25, 80}));
  EXPECT_EQ(facts.other_titles, std::vector<std::string>{"다른 제목"});
  EXPECT_EQ(facts.mistakes.at("second").rule, (Text{"Rule.", "규칙."}));
}

TEST(Facts, ALinkHasThePageIdWhereThereIsOne) {
  Facts facts = parse_facts(kToml, "x.toml");
  facts.judge = Judge::swea;
  facts.page_id = "AV5x";
  EXPECT_THAT(facts.link(), testing::EndsWith("problemDetail.do?contestProbId=AV5x"));
}

TEST(Facts, TwinsShareWordsAndKeepTheirOwnNouns) {
  const std::string toml = R"(twins = "pair"
nouns.wheel = { en = "magnet", ko = "자석" }
)" + std::string(kToml) + R"([mistakes.stuck]
seen = "in a report"
[shared.stuck]
does = { en = "A {wheel} sticks.", ko = "{wheel}가 멈춥니다." }
rule.like = "first"
look.like = "first"
[shared.loose]
does.like = "stuck"
rule.like = "first"
look.like = "first"
)";
  const Facts facts = parse_facts(toml, "x.toml");
  EXPECT_EQ(facts.mistakes.at("stuck").seen, Seen::in_report);
  EXPECT_EQ(facts.mistakes.at("loose").seen, Seen::plausible);
  EXPECT_EQ(facts.mistakes.at("loose").does, (Text{"A magnet sticks.", "자석이 멈춥니다."}));
  EXPECT_THAT([&] { parse_facts(replaced(toml, "A {wheel}", "A {weel}"), "x.toml"); },
              testing::ThrowsMessage<std::logic_error>(HasSubstr("shared.stuck.does has a noun")));
}

TEST(Facts, AFaultNamesItsKey) {
  const std::vector<std::array<std::string, 3>> table{
      {"megabytes = 80\n", "", "megabytes is missing"},
      {"slug =", "number =", "slug is missing"},
      {"seconds = 0.25", "seconds = \"1\"", "seconds has the wrong type"},
      {"python_seconds", "pyton_seconds", "pyton_seconds is unknown"},
      {", ko = \"입력.\"", "", "input.ko is missing"},
      {"\"보세요.\"", "\"Look.\"", "mistakes.first.look.ko is not in Korean"},
      {"\"Idea.\"", "\"풀이.\"", "approach.en is not in English"},
      {"rule.like = \"first\"", "rule.like = \"third\"", "mistakes.third.rule.en is missing"},
      {"in code", "often", "mistakes.first.seen must be"},
      {"Codetree", "Other", "judge must be"},
      {"= 80", "=", "line 7"}};
  for (const auto& row : table) {
    EXPECT_THAT([&] { parse_facts(replaced(kToml, row[0], row[1]), "x.toml"); },
                testing::ThrowsMessage<std::logic_error>(HasSubstr("x.toml: " + row[2])));
  }
}

TEST(Allowance, FollowsTheJudgeUnlessThePageSaysOtherwise) {
  using enum SourceLanguage;
  const auto seconds = [](Judge judge, const StatedLimits& stated) {
    std::vector<double> each;
    for (const SourceLanguage language : {cpp, java, python, javascript})
      each.push_back(allowance_for(judge, stated, language).limits.seconds);
    each.push_back(allowance_for(judge, stated, python).pypy_seconds);
    return each;
  };
  using Seconds = std::vector<double>;
  EXPECT_EQ(seconds(Judge::boj, {{2, 512}}), (Seconds{2, 5, 8, 8, 8}));
  EXPECT_EQ(seconds(Judge::boj, {{0.5, 512}, false}), Seconds(5, 0.5));
  EXPECT_EQ(seconds(Judge::boj, {{0.25, 512}, false, 1, 1.5, 0.5}),
            (Seconds{0.25, 1, 1.5, 0.25, 0.5}));
  EXPECT_EQ(seconds(Judge::swea, {.base = {3, 256}, .python_seconds = 15}),
            (Seconds{3, 3, 15, 15, 15}));

  const StatedLimits codetree{.base = {1, 80}, .python_seconds = 2};
  EXPECT_EQ(seconds(Judge::codetree, codetree), (Seconds{1, 3, 2, 5, 2}));
  EXPECT_TRUE(allowance_for(Judge::codetree, codetree, java).assumed);
  EXPECT_FALSE(allowance_for(Judge::codetree, codetree, python).assumed);
  EXPECT_EQ(allowance_for(Judge::boj, {{2, 512}}, java).limits.megabytes, 1040);
}

}  // namespace
}  // namespace gridwalk
