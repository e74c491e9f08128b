// The part of Reader for maps whose rows are written without spaces.

#include "input/reader.hpp"
#include "text/errors.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {

struct Reader::PackedRow {
  Text title;
  std::int64_t size = 0;
  std::string_view allowed;
  std::int64_t exchanged_size = 0;  ///< The size that suggests exchanged counts.
  Text sharing_title;               ///< Of the row before, if that one began its line.

  Remark misfit(Place place, std::int64_t found, bool at_least = false) const {
    Text amount = counted(found, "character", "글자");
    if (at_least) amount = Text{"at least {}", "{} 이상"}.with(amount);
    return {place, mismatch(title, amount, Text{"{}", "글자 {}개"}.with(size)) +
                       (found == exchanged_size ? exchange_hint() : Text{})};
  }

  Remark stranger(const Token& token, std::size_t at) const {
    std::vector<std::string> letters;
    for (const char letter : allowed) letters.emplace_back(1, letter);
    const std::string_view rest = std::string_view(token.word).substr(at);
    return {{token.place.line, token.place.column + static_cast<std::int64_t>(at)},
            Text{"{}: found {}, expected only {}, not {}",
                 "{0}: {1}에 {3}이 있습니다. 쓸 수 있는 글자: {2}"}
                .with(title, quote(token.word), joined(letters, " "),
                      quote(rest.substr(0, first_code_point(rest).size)))};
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
          mismatch(row.title, describe(peek(0)), counted(row.size, "character", "글자"))});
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
    if (found > row.size) fail(row.misfit(start, found, token.word.size() >= kLongestToken));
    cells.insert(cells.end(), token.word.begin(), token.word.end());
  }
  return start;
}

Grid<char> Reader::characters(int rows, int cols, std::string_view allowed,
                              std::string_view row_name) {
  begin_grid(rows, cols);
  const Text name = text_of_label(row_name);
  std::vector<char> cells;
  PackedRow row{.size = cols, .allowed = allowed, .exchanged_size = rows};
  for (int number = 1; number <= rows; ++number) {
    layout_.begin({Record::Kind::list, row_name, 0, cols, {}, case_number_});
    row.title = in_case(rows == 1 ? name : Text{"{} {}", "{1}번째 {0}"}.with(name, number));
    const std::int64_t line_before = layout_.end().line;
    const bool began_line = read_characters(row, cells).line != line_before;
    note_grid_line(cells.size() - cols);
    row.sharing_title = began_line ? row.title : Text{};
    row.exchanged_size = 0;
  }
  last_.column = 1;
  return {rows, cols, std::move(cells)};
}

}  // namespace gridwalk
