// Each example, in the forms that people save it in.
#include "transcript.hpp"

namespace gridwalk {
namespace {

std::string utf16(std::string_view ascii, bool big_endian) {
  std::string wide = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char c : ascii) wide += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return wide;
}

FOR_EVERY_PROBLEM(SavedFiles);

TEST_P(SavedFiles, GiveTheCleanAnswerInSilence) {
  const std::string& clean = problem().facts().example;
  std::vector<std::string> variants{clean.substr(0, clean.size() - 1),
                                    "\uFEFF" + clean,
                                    "\n\n  " + clean,
                                    clean + "\x1a",
                                    clean.substr(0, clean.size() - 1) + "\x1a\r\n",
                                    utf16(clean, false),
                                    utf16(clean, true),
                                    replaced(replaced(clean, "1", "１"), "0", "０"),
                                    replaced(clean, "1", "\xA3\xB1")};
  for (const char* end : {"\r\n", "\r", "\n\n", " \n ", " ", ",,,\r\n", ";;\n"})
    variants.push_back(replaced(clean, "\n", end));
  for (const char* gap : {"  ", "\t", ",", "; ", "\u00A0", "\u3000", "\u200B", "\xA1\xA1"})
    variants.push_back(replaced(clean, " ", gap));
  for (const std::string& variant : variants) {
    EXPECT_EQ(transcript(problem().name(), variant), problem().facts().example_answer) << variant;
    EXPECT_EQ(transcript(problem().name(), Reader(std::make_unique<DrippingSource>(variant, 1))),
              problem().facts().example_answer)
        << variant;
  }
}

TEST_P(SavedFiles, TitlesAndFencesGetOneNote) {
  const Facts& facts = problem().facts();
  const auto note = [&](std::string_view title) {
    return fmt::format("{}1:1: note: skipped 1 line above the data, starting '{}'\n",
                       facts.example_answer, title);
  };
  EXPECT_EQ(transcript(problem().name(), "예제 입력 1\n" + facts.example), note("예제 입력 1"));
  EXPECT_EQ(transcript(problem().name(), "\xBF\xB9\xC1\xA6 1\r\n" + facts.example), note("예제 1"));
  EXPECT_EQ(transcript(problem().name(), "```text\n" + facts.example + "```\n"), note("```text"));
}

}  // namespace
}  // namespace gridwalk
