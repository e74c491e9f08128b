#include "follow/divergence.hpp"

#include <algorithm>

#include "follow/writer.hpp"

namespace gridwalk {
namespace {

Divergence::Step step_of(const Board& board) {
  return {board.step, board.is_given() ? Text{} : board.step_name};
}

/// Whether the cell is free, and the array is one that keeps the stand-in.
bool keeps_stand_in(Position cell, const Parting& parting, const View& view,
                    const ArrayHistory& array) {
  const Board& board = *parting.board;
  if (std::count(board.free.begin(), board.free.end(), cell) == 0) return false;
  for (const Position at : board.cells.positions()) {
    if (view.read(array, at, parting.moment) == board.stand_in) return true;
  }
  return false;
}

std::optional<std::int64_t> expected_at(Position cell, const Parting& parting, const View& view,
                                        const ArrayHistory& array) {
  using Reading = View::Reading;
  const Board::Cells& cells = parting.board->cells;
  const std::int64_t right = cells.contains(cell) ? cells[cell] : 0;
  if (view.reading == Reading::number)
    return (keeps_stand_in(cell, parting, view, array) ? parting.board->stand_in : right) +
           view.key;
  if (right != 0) return view.reading == Reading::equal ? std::optional(view.key) : std::nullopt;
  if (view.reading == Reading::unequal) return view.key;
  // The blank that the cell had before it was marked.
  for (Moment moment = parting.moment;;) {
    const std::optional<ArrayHistory::Store> store = array.last_store(view.index_of(cell), moment);
    if (!store) return 0;
    if (view.read(store->value) == 0) return store->value;
    moment = store->moment - 1;
  }
}

/// The first and the last index to show along one axis: all of a small board, and of a large one
/// what is in use, as far as it is near the wrong cell.
std::pair<int, int> span_shown(int size, int first_used, int last_used, int wrong) {
  constexpr int kMost = 12;
  int first = size <= kMost ? 0 : std::max(0, first_used - 1);
  int last = size <= kMost ? size - 1 : std::min(size - 1, last_used + 1);
  first = std::min(first, wrong);
  last = std::max(last, wrong);
  first = std::clamp(wrong - kMost / 2, first, std::max(first, last - kMost + 1));
  return {first, std::min(last, std::max(wrong, first + kMost - 1))};
}

void add_excerpt(Divergence& found, const Parting& parting, const View& view,
                 const ArrayHistory& array) {
  const Board::Cells& cells = parting.board->cells;
  const Position wrong = parting.cells.front();
  Position low = wrong;
  Position high = wrong;
  const auto include = [&](Position at) {
    low = {std::min(low.row, at.row), std::min(low.col, at.col)};
    high = {std::max(high.row, at.row), std::max(high.col, at.col)};
  };
  std::for_each(parting.cells.begin(), parting.cells.end(), include);
  for (const Position at : cells.positions()) {
    if (cells[at] != 0) include(at);
  }
  const auto [top, bottom] = span_shown(cells.rows(), low.row, high.row, wrong.row);
  const auto [left, right] = span_shown(cells.cols(), low.col, high.col, wrong.col);
  found.origin = view.index_of({top, left});
  const Position size = view.index_of({bottom + 1, right + 1}) - found.origin;
  found.excerpt = decltype(found.excerpt)::from(
      size.row, size.col, [&](Position at) { return array.at(found.origin + at, parting.moment); });
  // A stale value that is let pass is not the rule's, and is shown on neither side.
  for (const Position cell : parting.board->spent) {
    const Position at = view.index_of(cell) - found.origin;
    if (found.excerpt.contains(at) && view.read(found.excerpt[at]) != cells[cell] &&
        std::count(parting.cells.begin(), parting.cells.end(), cell) == 0)
      found.excerpt[at].reset();
  }
}

}  // namespace

std::optional<Divergence> divergence_of(const Parting& parting, const View& view,
                                        const ArrayLog::Variable& variable,
                                        const Hearing& hearing) {
  const Timeline& timeline = hearing.timelines.front();
  const ArrayHistory& array = timeline.history_of(variable);
  const Board& board = *parting.board;
  const Position index = view.index_of(parting.cells.front());
  const Writer writer = writer_of(index, parting, array, timeline);
  Divergence found{.how = parting.how,
                   .step = step_of(board),
                   .actual = array.at(index, parting.moment),
                   .knows_writer = writer.is_known && !hearing.printed,
                   .line = writer.line};
  if (parting.first_unshown != nullptr) found.earliest = step_of(*parting.first_unshown);
  for (const Position cell : parting.cells)
    found.differences.push_back({view.index_of(cell), expected_at(cell, parting, view, array)});
  if (found.actual && found.actual == found.differences.front().expected) return std::nullopt;
  add_excerpt(found, parting, view, array);
  return found;
}

}  // namespace gridwalk
