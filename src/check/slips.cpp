#include "check/slips.hpp"

#include <algorithm>

#include "check/common_causes.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

using Words = std::vector<std::string_view>;

bool is_lone_integer(const Words& line) { return line.size() == 1 && is_integer(line[0]); }
bool is_labelled(std::string_view expected) { return expected.starts_with('#'); }

Words integers_of(std::string_view text) {
  Words words = words_of(text);
  std::erase_if(words, [](std::string_view word) { return !is_integer(word); });
  return words;
}

std::vector<Words> filled_lines(std::string_view text) {
  std::vector<Words> lines;
  for (const std::string_view line : lines_of(text)) {
    if (!trimmed(line).empty()) lines.push_back(words_of(line));
  }
  return lines;
}

bool prints_nothing(std::string_view, std::string_view actual) { return trimmed(actual).empty(); }

bool lacks_labels(std::string_view expected, std::string_view actual) {
  return is_labelled(expected) && integers_of(expected) == words_of(actual);
}

bool runs_together(std::string_view expected, std::string_view actual) {
  return joined(words_of(expected), "") == joined(words_of(actual), "");
}

bool misspells_labels(std::string_view expected, std::string_view actual) {
  const std::vector<Words> right = filled_lines(expected);
  const std::vector<Words> got = filled_lines(actual);
  const auto same_answer = [](const Words& a, const Words& b) {
    // Numbers in front of a right label are a print that lacks its line break.
    const bool after_print = b.size() > a.size() && std::equal(a.rbegin(), a.rend(), b.rbegin()) &&
                             is_integer(b[b.size() - a.size() - 1]);
    return a.back() == b.back() && !after_print;
  };
  return is_labelled(expected) &&
         std::equal(right.begin(), right.end(), got.begin(), got.end(), same_answer);
}

/// Whether `got` has a few lines before the answers, or one line beside each of them.
bool has_regular_extras(const std::vector<Words>& right, const std::vector<Words>& got) {
  constexpr std::size_t kMostLeading = 3;
  if (got.size() > right.size() && got.size() - right.size() <= kMostLeading &&
      std::equal(right.rbegin(), right.rend(), got.rbegin()))
    return true;
  const auto is_every_other = [&](std::size_t first) {
    for (std::size_t i = 0; i < right.size(); ++i) {
      if (got[2 * i + first] != right[i]) return false;
    }
    return true;
  };
  return got.size() == 2 * right.size() && (is_every_other(0) || is_every_other(1));
}

/// Whether two lines have labels, numbers and words of one length in the same places.
bool have_same_shape(const Words& a, const Words& b) {
  const auto shape = [](std::string_view word) -> std::size_t {
    if (is_integer(word)) return 0;
    return word.starts_with('#') ? SIZE_MAX : word.size();
  };
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [&](auto one, auto other) { return shape(one) == shape(other); });
}

/// Extra lines that look like answers count only in a regular pattern: a wrong rule prints them
/// too.
bool has_debug_output(std::string_view expected, std::string_view actual) {
  const std::vector<Words> right = filled_lines(expected);
  std::vector<Words> got = filled_lines(actual);
  if (!is_labelled(expected) && integers_of(actual) == words_of(expected)) return true;
  if (right.empty()) return std::none_of(got.begin(), got.end(), is_lone_integer);
  if (right.size() == 1 && !got.empty() && (got.back() == right[0] || got.front() == right[0]))
    return true;
  if (has_regular_extras(right, got)) return true;
  std::erase_if(got, [&](const Words& line) {
    return std::none_of(right.begin(), right.end(),
                        [&](const Words& answer) { return have_same_shape(answer, line); });
  });
  return got == right;
}

}  // namespace

const std::vector<Slip>& slips() {
  static const Text label_rule{
      "Each answer is a line like \"#1 5\": '#', the case's number, a space, the answer.",
      "답은 \"#1 5\"처럼 '#', 케이스 번호, 공백, 답 순서로 한 줄씩 출력합니다."};
  static const Text printing{"The line that prints the answer.", "답을 출력하는 줄."};
  static const std::vector<Slip> all{
      {{{Seen::plausible,
         {"It prints nothing.", "아무것도 출력하지 않습니다."},
         {"The answer goes to standard output.", "답은 표준 출력으로 내보내야 합니다."},
         {"A buffer that is never flushed or printed, or a function that is never called.",
          "flush하거나 출력하지 않은 버퍼, 또는 호출하지 않은 함수."}},
        "no-output"},
       prints_nothing},
      {{{Seen::plausible,
         {"The answers are right, but lack their \"#t\" labels.",
          "답은 맞지만 앞에 \"#번호\"가 없습니다."},
         label_rule,
         printing},
        "missing-label"},
       lacks_labels},
      {{{Seen::plausible,
         {"The answers are right, but spaces or line breaks are missing or misplaced.",
          "답은 맞지만 공백이나 줄바꿈이 빠졌거나 잘못 들어갔습니다."},
         {"Each answer has a line of its own, spaced as in the example.",
          "답은 예제와 같은 형식으로 한 줄에 하나씩 출력합니다."},
         printing},
        "no-separator"},
       runs_together},
      {{{Seen::plausible,
         {"The answers are right, but their labels are not.",
          "답은 맞지만 앞에 붙는 케이스 번호의 형식이 틀렸습니다."},
         label_rule,
         printing},
        "label-format"},
       misspells_labels},
      {{{Seen::in_code,
         {"The answers are right, but there is extra output among them.",
          "답은 맞지만 다른 출력이 섞여 있습니다."},
         extra_output().rule,
         extra_output().look},
        extra_output().id},
       has_debug_output},
  };
  return all;
}

}  // namespace gridwalk
