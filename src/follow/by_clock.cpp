// Reads an array whenever a board is due, and finds the first that it misses.
#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "follow/doubts.hpp"

namespace gridwalk {
namespace {

using How = Divergence::How;
using Ticks = Timetable::Ticks;

bool is_visited(const Ticks& ticks) {
  return std::any_of(ticks.begin(), ticks.end(), [](Clock::Tick tick) { return tick.visited; });
}

bool is_blank(const Board& board) {
  return board.cells.count(0) == std::ssize(board.cells.cells());
}

/// The boards of a run that an array has not shown, and may not keep.
struct Gaps {
  std::set<int> open;    ///< The phases that have changed the board since it was last shown.
  std::set<int> closed;  ///< Those that did so in earlier gaps.
  const Board* first_unshown = nullptr;

  void skip(const Target& target) {
    if (target.board->phase == Board::kStart || target.changed) open.insert(target.board->phase);
    if (first_unshown == nullptr) first_unshown = target.board;
  }
  void close() {
    closed.merge(std::exchange(open, {}));
    first_unshown = nullptr;
  }
};

/// One view of one array, held against the boards.
class Comparison {
 public:
  Comparison(const Hearing& hearing, std::span<const Round> rounds, const Targets& targets,
             Histories histories, View view)
      : hearing_(hearing),
        targets_(targets),
        histories_(histories),
        array_(*histories.front()),
        view_(view),
        table_(hearing, rounds, targets, histories, view) {}

  /// The board that the input gives proves no rule, but tells best how an array is laid out.
  int likelihood() const {
    if (!is_plausible()) return 0;
    return table_.evidence() + 2 * table_.score_of(Board::kStart).unmistakable;
  }

  Match conclusion() const {
    Match match{.view = view_,
                .evidence = table_.evidence(),
                .holds_input = holds_input(),
                .ends_wrong = ends_wrong(),
                .on_time = is_on_time()};
    if (is_often_healed()) return match;
    const std::vector<Target>& targets = targets_[kCounterexample];
    const std::optional<Moment> entry = lost_before_the_loop();
    if (entry && !is_right_again(kCounterexample, 0)) {
      match.parting =
          parting_at(0, {{*entry}}, How::in_step, table_.shown_at(kCounterexample, 0).value_or(0));
      return without_doubt(match, 0);
    }
    Moment since = 0;
    std::size_t last_right = 0;
    Gaps gaps;
    for (std::size_t index = 0; index < targets.size(); ++index) {
      const Ticks ticks = table_.ticks_for(kCounterexample, index);
      const int phase = targets[index].board->phase;
      if (const std::optional<Moment> moment = table_.shown_at(kCounterexample, index)) {
        std::tie(since, last_right) = std::pair(*moment, index);
        gaps.close();
        continue;
      }
      // A program may make two phases in one go, but no whole turn: it went wrong in the gap.
      if (gaps.open.contains(phase)) return match;
      if (ticks.empty() || may_not_keep(index, ticks.back().moment, last_right)) {
        gaps.skip(targets[index]);
        if (index + 1 == targets.size()) return match;
        continue;
      }
      // It has missed this phase before, and may have been right in between only by chance.
      if (gaps.closed.contains(phase)) return match;
      const bool idle =
          !is_visited(ticks) && table_.shows(kCounterexample, last_right, ticks.back().moment);
      match.parting = parting_at(index, ticks, idle ? How::ends_before : How::in_step, since);
      match.parting.gap = !gaps.open.empty();
      match.parting.first_unshown = first_unproven(last_right, gaps.first_unshown);
      return without_doubt(match, index);
    }
    // A fault may be made in one step, and wiped off the board by the next.
    const bool misses_a_kept_phase = std::any_of(
        gaps.closed.begin(), gaps.closed.end(), [&](int phase) { return table_.has_shown(phase); });
    conclude_after_last_board(match, since, entry || misses_a_kept_phase);
    return match;
  }

 private:
  Match without_doubt(Match match, std::size_t index) const {
    if (is_doubtful(match.parting, index,
                    {hearing_, table_, targets_, histories_, array_, view_, match.holds_input}))
      match.parting = {};
    return match;
  }

  /// To show a board that has not changed proves nothing, by a clock that has never shown a change.
  const Board* first_unproven(std::size_t last_right, const Board* first_unshown) const {
    for (std::size_t index = last_right; index > 0; --index) {
      const Target& target = targets_[kCounterexample][index];
      if (target.changed || table_.score_of(target.board->phase).unmistakable > 0) break;
      first_unshown = target.board;
    }
    return first_unshown;
  }

  /// Whether it shows steps at a place that is passed once in each.
  bool is_on_time() const {
    const std::vector<Target>& targets = targets_[kCounterexample];
    return std::any_of(targets.begin() + 1, targets.end(), [&](const Target& target) {
      return table_.score_of(target.board->phase).proven;
    });
  }

  void conclude_after_last_board(Match& match, Moment since, bool was_wrong) const {
    const std::vector<Target>& targets = targets_[kCounterexample];
    if (rests(kCounterexample)) {
      match.agrees = table_.score_of(std::max(1, targets.back().board->phase)).proven &&
                     is_mostly_right() && !was_wrong;
    } else if (const Ticks ticks = table_.ticks_after_last(kCounterexample);
               !ticks.empty() && (is_visited(ticks) || rests_when_right())) {
      match.parting = parting_at(targets.size() - 1, ticks, How::goes_on, since);
    }
  }

  std::size_t last_of(std::size_t run) const { return targets_[run].size() - 1; }
  bool is_right_in_the_end(std::size_t run) const {
    return hearing_.witnesses[run].passed && table_.shown_at(run, last_of(run));
  }

  /// Whether it shows the input's board before it shows any other, in most runs.
  bool holds_input() const {
    return 2 * table_.score_of(Board::kStart).boards > std::ssize(targets_) &&
           table_.score_of(Board::kStart).unmistakable >= kLeastEvidence;
  }

  bool ends_wrong() const {
    for (std::size_t index = 0; index <= last_of(kCounterexample); ++index) {
      if (table_.shows(kCounterexample, index, hearing_.timelines.front().end())) return false;
    }
    return true;
  }

  /// On a tiny board, any array may look like a few marks.
  bool shows_a_roomy_board() const {
    constexpr std::size_t kRoomy = 16;
    bool has_roomy = false;
    for (std::size_t run = 0; run < targets_.size(); ++run) {
      if (targets_[run].front().cells.size() < kRoomy) continue;
      has_roomy = true;
      for (std::size_t index = 0; index <= last_of(run); ++index) {
        if (table_.shown_at(run, index)) return true;
      }
    }
    return !has_roomy;
  }

  /// A few marks that go the wrong way look right in a mirror, or from a cell further on. So for
  /// marks the board must fit the array, and a view that is unusual, or misses the start, needs
  /// most of the runs that pass to be right to their end. So do transposed numbers on a board that
  /// starts blank.
  bool is_plausible() const {
    const bool is_usual = !view_.transposed && view_.offset.row == view_.offset.col &&
                          view_.offset.row <= 1 && table_.shown_at(kCounterexample, 0);
    if (view_.reading == View::Reading::number) {
      const bool is_placed_by_input = !is_blank(*targets_[kCounterexample].front().board);
      return is_placed_by_input || !view_.transposed || is_mostly_right_to_the_end();
    }
    const Board::Cells& cells = targets_[kCounterexample].front().board->cells;
    if (!array_.at(view_.index_of({cells.rows() - 1, cells.cols() - 1}),
                   hearing_.timelines.front().end()))
      return false;
    if (!shows_a_roomy_board()) return false;
    return is_usual || is_mostly_right_to_the_end();
  }

  bool is_mostly_right_to_the_end() const {
    int lead = 0;
    for (std::size_t run = 0; run < targets_.size(); ++run) {
      if (last_of(run) > 1 && hearing_.witnesses[run].passed)
        lead += is_right_in_the_end(run) ? 1 : -1;
    }
    return lead > 1;
  }

  /// Many programs make two phases in one go, or one of them in another array, and some fill their
  /// array only in the first step. That cannot be ruled out where it was never seen otherwise.
  bool may_not_keep(std::size_t index, Moment moment, std::size_t last_right) const {
    const int phase = targets_[kCounterexample][index].board->phase;
    const int seen = table_.score_of(phase).unmistakable;
    if (phase == Board::kStart)
      return seen < kLeastEvidence || is_right_again(kCounterexample, index);
    if (seen >= kBeyondChance || !table_.has_phases()) return false;
    const bool is_last = index == last_of(kCounterexample);
    if ((seen == 0 || !is_last) && table_.shows(kCounterexample, last_right, moment)) return true;
    if (is_last) return false;
    const Ticks next = table_.ticks_for(kCounterexample, index + 1);
    if (next.empty()) return false;
    return seen == 0 ? next.front().moment <= moment : is_only_behind(index, moment, last_right);
  }

  /// Whether every wrong cell still has its last right value, as if the next phase would see to it.
  bool is_only_behind(std::size_t index, Moment moment, std::size_t last_right) const {
    const std::vector<Position>& cells = targets_[kCounterexample][index].cells;
    const Board::Cells& before = targets_[kCounterexample][last_right].board->cells;
    return std::all_of(cells.begin(), cells.end(), [&](Position cell) {
      return table_.is_right(kCounterexample, index, cell, moment) ||
             (before.contains(cell) && table_.is_right(kCounterexample, last_right, cell, moment));
    });
  }

  /// Whether it shows the next board that differs.
  bool is_right_again(std::size_t run, std::size_t index) const {
    while (++index <= last_of(run)) {
      if (targets_[run][index].changed) return table_.shown_at(run, index).has_value();
    }
    return false;
  }

  /// When the first step begins, if the array has had the input's board and has lost it by then.
  std::optional<Moment> lost_before_the_loop() const {
    // The clock of a later phase may first tick after an earlier one has done its work.
    if (table_.has_phases()) return std::nullopt;
    const std::optional<Moment> read = table_.shown_at(kCounterexample, 0);
    const Moment entry = table_.loop_entry();
    const bool lost = read && *read < entry && targets_[kCounterexample].front().unmistakable &&
                      !table_.shows(kCounterexample, 0, entry) &&
                      !is_work_of_the_loop(*read, entry);
    return lost ? std::optional(entry) : std::nullopt;
  }

  /// In a run with few right steps, a place after the step may pass for one before it. A line of
  /// the step gives itself away in longer runs, by storing again after the place has been passed.
  bool is_work_of_the_loop(Moment since, Moment until) const {
    const SourceLines lines = array_.lines_between(since, until);
    for (std::size_t run = 0; run < targets_.size(); ++run) {
      const Moment entry = table_.loop_entry(run);
      for (const auto& [moment, change] : histories_[run]->events()) {
        if (entry > 0 && moment > entry && lines.contains(change->line)) return true;
      }
    }
    return false;
  }

  /// A fault seldom mends itself. An array that keeps coming back to the boards is rather holding
  /// them in some other way in between, such as transposed.
  bool is_often_healed() const {
    int healed = 0;
    int lasting = 0;
    for (std::size_t run = 0; run < targets_.size(); ++run) {
      for (std::size_t index = 1; index <= last_of(run); ++index) {
        if (!table_.misses(run, index) ||
            table_.score_of(targets_[run][index].board->phase).unmistakable == 0)
          continue;
        ++(hearing_.witnesses[run].passed && is_right_again(run, index) ? healed : lasting);
        break;
      }
    }
    return healed > 1 && healed >= lasting;
  }

  /// Whether the last board is still there when one more step would be over.
  bool rests(std::size_t run) const {
    const Ticks ticks = table_.ticks_after_last(run);
    return !ticks.empty() && table_.shows(run, last_of(run), ticks.back().moment);
  }

  /// A fault in counting leaves the boards right on other inputs too. One run may agree by luck.
  bool is_mostly_right() const {
    std::size_t right = 0;
    for (std::size_t run = 0; run < targets_.size(); ++run)
      right += table_.misses(run, last_of(run)) ? 0 : 1;
    return 2 * right > targets_.size();
  }

  /// Some programs clear their array in the end, or begin a step before they see that it is over.
  /// A blank board rests even in those.
  bool rests_when_right() const {
    int resting = 0;
    for (std::size_t run = 0; run < targets_.size(); ++run) {
      if (is_right_in_the_end(run) && !is_blank(*targets_[run].back().board))
        resting += rests(run) ? 1 : -1;
    }
    return resting > 0;
  }

  /// The surest cell is one that is wrong in the same way whichever of the ticks ends the step, and
  /// not merely a step ahead. Of those, the one that was written first has the most telling line,
  /// unless that only cleared it.
  Parting parting_at(std::size_t index, const Ticks& ticks, How how, Moment since) const {
    const Target& target = targets_[kCounterexample][index];
    Parting parting{
        .how = how, .board = target.board, .since = since, .moment = ticks.back().moment};
    std::set<std::tuple<bool, bool, std::ptrdiff_t, bool, bool, Moment, Position>> ranked;
    for (const Position cell : target.cells) {
      if (table_.is_right(kCounterexample, index, cell, parting.moment)) continue;
      const auto store = array_.last_store(view_.index_of(cell), parting.moment);
      const auto unsteady = std::count_if(ticks.begin(), ticks.end(), [&](Clock::Tick tick) {
        return view_.read(array_, cell, tick.moment) != view_.read(array_, cell, parting.moment);
      });
      const Moment written = store ? store->moment : 0;
      const bool cleared = store && written > since && view_.read(store->value) == 0;
      const bool ahead = index < last_of(kCounterexample) &&
                         targets_[kCounterexample][index + 1].board->cells.contains(cell) &&
                         table_.is_right(kCounterexample, index + 1, cell, parting.moment);
      ranked.emplace(!store, ahead, unsteady, written <= since, cleared, written, cell);
    }
    for (const auto& entry : ranked) parting.cells.push_back(std::get<Position>(entry));
    return parting;
  }

  const Hearing& hearing_;
  const Targets& targets_;
  Histories histories_;
  const ArrayHistory& array_;  ///< On the counterexample.
  View view_;
  Timetable table_;
};

class ClockMatcher final : public Matcher {
 public:
  explicit ClockMatcher(const Hearing& hearing) : hearing_(hearing), rounds_(rounds_of(hearing)) {
    for (const Witness& witness : hearing.witnesses) {
      strict_.push_back(targets_of(witness.boards, true));
      lenient_.push_back(targets_of(witness.boards, false));
      has_spent_ =
          has_spent_ || std::any_of(witness.boards.begin(), witness.boards.end(),
                                    [](const Board& board) { return !board.spent.empty(); });
    }
  }

  /// Spent cells count, unless the array is right only without them.
  Match match(Histories histories, std::span<const View> offered) const override {
    const std::vector<View> views = placed_by_stores(histories, offered);
    Match strict = best_of(strict_, histories, views);
    if (strict.evidence > kLeastEvidence || !has_spent_) return strict;
    Match lenient = best_of(lenient_, histories, views);
    lenient.agrees = false;  // What is left in a spent cell may be the very fault.
    return lenient.evidence > strict.evidence ? lenient : strict;
  }

 private:
  /// An empty first board does not show where it lies in the array, and a first step into the wrong
  /// cell looks right from a cell further on. Then a view must hold every store, if any does.
  std::vector<View> placed_by_stores(Histories histories, std::span<const View> offered) const {
    std::vector<View> views(offered.begin(), offered.end());
    const Board& start = hearing_.witnesses.front().boards.front();
    if (start.kind != Board::Kind::numbers || !is_blank(start)) return views;
    std::erase_if(views, [&](const View& view) { return stores_outside(histories, view); });
    return views.empty() ? std::vector(offered.begin(), offered.end()) : views;
  }

  bool stores_outside(Histories histories, const View& view) const {
    for (std::size_t run = 0; run < histories.size(); ++run) {
      const Board::Cells& cells = hearing_.witnesses[run].boards.front().cells;
      for (const auto& [moment, change] : histories[run]->events()) {
        for (const auto& [at, value] : change->writes) {
          if (view.read(value) > 0 && !cells.contains(view.cell_of(at))) return true;
        }
      }
    }
    return false;
  }

  Match best_of(const Targets& targets, Histories histories, std::span<const View> views) const {
    Match best;
    int likeliest = 0;
    for (const View& view : views) {
      const Comparison comparison(hearing_, rounds_, targets, histories, view);
      const int likelihood = comparison.likelihood();
      if (likelihood <= likeliest) continue;
      likeliest = likelihood;
      best = comparison.conclusion();
    }
    return best;
  }

  const Hearing& hearing_;
  std::vector<Round> rounds_;
  Targets strict_;
  Targets lenient_;  ///< Without the spent cells.
  bool has_spent_ = false;
};

}  // namespace

std::unique_ptr<Matcher> matcher_by_clock(const Hearing& hearing) {
  return std::make_unique<ClockMatcher>(hearing);
}

}  // namespace gridwalk
