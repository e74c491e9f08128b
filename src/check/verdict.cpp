#include "check/verdict.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "text/strings.hpp"

namespace gridwalk {

std::string_view code_of(Verdict verdict) {
  constexpr std::array kCodes{"AC", "WA", "TLE", "MLE", "OLE", "RTE", "CE"};
  return kCodes[static_cast<int>(verdict)];
}

Text name_of(Verdict verdict) {
  const std::array<Text, 7> names{{{"accepted", "맞았습니다"},
                                   {"wrong answer", "틀렸습니다"},
                                   {"time limit exceeded", "시간 초과"},
                                   {"memory limit exceeded", "메모리 초과"},
                                   {"output limit exceeded", "출력 초과"},
                                   {"runtime error", "런타임 에러"},
                                   {"compile error", "컴파일 에러"}}};
  return names[static_cast<int>(verdict)];
}

std::optional<std::size_t> first_difference(std::string_view expected, std::string_view actual) {
  for (std::size_t shared = 0;; ++shared) {
    const std::string_view word = take_word(expected);
    if (word != take_word(actual)) return shared;
    if (word.empty()) return std::nullopt;
  }
}

bool is_case_label(std::string_view word) {
  return word.starts_with('#') && is_integer(word.substr(1));
}

Lines answer_lines(std::string_view text) {
  Lines lines = lines_of(text);
  std::erase_if(lines, [](std::string_view line) { return trimmed(line).empty(); });
  return lines;
}

bool same_lines(std::string_view a, std::string_view b) {
  const auto filled = [](std::string_view text) {
    return lines_of(text.substr(0, text.find_last_not_of(" \t\r\n") + 1));
  };
  const std::vector<std::string_view> left = filled(a);
  const std::vector<std::string_view> right = filled(b);
  return std::equal(left.begin(), left.end(), right.begin(), right.end(), same_tokens);
}

Verdict judge(const Execution& execution, std::string_view expected) {
  switch (execution.end) {
    case Execution::End::crashed: return Verdict::crash;
    case Execution::End::out_of_time: return Verdict::time_limit;
    case Execution::End::out_of_memory: return Verdict::memory_limit;
    case Execution::End::flooded: return Verdict::output_limit;
    case Execution::End::finished: break;
  }
  return same_tokens(expected, execution.output) ? Verdict::accepted : Verdict::wrong;
}

}  // namespace gridwalk
