#include "follow/comparison.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "follow/doubts.hpp"

namespace gridwalk {
namespace {

using How = Divergence::How;
using Ticks = Timetable::Ticks;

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
  explicit Comparison(const Sighting& seen)
      : seen_(seen), targets_(seen.targets), table_(seen.table) {}

  Match conclusion() const {
    Match match{.view = seen_.view,
                .evidence = table_.evidence(),
                .holds_input = seen_.holds_input(),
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
    if (is_doubtful(match.parting, index, seen_)) {
      match.parting = {};
    } else {
      match.parting.may_yet_be_written = may_yet_be_written(match.parting, seen_);
    }
    return match;
  }

  /// To show a board that has not changed proves nothing, by a clock that has never shown a change.
  /// Nor does it prove a phase right if the board is gone by the last of its clocks.
  const Board* first_unproven(std::size_t last_right, const Board* first_unshown) const {
    if (last_right > 0 && table_.has_phases() &&
        !table_.shows(kCounterexample, last_right,
                      table_.ticks_for(kCounterexample, last_right).back().moment))
      return targets_[kCounterexample][last_right].board;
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
    if (rests(kCounterexample) || is_used_up_by_counting(since)) {
      match.agrees = table_.score_of(std::max(1, targets.back().board->phase)).proven &&
                     is_mostly_right() && !was_wrong;
    } else if (const Ticks ticks = table_.ticks_after_last(kCounterexample);
               !ticks.empty() && (is_visited(ticks) || rests_when_right())) {
      match.parting = parting_at(targets.size() - 1, ticks, How::goes_on, since);
    }
  }

  /// A flood fill that counts the groups may mark with 0 in the board itself. Its lines never store
  /// before a run's last board, and they store in runs that pass.
  bool is_used_up_by_counting(Moment last_shown) const {
    if (is_visited(table_.ticks_after_last(kCounterexample))) return false;
    const SourceLines counting =
        seen_.array().lines_between(last_shown, seen_.hearing.timelines.front().end());
    int habits = 0;
    for (std::size_t run = 0; run < targets_.size(); ++run) {
      const std::optional<Moment> last = table_.shown_at(run, seen_.last_of(run));
      if (!last) continue;
      const ArrayHistory& array = *seen_.histories[run];
      const SourceLines stepping = array.lines_between(0, *last);
      if (std::any_of(counting.begin(), counting.end(),
                      [&](auto line) { return stepping.contains(line); }))
        return false;
      const SourceLines after = array.lines_between(*last, seen_.hearing.timelines[run].end());
      if (seen_.is_right_in_the_end(run) && !rests(run) &&
          std::includes(after.begin(), after.end(), counting.begin(), counting.end()))
        ++habits;
    }
    return habits >= kLeastEvidence;
  }

  bool ends_wrong() const {
    for (std::size_t index = 0; index <= seen_.last_of(kCounterexample); ++index) {
      if (table_.shows(kCounterexample, index, seen_.hearing.timelines.front().end())) return false;
    }
    return true;
  }

  /// Many programs make two phases in one go, or one of them in another array, and some fill their
  /// array only in the first step. That cannot be ruled out where it was never seen otherwise.
  bool may_not_keep(std::size_t index, Moment moment, std::size_t last_right) const {
    const int phase = targets_[kCounterexample][index].board->phase;
    const int seen = table_.score_of(phase).unmistakable;
    if (phase == Board::kStart)
      return seen < kLeastEvidence || is_right_again(kCounterexample, index);
    if (seen >= kBeyondChance || !table_.has_phases()) return false;
    const bool is_last = index == seen_.last_of(kCounterexample);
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
    while (++index <= seen_.last_of(run)) {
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
    const SourceLines lines = seen_.array().lines_between(since, until);
    for (std::size_t run = 0; run < targets_.size(); ++run) {
      const Moment entry = table_.loop_entry(run);
      for (const auto& [moment, change] : seen_.histories[run]->events()) {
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
      for (std::size_t index = 1; index <= seen_.last_of(run); ++index) {
        if (!table_.misses(run, index) ||
            table_.score_of(targets_[run][index].board->phase).unmistakable == 0)
          continue;
        ++(seen_.hearing.witnesses[run].passed && is_right_again(run, index) ? healed : lasting);
        break;
      }
    }
    return healed > 1 && healed >= lasting;
  }

  /// Whether the last board is still there when one more step would be over.
  bool rests(std::size_t run) const {
    const Ticks ticks = table_.ticks_after_last(run);
    return !ticks.empty() && table_.shows(run, seen_.last_of(run), ticks.back().moment);
  }

  /// A fault in counting leaves the boards right on other inputs too. One run may agree by luck.
  bool is_mostly_right() const {
    std::size_t right = 0;
    for (std::size_t run = 0; run < targets_.size(); ++run)
      right += table_.misses(run, seen_.last_of(run)) ? 0 : 1;
    return 2 * right > targets_.size();
  }

  /// Some programs clear their array in the end, or begin a step before they see that it is over.
  /// A blank board rests even in those.
  bool rests_when_right() const {
    int resting = 0;
    for (std::size_t run = 0; run < targets_.size(); ++run) {
      if (seen_.is_right_in_the_end(run) && !targets_[run].back().board->is_blank())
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
      const auto store = seen_.array().last_store(seen_.view.index_of(cell), parting.moment);
      const auto unsteady = std::count_if(ticks.begin(), ticks.end(), [&](Clock::Tick tick) {
        return seen_.view.read(seen_.array(), cell, tick.moment) !=
               seen_.view.read(seen_.array(), cell, parting.moment);
      });
      const Moment written = store ? store->moment : 0;
      const bool cleared = store && written > since && seen_.view.read(store->value) == 0;
      const bool ahead = index < seen_.last_of(kCounterexample) &&
                         targets_[kCounterexample][index + 1].board->cells.contains(cell) &&
                         table_.is_right(kCounterexample, index + 1, cell, parting.moment);
      ranked.emplace(!store, ahead, unsteady, written <= since, cleared, written, cell);
    }
    for (const auto& entry : ranked) parting.cells.push_back(std::get<Position>(entry));
    return parting;
  }

  const Sighting& seen_;
  const Targets& targets_;
  const Timetable& table_;
};

}  // namespace

Match conclusion_of(const Sighting& seen) { return Comparison(seen).conclusion(); }

}  // namespace gridwalk
