#include "report/negative_remainder.hpp"

#include <algorithm>

#include "check/crash_report.hpp"
#include "report/quoting.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

constexpr std::string_view kNameLetters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.[]";

/// The lines of a source in the C family, without spaces or comments.
std::vector<std::string> bare_lines(std::string_view source) {
  std::vector<std::string> lines;
  bool in_comment = false;
  for (const std::string_view line : lines_of(source)) {
    std::string& bare = lines.emplace_back();
    for (std::size_t i = 0; i < line.size(); ++i) {
      const std::string_view two = line.substr(i, 2);
      if (!in_comment && two == "//") break;
      if (two == (in_comment ? "*/" : "/*")) {
        in_comment = !in_comment;
        ++i;
      } else if (!in_comment && line[i] != ' ' && line[i] != '\t') {
        bare += line[i];
      }
    }
  }
  return lines;
}

std::string_view name_at_end(std::string_view text) {
  return text.substr(text.find_last_not_of(kNameLetters) + 1);
}

/// One `% 4` or `% 8`: the sizes of a table of directions, and of a gear.
struct Remainder {
  int line = 0;
  int divisor = 0;
  std::string operand;  ///< Without its brackets.
  bool mended = false;  ///< Something nearby deals with a negative result.

  /// "d-1", with nothing added to keep it above 0.
  bool subtracts_constant() const {
    const std::size_t minus = operand.find('-');
    if (operand.starts_with("--")) return true;
    return minus != std::string::npos && minus > 0 && !to_number<int>(operand.substr(0, minus)) &&
           to_number<int>(operand.substr(minus + 1));
  }
  bool is_lifted() const {
    return contains_any(operand, {fmt::format("+{}", divisor), fmt::format("{}+", divisor)}) ||
           (!contains(operand, "-") && to_number<int>(operand.substr(operand.rfind('+') + 1)));
  }
};

std::string_view operand_before(std::string_view text) {
  if (!text.ends_with(')')) {
    const std::size_t size = name_at_end(text).size();
    const bool decremented = text.substr(0, text.size() - size).ends_with("--");
    return text.substr(text.size() - size - (decremented ? 2 : 0));
  }
  int depth = 0;
  for (std::size_t i = text.size(); i-- > 0;) {
    depth += text[i] == ')' ? 1 : 0;
    if (text[i] == '(' && --depth == 0) return text.substr(i + 1, text.size() - i - 2);
  }
  return {};
}

std::vector<Remainder> remainders_in(std::string_view source) {
  constexpr std::size_t kNearby = 3;
  const std::vector<std::string> lines = bare_lines(source);
  std::vector<Remainder> found;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::string_view line = lines[index];
    for (std::size_t at = line.find('%'); at != std::string_view::npos;
         at = line.find('%', at + 1)) {
      std::string_view after = line.substr(at + 1);
      if (after.starts_with('=')) after.remove_prefix(1);
      const std::string_view divisor =
          after.substr(0, after.find_first_not_of(kNameLetters.substr(0, 63)));
      if (divisor != "4" && divisor != "8") continue;
      const std::string_view operand = operand_before(line.substr(0, at));
      const std::string name(operand.substr(0, operand.find_first_not_of(kNameLetters)));
      std::string near;
      for (std::size_t i = index - std::min(index, kNearby);
           i < std::min(lines.size(), index + kNearby + 1); ++i)
        near += lines[i];
      const std::string_view before = line.substr(0, at);
      const std::string target(name_at_end(before.substr(0, before.rfind('='))));
      const bool mended = after.substr(1).starts_with('+') || after.substr(1).starts_with(")+") ||
                          contains_any(near, {name + "<0", name + "==0", name + ">0", name + "==-1",
                                              target + "<0", target + "==-1"});
      found.push_back(
          {static_cast<int>(index) + 1, divisor[0] - '0', std::string(operand), mended});
    }
  }
  return found;
}

/// Whether it was stopped at a small negative index into a table of this size.
bool indexes_below_zero(const std::optional<Trial>& trial, int size) {
  if (!trial) return false;
  const std::string& errors = trial->execution.errors;
  const std::int64_t index = reported_index(errors).value_or(0);
  return index < 0 && index > -size &&
         contains_any(errors, {fmt::format("for length {}\n", size), fmt::format(" [{}]", size)});
}

}  // namespace

std::optional<Advice> negative_remainder(const CheckResult& result) {
  const Finding& finding = result.finding;
  const std::optional<SourceLanguage> language = result.program.language;
  if (!language || language == SourceLanguage::python) return std::nullopt;
  if (!finding.is_unexplained() && !finding.has("endless-loop")) return std::nullopt;

  // The source alone can show "(d - 1) % 4". For "(d + turn) % 4" it takes a negative index.
  std::vector<Remainder> suspects = remainders_in(result.program.source);
  std::erase_if(suspects, [&](const Remainder& each) {
    const bool seen = indexes_below_zero(finding.counterexample, each.divisor) ||
                      indexes_below_zero(finding.sanitizer_stop, each.divisor);
    return each.mended || !(each.subtracts_constant() || (seen && !each.is_lifted()));
  });
  if (suspects.empty()) return std::nullopt;
  const auto plain = std::find_if(suspects.begin(), suspects.end(),
                                  [](const Remainder& each) { return each.subtracts_constant(); });
  const Remainder& remainder = plain == suspects.end() ? suspects.front() : *plain;
  return Advice{
      "negative-remainder",
      Text{
          "In this language `%` keeps the sign: (0 - 1) % {0} is -1, not {1}, so a direction or an index can go negative. Add {0} before taking the remainder. {2}",
          "이 언어의 `%`는 부호를 유지합니다. (0 - 1) % {0}의 값은 {1} 대신 -1이어서 방향이나 인덱스가 음수가 될 수 있습니다. 나머지를 구하기 전에 {0}만큼 더하세요. {2}"}
          .with(remainder.divisor, remainder.divisor - 1,
                source_line(result.program, remainder.line))};
}

}  // namespace gridwalk
