// What every problem must do. A new folder is tested here without a line of test code.
#include <filesystem>
#include <gridwalk/error.hpp>

#include "check/suite.hpp"
#include "os/environment.hpp"
#include "os/file.hpp"
#include "problem/generator.hpp"
#include "support.hpp"
#include "text/errors.hpp"

namespace gridwalk {
namespace {

FOR_EVERY_PROBLEM(Solving);

/// Calls `use` with every edge case and load, and a few inputs of each random family.
template <class Use>
void for_each_generated(const Problem& problem, Use use) {
  const Generator generator(problem);
  for (const auto& family : generator.families()) {
    SCOPED_TRACE(family.name);
    const int count = family.purpose == Purpose::random ? 8 : family.repeats;
    for (int seed = 0; seed < count; ++seed) use(family, generator.generate(family, seed));
  }
}

bool has_english_word(std::string_view text) {
  const auto is_small_letter = [](char c, bool) { return c >= 'a' && c <= 'z'; };
  return std::search_n(text.begin(), text.end(), 3, true, is_small_letter) != text.end();
}

TEST_P(Solving, FactsAreWholeInBothLanguages) { EXPECT_NO_THROW(problem().facts()); }

TEST_P(Solving, ExampleIsOfficialAndHasItsAnswer) {
  const Facts& facts = problem().facts();
  EXPECT_TRUE(problem().is_safe(facts.example));
  EXPECT_EQ(problem().solve(facts.example), facts.example_answer);
  EXPECT_EQ(problem().play_reference(problem().read(facts.example)).output, facts.example_answer);
}

TEST_P(Solving, HasASmallInputWithAnotherAnswerThanTheExample) {
  const auto [example, other] = contrasting_inputs(problem());
  EXPECT_NE(problem().solve(example), problem().solve(other));
}

TEST_P(Solving, IsFoundByNameNumberAndTitle) {
  const Facts& facts = problem().facts();
  std::vector<std::string> aliases{problem().name(), facts.key(),
                                   facts.label(),    facts.title.en,
                                   facts.title.ko,   replaced(facts.title.ko, " ", "")};
  aliases.insert(aliases.end(), facts.other_titles.begin(), facts.other_titles.end());
  for (const std::string& alias : aliases) EXPECT_EQ(&find_problem(alias), &problem()) << alias;
}

TEST_P(Solving, SolverEqualsReferenceOnEveryFamily) {
  for_each_generated(problem(), [](const auto& family, const std::string& input) {
    if (!is_affordable(family.purpose, input)) return;
    ASSERT_TRUE(problem().is_safe(input));
    Cases cases = problem().read(input);
    ASSERT_EQ(problem().write(cases), input);
    if (!problem().has_solver()) return;
    // The cases of a load are alike, and the reference is slow.
    if (family.purpose == Purpose::load && cases.size() > 2) cases.resize(2);
    ASSERT_EQ(problem().solve(problem().write(cases)), problem().play_reference(cases).output)
        << input.substr(0, 2000);
  });
}

TEST_P(Solving, SolverEqualsReferenceOnHundredsOfSmallInputs) {
  ASSERT_EQ(problem().has_solver(), exists(folder_of(problem()) / "solve.cpp"))
      << "declare solve() in rules.hpp";
  if (!problem().has_solver()) GTEST_SKIP() << "tests/cli/test_programs.py holds it to its program";
  constexpr std::size_t kSmall = 1500;
  const Generator generator(problem());
  int left = kSmallTests ? 30 : 400;
  for (int index = 0; left > 0 && index < 4000; ++index) {
    const std::string input = random_case(generator, 2, index).make();
    if (input.size() > kSmall) continue;
    ASSERT_TRUE(solver_agrees(problem(), input)) << input;
    --left;
  }
  EXPECT_EQ(left, 0) << "its random families make too few small inputs";
}

TEST_P(Solving, FixedCasesReachBothEndsOfEveryLimit) {
  std::map<std::string, Findings::Reach> bounds;
  for_each_generated(problem(), [&](const auto& family, const std::string& input) {
    if (family.purpose == Purpose::random) return;
    Reader in(input, {.careful = true});
    problem().validate(in);
    for (const auto& [field, reach] : in.findings().bounds) {
      bounds[field] = {bounds[field].min || reach.min, bounds[field].max || reach.max};
    }
  });
  ASSERT_FALSE(bounds.empty());
  for (const auto& [field, reach] : bounds) {
    EXPECT_TRUE(reach.min) << "no case has the least " << field;
    EXPECT_TRUE(reach.max) << "no case has the greatest " << field;
  }
}

// The two test builds use different compilers, so this also catches draws in an unspecified order.
TEST_P(Solving, GeneratedInputsAreTheSameOnEveryPlatform) {
  std::uint64_t hash = 0;
  for_each_generated(
      problem(), [&](const auto&, const std::string& input) { hash = stable_hash(input, hash); });
  expect_golden(problem(), "families.hash", fmt::format("{:016x}\n", hash));
}

TEST_P(Solving, TypoIsReportedAtItsPlace) {
  const std::string& example = problem().facts().example;
  const std::vector<std::string_view> words = words_of(example);
  for (const std::string_view word : std::span(words).subspan(1)) {
    const auto offset = static_cast<std::size_t>(word.data() - example.data());
    const std::string before = example.substr(0, offset);
    try {
      problem().solve(before + "?x" + example.substr(offset + word.size()));
      FAIL() << "accepted a typo after " << before;
    } catch (const InputError& error) {
      EXPECT_EQ(error.line(), std::count(before.begin(), before.end(), '\n') + 1) << error.what();
      EXPECT_EQ(error.column(), offset - before.rfind('\n')) << error.what();
      EXPECT_THAT(error.what(), HasSubstr("found '?x', expected "));
      const std::string korean = text_of(error).ko;
      EXPECT_FALSE(has_english_word(korean.substr(korean.find("오류"))))
          << "a label lacks its Korean: " << korean;
    }
  }
}

TEST_P(Solving, ExampleInCommentsHasTheSameAnswer) {
  const Facts& facts = problem().facts();
  for (const std::string marker : {"//", "// ", "#", "\t# ", "/// "}) {
    std::string pasted = marker + "반례\r\n";
    for (const std::string_view line : lines_of(facts.example))
      pasted += fmt::format("{}{}\r\n", marker, line);
    EXPECT_EQ(problem().solve(pasted), facts.example_answer) << pasted;
  }
  EXPECT_EQ(problem().solve("// 1 2 3\n# 4 5\n" + facts.example), facts.example_answer);
}

TEST_P(Solving, DamagedInputIsSolvedOrRefusedWithoutOutput) {
  for_all(300, [] {
    std::string input = problem().facts().example;
    for (int count = any(1, 4); count > 0 && !input.empty(); --count) {
      const auto at = static_cast<std::size_t>(any(0, static_cast<int>(input.size()) - 1));
      input.replace(at, any(0, 3),
                    one_of<std::string>(
                        {"", "0", "1", "7", " ", "\n", "-", "-1", "\xff", "\x1a", "99999999999"}));
    }
    Reader in(input);
    Output out;
    try {
      problem().solve(in, out);
    } catch (const InputError&) {
      RC_ASSERT(out.take().empty());
      return;
    }
    // An `||` inside the assertion would evaluate both of its sides.
    if (!in.official()) return;
    RC_ASSERT(out.take() == problem().play_reference(problem().read(input)).output);
  });
}

TEST_P(Solving, ExtraCases) {
  const std::filesystem::path folder = os::environment("GRIDWALK_EXTRA_CASES");
  if (folder.empty() || !exists(folder / problem().name())) GTEST_SKIP() << "no extra cases";
  for (const auto& entry : std::filesystem::directory_iterator(folder / problem().name())) {
    std::filesystem::path path = entry.path();
    if (path.extension() != ".in") continue;
    SCOPED_TRACE(path);
    const std::string input = os::read_file(path);
    EXPECT_TRUE(solver_agrees(problem(), input));
    if (!exists(path.replace_extension(".out"))) continue;
    EXPECT_EQ(words_of(problem().solve(input)), words_of(os::read_file(path)));
  }
}

}  // namespace
}  // namespace gridwalk
