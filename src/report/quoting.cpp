#include "report/quoting.hpp"

#include <algorithm>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {

std::size_t first_different_line(const Trial& trial) {
  const Lines expected = answer_lines(trial.expected);
  const Lines actual = answer_lines(trial.answers());
  return std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end(), same_tokens)
             .first -
         expected.begin();
}

std::string excerpt(std::string_view text, std::size_t most) {
  const Lines lines = lines_of(text);
  std::string kept;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines.size() > most && i == most - 4) {
      kept += fmt::format("[… {} …]\n", lines.size() - most + 1);
      i = lines.size() - 3;
    }
    kept += clipped(printable(lines[i]), most > 100 ? 1 << 20 : 200) + '\n';
  }
  return kept;
}

std::string source_line(const Submission& program, std::optional<int> line) {
  const Lines lines = lines_of(program.source);
  if (!line || *line < 1 || *line > std::ssize(lines)) return {};
  return fmt::format("{}:{}: {}", printable_line(program.path), *line,
                     clipped(printable(trimmed(lines[*line - 1])), 120));
}

}  // namespace gridwalk
