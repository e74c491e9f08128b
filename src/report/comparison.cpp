#include "report/comparison.hpp"

#include <algorithm>

#include "report/quoting.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

constexpr int kCellWidth = 40;

/// Where `line` first differs from `other`, word by word, in bytes.
std::size_t place_of_difference(std::string_view line, std::string_view other) {
  for (std::string_view rest = line;;) {
    const std::string_view word = take_word(rest);
    const std::string_view rival = take_word(other);
    if (word.empty()) return rival.empty() ? 0 : line.size();
    if (word != rival)
      return std::mismatch(word.begin(), word.end(), rival.begin(), rival.end()).first -
             line.data();
  }
}

std::string around_difference(std::string_view line, std::string_view other) {
  constexpr std::size_t kLeadIn = 12;
  const std::size_t place = place_of_difference(line, other);
  if (place + kLeadIn < kCellWidth) return clipped(printable_line(line), kCellWidth);
  std::size_t start = 0;
  while (start + kLeadIn < place) start += first_code_point(line.substr(start)).size;
  return clipped("…" + printable_line(line.substr(start)), kCellWidth);
}

}  // namespace

std::vector<Article::Row> comparison_of(const Trial& trial, bool excerpts) {
  constexpr std::size_t kContext = 4;
  const Lines expected = answer_lines(trial.expected);
  const Lines actual = answer_lines(trial.answers());
  const std::size_t differs = first_different_line(trial);
  const std::size_t count = std::max(expected.size(), actual.size());
  const auto cell = [&](const Lines& lines, const Lines& others, std::size_t i) {
    if (i >= lines.size()) return std::string();
    return excerpts ? around_difference(lines[i], i < others.size() ? others[i] : "")
                    : printable_line(lines[i]);
  };
  const std::size_t first = count <= 3 * kContext ? 0 : differs - std::min(differs, kContext);
  const std::size_t end = std::min(count, first + 3 * kContext);
  std::vector<Article::Row> rows;
  if (first > 0) rows.push_back({"…"});
  for (std::size_t i = first; i < end; ++i) {
    rows.push_back({std::to_string(i + 1), cell(expected, actual, i), cell(actual, expected, i),
                    i == differs});
  }
  if (end < count) rows.push_back({"…"});
  return rows;
}

}  // namespace gridwalk
