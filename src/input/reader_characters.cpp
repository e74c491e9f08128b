// The part of Reader for maps whose rows are written without spaces.
#include <fmt/core.h>

#include "input/reader.hpp"
#include "text/strings.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace gridwalk {

struct Reader::PackedRow {
  std::string title;
  std::int64_t size = 0;
  std::string_view allowed;
  std::int64_t exchanged_size = 0;  ///< The size that suggests exchanged counts.
  std::string sharing_title;        ///< Of the row before, if that one began its line.

  Remark misfit(Place place, std::int64_t found, std::string_view bound = "") const {
    return {
        place,
        fmt::format(
            "{}: found {}{}, expected {}{}", title, bound, counted(found, "character"), size,
            found == exchanged_size ? " (are the numbers of rows and columns exchanged?)" : "")};
  }

  Remark stranger(const Token& token, std::size_t at) const {
    std::vector<std::string> letters;
    for (const char letter : allowed) letters.emplace_back(1, letter);
    const std::string_view rest = std::string_view(token.word).substr(at);
    return {{token.place.line, token.place.column + static_cast<std::int64_t>(at)},
            fmt::format("{}: found {}, expected only {}, not {}", title, quote(token.word),
                        joined(letters, " "), quote(rest.substr(0, first_code_point(rest).size)))};
  }
};

/// A row is put together from the tokens of one line, so it may be spaced out, or longer than the
/// longest token. Unlike a row of numbers it shows where it ends, so a wrong length is an error.
/// Returns where it began.
Place Reader::read_characters(const PackedRow& row, std::vector<char>& cells) {
  const std::int64_t line_before = layout_.end().line;
  const Place start = peek(0).place;
  if (peek(0).kind == Token::Kind::end) {
    fail({line_before > 0 ? layout_.end() : start,
          fmt::format("{}: found the end of the input, expected {}", row.title,
                      counted(row.size, "character"))});
  }
  for (std::int64_t found = 0; found < row.size;) {
    const Token token = take();
    if (token.kind == Token::Kind::end || token.place.line != start.line) {
      // What is left over on another row's line is that row's surplus.
      if (start.line == line_before && !row.sharing_title.empty())
        fail(PackedRow{row.sharing_title, row.size}.misfit(start, row.size + found));
      fail(row.misfit(layout_.end(), found));
    }
    accept(token);
    if (const std::size_t bad = token.word.find_first_not_of(row.allowed);
        bad != std::string::npos) {
      if (found == 0 && token.kind == Token::Kind::number)
        fail_if_shifted(row.stranger(token, bad));
      fail(row.stranger(token, bad));
    }
    found += std::ssize(token.word);
    if (found > row.size)
      fail(row.misfit(start, found, token.word.size() < kLongestToken ? "" : "at least "));
    cells.insert(cells.end(), token.word.begin(), token.word.end());
  }
  return start;
}

Grid<char> Reader::characters(int rows, int cols, std::string_view allowed,
                              std::string_view row_name) {
  begin_grid(rows, cols);
  std::vector<char> cells;
  PackedRow row{.size = cols, .allowed = allowed, .exchanged_size = rows};
  for (int number = 1; number <= rows; ++number) {
    layout_.begin({Record::Kind::list, row_name, 0, cols, {}, case_number_});
    row.title = in_case(rows == 1 ? std::string(row_name) : fmt::format("{} {}", row_name, number));
    const std::int64_t line_before = layout_.end().line;
    const bool began_line = read_characters(row, cells).line != line_before;
    note_grid_line(cells.size() - cols);
    row.sharing_title = began_line ? row.title : "";
    row.exchanged_size = 0;
  }
  last_.column = 1;
  return {rows, cols, std::move(cells)};
}

}  // namespace gridwalk
