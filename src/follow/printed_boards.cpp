#include "follow/printed_boards.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

using Values = ArrayLog::Variable::Values;

struct PrintedRow {
  std::vector<std::int64_t> cells;
  bool has_symbols = false;
};

/// Rows of one length, one below the other.
struct Block {
  std::string heading;  ///< The text above it, without its numbers.
  std::vector<PrintedRow> rows;
};

bool add_cell(std::string_view word, PrintedRow& row) {
  if (const auto number = to_number<std::int64_t>(word)) {
    row.cells.push_back(*number);
  } else if (is_one_of(word, {"true", "True", "false", "False"})) {
    row.cells.push_back(word.size() == 4 ? 1 : 0);
  } else if (word.size() == 1) {
    row.cells.push_back(static_cast<unsigned char>(word.front()));
    row.has_symbols = true;
  } else {
    return false;
  }
  return true;
}

/// "1 0 2", "[1, 0, 2]", "['1', '0']", "row 3: 1 0 2" or, if it is as long as a row, "102".
std::optional<PrintedRow> row_in(std::string_view line, const Board::Cells& board) {
  if (const std::size_t bracket = line.find('['); bracket != std::string_view::npos) {
    line.remove_prefix(bracket);
    // Not the index of "arr[2] = [1, 0]".
    if (const std::size_t sign = line.find('='); sign != std::string_view::npos)
      line.remove_prefix(sign + 1);
  } else if (const std::size_t colon = line.find_last_of(":="); colon != std::string_view::npos) {
    line.remove_prefix(colon + 1);
  }
  std::string bare(line);
  std::replace_if(
      bare.begin(), bare.end(),
      [](char c) {
        return contains("[](){},;|'\"", {&c, 1});
      },
      ' ');
  std::vector<std::string_view> words = words_of(bare);
  const auto is_packed = [&](std::string_view word) {
    const auto padding = std::ssize(word) - board.cols();
    return word.size() > 2 && padding >= 0 && padding <= 2 &&
           word.find_first_not_of("0123456789.#*OXox") == std::string_view::npos;
  };
  if (words.size() == 1 && is_packed(words.front())) {
    const std::string_view word = words.front();
    words.clear();
    for (std::size_t i = 0; i < word.size(); ++i) words.push_back(word.substr(i, 1));
  }
  PrintedRow row;
  for (const std::string_view word : words) {
    if (!add_cell(word, row)) return std::nullopt;
  }
  return row.cells.empty() ? std::nullopt : std::optional(row);
}

/// A list of lists on one line becomes a heading, and a line for each row.
std::string unfolded(std::string_view text) {
  std::string lines = replaced(replaced(text, "deque([", "["), "])", "]");
  lines = replaced(replaced(lines, "[ [", "[["), "[[", "\n[");
  lines = replaced(replaced(lines, "], [", "]\n["), "],[", "]\n[");
  return replaced(replaced(lines, "] ]", "]]"), "]]", "]\n");
}

std::vector<Block> blocks_in(std::string_view text, const Board::Cells& board) {
  const std::string lines = unfolded(text);
  std::vector<Block> blocks(1);
  for (const std::string_view line : lines_of(lines)) {
    std::optional<PrintedRow> row = row_in(line, board);
    // "t = 3" is a heading.
    if (row &&
        row->cells.size() < static_cast<std::size_t>(std::min({2, board.rows(), board.cols()})))
      row.reset();
    const std::vector<PrintedRow>& rows = blocks.back().rows;
    if (!rows.empty() && (!row || row->cells.size() != rows.front().cells.size()))
      blocks.emplace_back();
    if (row) {
      blocks.back().rows.push_back(std::move(*row));
    } else if (!trimmed(line).empty()) {
      std::string& heading = blocks.back().heading = line;
      std::erase_if(heading, [](char c) { return is_digit(c) || c == ' ' || c == '-'; });
    }
  }
  return blocks;
}

/// How many rows of a block make one board, or 0 if it holds none.
int height_in(const Block& block, std::span<const Board> boards) {
  const int rows = static_cast<int>(block.rows.size());
  const int width = rows == 0 ? 0 : static_cast<int>(block.rows.front().cells.size());
  const Board::Cells& first = boards.front().cells;
  if (std::any_of(boards.begin(), boards.end(), [&](const Board& board) {
        return board.cells.rows() == rows && board.cells.cols() == width;
      }))
    return rows;
  for (const auto& [down, across] :
       {std::pair(first.rows(), first.cols()), {first.cols(), first.rows()}}) {
    for (const int height : {down + width - across, down, down + 1}) {
      if (width >= across && rows % height == 0) return height;
    }
  }
  // A corner of a large board, or an array that is larger than its board.
  return rows > 2 && width > 2 ? rows : 0;
}

class Printout {
 public:
  void add(const std::string& heading, std::span<const PrintedRow> rows) {
    ArrayChange change{
        .renewal = {{static_cast<int>(rows.size()), static_cast<int>(rows.front().cells.size())}}};
    for (const Position at : Positions(change.renewal->rows, change.renewal->cols)) {
      if (const std::int64_t value = rows[at.row].cells[at.col]; value != 0)
        change.writes.push_back({at, value});
    }
    const bool symbols =
        std::any_of(rows.begin(), rows.end(), [](auto& row) { return row.has_symbols; });
    for (const std::string& scope : {std::string(), "under " + heading}) {
      change.variable = variable_for(scope, symbols);
      change.visits = std::exchange(log_.last_visits,
                                    {{static_cast<std::int64_t>(stable_hash(scope) >> 1), 1}});
      log_.changes.push_back(change);
    }
  }

  ArrayLog take() { return std::move(log_); }

 private:
  int variable_for(const std::string& scope, bool symbols) {
    std::vector<ArrayLog::Variable>& all = log_.variables;
    const auto found =
        std::find_if(all.begin(), all.end(), [&](auto& each) { return each.scope == scope; });
    const auto index = static_cast<int>(found - all.begin());
    if (found == all.end())
      all.push_back({"", scope, symbols ? Values::characters : Values::numbers});
    return index;
  }

  ArrayLog log_;
};

}  // namespace

ArrayLog printed_boards(std::string_view text, std::span<const Board> boards, bool cut) {
  const std::vector<Block> blocks = blocks_in(text, boards.front().cells);
  std::vector<std::pair<const Block*, std::span<const PrintedRow>>> found;
  for (const Block& block : blocks) {
    const std::size_t height = height_in(block, boards);
    for (std::size_t first = 0; height > 0 && first < block.rows.size(); first += height)
      found.emplace_back(&block, std::span(block.rows).subspan(first, height));
  }
  if (cut && !found.empty()) found.pop_back();
  Printout printout;
  for (const auto& [block, rows] : found) printout.add(block->heading, rows);
  return printout.take();
}

}  // namespace gridwalk
