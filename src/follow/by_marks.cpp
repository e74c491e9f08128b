// Marks that only grow need no clock: each new mark is either due, or it is not.
#include <algorithm>
#include <climits>
#include <cstdlib>
#include <map>
#include <set>

#include "follow/matching.hpp"

namespace gridwalk {
namespace {

using How = Divergence::How;

constexpr int kNever = INT_MAX;
constexpr std::size_t kManyRuns = 5;

/// The boards that add marks, which are the stages of a run.
struct Stages {
  explicit Stages(std::span<const Board> all)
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

  int count() const { return static_cast<int>(boards.size()); }
  int due_of(Position cell) const { return due.contains(cell) ? due[cell] : kNever; }
  /// The order of its marks is the program's choice.
  bool is_wide(int stage) const { return added[stage].size() > 1; }

  const Board* last;
  Grid<int> due;
  std::vector<const Board*> boards;
  std::vector<std::vector<Position>> added;
};

/// One view of one array in one run, followed until it leaves the stages.
class Walk {
 public:
  enum class End : std::uint8_t {
    complete,
    short_of_it,  ///< The marks stop before the last stage is full.
    strayed,      ///< A mark is not due.
    overshot,     ///< The same, after the last stage.
    erased,       ///< A mark is taken back, as by a search that retraces its steps.
  };

  Walk(const Stages& stages, const ArrayHistory& array, View view, Moment end)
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

  End end() const { return end_; }
  /// How many stages it filled.
  int stage() const { return stage_; }
  /// How often it was seen to go on from one stage to a later one.
  int advances() const { return advances_; }
  bool fills_wide_start() const { return stage_ > 0 && stages_.is_wide(0); }
  bool is_marked(Position cell, Moment moment) const {
    return view_.read(array_, cell, moment) != 0;
  }

  /// A depth-first search runs ahead, and comes back for the rest of a stage.
  bool is_out_of_order() const {
    if (end_ != End::strayed || !stages_.is_wide(stage_)) return false;
    const std::vector<Position>& cells = stages_.added[stage_];
    return stages_.due_of(stray_) == stage_ + 1 &&
           std::all_of(cells.begin(), cells.end(),
                       [&](Position cell) { return is_ever_marked(cell); });
  }

  /// Whether a queue could have made all its marks: each beside an earlier one, and those earlier
  /// ones in order. A depth-first search breaks that order when it backs up.
  bool could_be_queue() const {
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

  /// No search can run ahead to such a cell.
  bool has_left_the_map() const {
    const std::vector<Position>& walls = stages_.last->free;
    return !stages_.due.contains(stray_) || std::count(walls.begin(), walls.end(), stray_) > 0;
  }

  std::int64_t marks_in_the_end() const {
    std::int64_t marks = 0;
    for (const Position cell : stages_.due.positions())
      marks += is_marked(cell, last_moment_) && !background_.contains(cell) ? 1 : 0;
    return marks;
  }

  Parting parting() const {
    if (end_ == End::overshot)
      return {How::goes_on, stages_.last, false, since_, moment_, {stray_}};
    // A mark of the next stage says only that this one is over.
    const bool moved_on = end_ == End::strayed && stages_.due_of(stray_) == stage_ + 1;
    Parting parting{.board = stages_.boards[stage_],
                    .since = since_,
                    .moment = moved_on ? moment_ - 1 : end_of_stage()};
    if (end_ == End::short_of_it && is_untouched()) parting.how = How::ends_before;

    std::vector<Position> late;
    for (const Position cell : stages_.added[stage_]) {
      if (!is_marked(cell, parting.moment))
        (is_ever_marked(cell) ? late : parting.cells).push_back(cell);
    }
    if (end_ == End::strayed && !moved_on) parting.cells.push_back(stray_);
    parting.cells.insert(parting.cells.end(), late.begin(), late.end());
    return parting;
  }

 private:
  /// When a cell of the first stage turns from blank to marked. Before that, the array is set up.
  Moment first_mark() const {
    Moment first = kNever;
    for (const Position cell : stages_.added.front()) {
      for (const ArrayHistory::Store& store : array_.stores_to(view_.index_of(cell))) {
        if (view_.read(store.value) != 0 && !is_marked(cell, store.moment - 1))
          first = std::min(first, store.moment);
      }
    }
    return first;
  }

  std::vector<Position> marks_in_order() const {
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

  std::vector<Position> cells_touched(const ArrayChange& change, bool all) const {
    std::vector<Position> cells;
    if (all || change.renewal) {
      for (const Position cell : stages_.due.positions()) cells.push_back(cell);
    } else {
      for (const ArrayChange::Write& write : change.writes)
        cells.push_back(view_.cell_of(write.at));
    }
    return cells;
  }

  /// Returns whether the walk goes on.
  bool take(Moment moment, const std::vector<Position>& cells) {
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

  bool is_full(int stage) const {
    const std::vector<Position>& cells = stages_.added[stage];
    return std::all_of(cells.begin(), cells.end(),
                       [&](Position cell) { return marked_.contains(cell); });
  }

  bool is_untouched() const {
    const std::vector<Position>& cells = stages_.added[stage_];
    return stage_ > 0 && std::none_of(cells.begin(), cells.end(),
                                      [&](Position cell) { return marked_.contains(cell); });
  }

  Moment marked_at(Position cell) const {
    for (const ArrayHistory::Store& store : array_.stores_to(view_.index_of(cell))) {
      if (store.moment > since_ && view_.read(store.value) != 0) return store.moment;
    }
    return kNever;
  }
  bool is_ever_marked(Position cell) const {
    return marked_.contains(cell) || marked_at(cell) != kNever;
  }

  /// A stray mark may come before the right ones of its own stage.
  Moment end_of_stage() const {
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

  const Stages& stages_;
  const ArrayHistory& array_;
  View view_;
  Moment last_moment_;
  std::set<Position> background_;  ///< Walls and the like that read as marks from the start.
  std::set<Position> marked_;
  int stage_ = 0;
  int advances_ = 0;
  End end_ = End::short_of_it;
  Moment since_ = 0;  ///< When the stage before was full.
  Moment moment_;     ///< When the walk ended.
  Position stray_;
};

class MarksMatcher final : public Matcher {
 public:
  explicit MarksMatcher(const Hearing& hearing) : hearing_(hearing) {
    for (const Witness& witness : hearing.witnesses) stages_.emplace_back(witness.boards);
  }

  Match match(Histories histories, std::span<const View> views) const override {
    Match best;
    for (const View& view : views) {
      std::vector<Walk> walks;
      int evidence = 0;
      for (std::size_t run = 0; run < stages_.size(); ++run) {
        walks.emplace_back(stages_[run], *histories[run], view, hearing_.timelines[run].end());
        evidence += walks.back().advances();
      }
      // One cell may be anything that is about the start, but several are the rule's first stage.
      const auto begins_rightly = [](const Walk& walk) { return walk.fills_wide_start(); };
      if (walks.size() > kManyRuns && std::all_of(walks.begin(), walks.end(), begins_rightly))
        evidence += kLeastEvidence;
      if (evidence <= best.evidence) continue;
      best = {.view = view, .evidence = evidence};
      if (keeps_the_order(walks)) conclude(walks, best);
    }
    return best;
  }

 private:
  /// A breadth-first search that misses a way comes to a cell late too, but as a queue would.
  bool keeps_the_order(const std::vector<Walk>& walks) const {
    constexpr int kOdds = 3;
    constexpr int kLongSearch = 8;
    int balance = 0;
    for (std::size_t run = 0; run < walks.size(); ++run) {
      for (int stage = 1; stage + 1 < walks[run].stage(); ++stage)
        balance += stages_[run].is_wide(stage) ? 1 : 0;
      if (walks[run].is_out_of_order()) balance -= kOdds;
    }
    const auto is_queue = [](const Walk& walk) { return walk.could_be_queue(); };
    const auto is_long = [](const Walk& walk) { return walk.marks_in_the_end() >= kLongSearch; };
    return balance >= 0 ||
           (!hearing_.printed && std::all_of(walks.begin(), walks.end(), is_queue) &&
            std::count_if(walks.begin(), walks.end(), is_long) >= kOdds);
  }

  void conclude(const std::vector<Walk>& walks, Match& match) const {
    const Walk& walk = walks.front();
    const Witness& witness = hearing_.witnesses.front();
    const bool loose = witness.boards.front().may_run_ahead;
    // A fault in counting leaves the boards right on other inputs too. One run may agree by luck.
    const auto filled = std::count_if(walks.begin(), walks.end(), [](const Walk& each) {
      return each.end() == Walk::End::complete || each.end() == Walk::End::overshot;
    });
    const bool may_agree = witness.log.finished && 2 * filled > std::ssize(walks);
    // Where it also ends so on an input that it gets right, that is its way of working.
    const auto is_habit = [&] {
      for (std::size_t run = 1; run < walks.size(); ++run) {
        if (hearing_.witnesses[run].passed && walks[run].end() == walk.end()) return true;
      }
      return false;
    };
    switch (walk.end()) {
      case Walk::End::erased: return;
      case Walk::End::complete: match.agrees = may_agree; return;
      case Walk::End::short_of_it:
        if (!witness.log.finished || ((loose || hearing_.printed) && is_habit())) return;
        break;
      case Walk::End::overshot:
        if (!loose || walk.has_left_the_map() ||
            (!is_habit() && witness.last_number == walk.marks_in_the_end()))
          break;
        match.agrees = may_agree;
        return;
      case Walk::End::strayed: break;
    }
    match.parting = walk.parting();
  }

  const Hearing& hearing_;
  std::vector<Stages> stages_;
};

}  // namespace

std::unique_ptr<Matcher> matcher_by_marks(const Hearing& hearing) {
  return std::make_unique<MarksMatcher>(hearing);
}

}  // namespace gridwalk
