#include "follow/walk.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace gridwalk {

Stages::Stages(std::span<const Board> all)
    : last(&all.back()), due(last->cells.rows(), last->cells.cols(), kNever) {
  for (const Board& board : all) {
    std::vector<Position> fresh = board.cells.find_all(1);
    std::erase_if(fresh, [&](Position at) { return due[at] != kNever; });
    if (fresh.empty()) continue;
    for (const Position at : fresh) due[at] = count();
    boards.push_back(&board);
    added.push_back(std::move(fresh));
  }
}

Walk::Walk(const Stages& stages, const ArrayHistory& array, View view, Moment end)
    : stages_(stages), array_(array), view_(view), last_moment_(end), moment_(end) {
  const Moment start = first_mark();
  if (start == kNever) return;
  for (const Position cell : stages.last->free) {
    if (is_marked(cell, start)) background_.insert(cell);
  }
  since_ = start - 1;
  for (const auto& [moment, change] : array.events()) {
    if (moment >= start && !take(moment, cells_touched(*change, moment == start))) return;
  }
}

bool Walk::is_marked(Position cell, Moment moment) const {
  return view_.read(array_, cell, moment) != 0;
}

bool Walk::jumps_the_gun() const {
  if (stage_ == 0) return false;
  if (!background_.empty() && background_.size() < stages_.last->free.size()) return true;
  const Moment start = first_mark();
  for (const Position cell : stages_.due.positions()) {
    if (is_marked(cell, start - 1) && is_marked(cell, start) && !background_.contains(cell))
      return true;
  }
  return false;
}

bool Walk::is_out_of_order() const {
  if (end_ != End::strayed || !stages_.is_wide(stage_)) return false;
  const std::vector<Position>& cells = stages_.added[stage_];
  return stages_.due_of(stray_) == stage_ + 1 &&
         std::all_of(cells.begin(), cells.end(),
                     [&](Position cell) { return is_ever_marked(cell); });
}

bool Walk::could_be_queue() const {
  const std::vector<Position> marks = marks_in_order();
  std::size_t parent = 0;
  for (std::size_t index = 1; index < marks.size(); ++index) {
    const auto is_beside = [&](Position other) {
      const Position gap = marks[index] - other;
      return std::abs(gap.row) + std::abs(gap.col) == 1;
    };
    while (parent < index && !is_beside(marks[parent])) ++parent;
    if (parent == index) return false;
  }
  return true;
}

bool Walk::is_filled_by_rows() const {
  constexpr std::size_t kMany = 10;
  std::vector<Position> marks = marks_in_order();
  if (marks.size() < kMany) return false;
  marks.resize(kMany);
  for (Position& mark : marks) mark = view_.index_of(mark);
  const auto begins_a_row = [](Position last, Position next) { return next.col + 1 < last.col; };
  return std::is_sorted(marks.begin(), marks.end()) &&
         std::adjacent_find(marks.begin(), marks.end(), begins_a_row) != marks.end();
}

bool Walk::has_left_the_map() const {
  const std::vector<Position>& walls = stages_.last->free;
  return !stages_.due.contains(stray_) || std::count(walls.begin(), walls.end(), stray_) > 0;
}

std::int64_t Walk::marks_in_the_end() const {
  std::int64_t marks = 0;
  for (const Position cell : stages_.due.positions())
    marks += is_marked(cell, last_moment_) && !background_.contains(cell) ? 1 : 0;
  return marks;
}

Parting Walk::parting() const {
  if (end_ == End::overshot)
    return {Divergence::How::marks_more, stages_.last, false, since_, moment_, {stray_}};
  // A mark of the next stage says only that this one is over.
  const bool moved_on = end_ == End::strayed && stages_.due_of(stray_) == stage_ + 1;
  Parting parting{.board = stages_.boards[stage_],
                  .since = since_,
                  .moment = moved_on ? moment_ - 1 : end_of_stage()};
  if (end_ == End::short_of_it && is_untouched()) parting.how = Divergence::How::ends_before;

  std::vector<Position> late;
  for (const Position cell : stages_.added[stage_]) {
    if (!is_marked(cell, parting.moment))
      (is_ever_marked(cell) ? late : parting.cells).push_back(cell);
  }
  if (end_ == End::strayed && !moved_on) parting.cells.push_back(stray_);
  parting.cells.insert(parting.cells.end(), late.begin(), late.end());
  return parting;
}

Moment Walk::first_mark() const {
  Moment first = kNever;
  for (const Position cell : stages_.added.front()) {
    for (const ArrayHistory::Store& store : array_.stores_to(view_.index_of(cell))) {
      if (view_.read(store.value) != 0 && !is_marked(cell, store.moment - 1))
        first = std::min(first, store.moment);
    }
  }
  return first;
}

std::vector<Position> Walk::marks_in_order() const {
  std::multimap<Moment, Position> by_time;
  const Moment start = first_mark();
  for (const Position cell : stages_.due.positions()) {
    for (const ArrayHistory::Store& store : array_.stores_to(view_.index_of(cell))) {
      if (store.moment < start || view_.read(store.value) == 0 || background_.contains(cell))
        continue;
      by_time.emplace(store.moment, cell);
      break;
    }
  }
  std::vector<Position> marks;
  marks.reserve(by_time.size());
  for (const auto& [moment, cell] : by_time) marks.push_back(cell);
  return marks;
}

std::vector<Position> Walk::cells_touched(const ArrayChange& change, bool all) const {
  std::vector<Position> cells;
  if (all || change.renewal) {
    for (const Position cell : stages_.due.positions()) cells.push_back(cell);
  } else {
    for (const ArrayChange::Write& write : change.writes) cells.push_back(view_.cell_of(write.at));
  }
  return cells;
}

bool Walk::take(Moment moment, const std::vector<Position>& cells) {
  std::vector<Position> fresh;
  for (const Position cell : cells) {
    const bool marked = is_marked(cell, moment);
    if (!marked && marked_.contains(cell)) {
      if (end_ != End::complete) end_ = End::erased;
      return false;
    }
    const bool is_padding = !stages_.due.contains(cell) && is_marked(cell, moment - 1);
    if (marked && !is_padding && !background_.contains(cell) && marked_.insert(cell).second)
      fresh.push_back(cell);
  }
  int reached = stage_;
  while (reached < stages_.count() && is_full(reached)) ++reached;
  const auto stray = std::find_if(fresh.begin(), fresh.end(),
                                  [&](Position cell) { return stages_.due_of(cell) > reached; });
  if (stray != fresh.end()) {
    // A whole board that is shown at once may fill its stage and have a mark too many.
    const bool in_filled_stage = reached > stage_ && stages_.due_of(*stray) == kNever;
    stage_ = in_filled_stage ? reached - 1 : reached;
    end_ = stage_ == stages_.count() ? End::overshot : End::strayed;
    std::tie(stray_, moment_) = std::pair(*stray, moment);
    return false;
  }
  if (reached == stage_) return true;
  advances_ += stage_ > 0 ? 1 : 0;
  std::tie(stage_, since_) = std::pair(reached, moment);
  if (stage_ == stages_.count()) end_ = End::complete;
  return true;
}

bool Walk::is_full(int stage) const {
  const std::vector<Position>& cells = stages_.added[stage];
  return std::all_of(cells.begin(), cells.end(),
                     [&](Position cell) { return marked_.contains(cell); });
}

bool Walk::is_untouched() const {
  const std::vector<Position>& cells = stages_.added[stage_];
  return stage_ > 0 && std::none_of(cells.begin(), cells.end(),
                                    [&](Position cell) { return marked_.contains(cell); });
}

Moment Walk::marked_at(Position cell) const {
  for (const ArrayHistory::Store& store : array_.stores_to(view_.index_of(cell))) {
    if (store.moment > since_ && view_.read(store.value) != 0) return store.moment;
  }
  return kNever;
}

bool Walk::is_ever_marked(Position cell) const {
  return marked_.contains(cell) || marked_at(cell) != kNever;
}

Moment Walk::end_of_stage() const {
  if (end_ != End::strayed || !stages_.is_wide(stage_)) return moment_;
  Moment next_begins = kNever;
  if (stage_ + 1 < stages_.count()) {
    for (const Position cell : stages_.added[stage_ + 1])
      next_begins = std::min(next_begins, marked_at(cell));
  }
  Moment end = moment_;
  for (const Position cell : stages_.added[stage_]) {
    if (marked_at(cell) < next_begins) end = std::max(end, marked_at(cell));
  }
  return end;
}

}  // namespace gridwalk
