// The part of Reader for maps whose rows are written without spaces.
#include <fmt/core.h>

#include "input/reader.hpp"
#include "text/text.hpp"

namespace gridwalk {

/// A row is put together from the tokens of one line, so it may be spaced out, or longer than the
/// longest token. Unlike a row of numbers it shows where it ends, so a wrong length is an error.
void Reader::read_characters(std::size_t count, std::string_view allowed, const std::string& row,
                             std::vector<char>& cells) {
  const auto fail_at = [&](Place place, const std::string& found, const std::string& expected) {
    fail({place, fmt::format("{}: found {}, expected {}", row, found, expected)});
  };
  const auto length = [](std::size_t size) {
    return counted(static_cast<std::int64_t>(size), "character");
  };
  for (std::size_t found = 0; found < count;) {
    const Token token = take();
    const bool ended = token.kind == Token::Kind::end;
    if (found > 0 && (ended || token.place.line != last_.line))
      fail_at(layout_.end(), length(found), std::to_string(count));
    if (ended)
      fail_at(layout_.end().line > 0 ? layout_.end() : token.place, describe(token), length(count));
    accept(token);
    if (const std::size_t bad = token.word.find_first_not_of(allowed); bad != std::string::npos) {
      const Remark symptom{{token.place.line, token.place.column + static_cast<std::int64_t>(bad)},
                           fmt::format("{}: found {}, expected only the characters {}", row,
                                       describe(token), allowed)};
      if (found == 0 && token.kind == Token::Kind::number) fail_if_shifted(symptom);
      fail(symptom);
    }
    found += token.word.size();
    if (found > count)
      fail_at(token.place, (token.word.size() < kLongestToken ? "" : "at least ") + length(found),
              std::to_string(count));
    cells.insert(cells.end(), token.word.begin(), token.word.end());
  }
}

Grid<char> Reader::characters(int rows, int cols, std::string_view allowed,
                              std::string_view row_name) {
  begin_grid(rows, cols);
  std::vector<char> cells;
  for (int row = 0; row < rows; ++row) {
    layout_.begin({Record::Kind::list, row_name, 0, cols, {}, case_number_});
    const std::size_t first = cells.size();
    read_characters(
        cols, allowed,
        in_case(rows == 1 ? std::string(row_name) : fmt::format("{} {}", row_name, row + 1)),
        cells);
    note_grid_line(first);
  }
  last_.column = 1;
  return {rows, cols, std::move(cells)};
}

}  // namespace gridwalk
