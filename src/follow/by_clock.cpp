// Reads an array whenever a clock ticks, and compares it with the board that is due.
#include <algorithm>
#include <map>
#include <tuple>

#include "follow/clocks.hpp"
#include "follow/targets.hpp"

namespace gridwalk {
namespace {

using How = Divergence::How;

using Targets = std::vector<std::vector<Target>>;  ///< For each witness.

/// How far an array keeps to a round's boards by one clock, over all the witnesses.
struct Score {
  int unmistakable = 0;
  int new_in_phase = 0;
  int boards = 0;
  int fits = 0;

  auto operator<=>(const Score&) const = default;
};

/// The clocks of a round that score best. They tick between the same two steps, some earlier and
/// some later, and the witnesses cannot tell which is at the very end of the step.
struct Timing {
  const Round* round = nullptr;
  Score score;
  std::vector<const Clock*> clocks;

  /// In order. `position` counts the boards of the round.
  std::vector<Clock::Tick> ticks(std::size_t run, std::size_t position) const {
    std::vector<Clock::Tick> all;
    for (const Clock* clock : clocks) {
      if (position < clock->ticks[run].size()) all.push_back(clock->ticks[run][position]);
    }
    std::sort(all.begin(), all.end());
    return all;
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
        view_(view),
        has_phases_(rounds.size() > 2) {
    for (const Round& round : rounds) {
      Timing timing = best_timing(round);
      if (timing.score.boards > 0) timings_.emplace(round.phase, std::move(timing));
    }
    choose_between_phases_and_whole();
    drop_phase_that_is_passed_over();
    for (const auto& [phase, timing] : timings_) evidence_ += timing.score.new_in_phase;
    if (!takes_in_every_input()) return;
    const Timing* last_phase = timing_for(rounds.back().phase);
    const bool untimed = last_phase == nullptr || last_phase->score.new_in_phase == 0;
    if (untimed && (!has_phases_ || evidence_ > 0) && fails_most())
      time_by_main_loop(rounds.back());
    ++evidence_;
  }

  /// The board that the input gives proves no rule, but tells best how an array is laid out.
  int likelihood() const {
    const Timing* start = timing_for(Board::kStart);
    return evidence_ + (start == nullptr ? 0 : 2 * start->score.unmistakable);
  }

  Match conclusion() const {
    Match match{view_, evidence_};
    if (is_often_healed()) return match;
    Moment since = 0;
    std::size_t last_right = 0;
    bool gap = false;
    const std::vector<Target>& targets = targets_.front();
    for (std::size_t index = 0; index < targets.size(); ++index) {
      const std::vector<Clock::Tick> ticks = ticks_for(0, index);
      if (const std::optional<Moment> moment = first_showing(0, index, ticks)) {
        std::tie(since, last_right, gap) = std::tuple(*moment, index, false);
      } else if (ticks.empty() || may_not_keep(index, ticks.back().moment, last_right)) {
        gap = gap || targets[index].changed;
        if (index + 1 == targets.size()) return match;
      } else {
        const bool ended =
            std::none_of(ticks.begin(), ticks.end(), [](auto tick) { return tick.visited; });
        const bool idle = ended && shows(0, last_right, ticks.back().moment);
        match.parting = parting_at(index, ticks, idle ? How::ends_before : How::in_step, since);
        match.parting.gap = gap;
        return match;
      }
    }
    if (rests(0)) {
      match.agrees = true;
    } else if (const auto ticks = ticks_after_last(0); !ticks.empty() && rests_when_right()) {
      match.parting = parting_at(targets.size() - 1, ticks, How::goes_on, since);
    }
    return match;
  }

 private:
  bool is_right(std::size_t run, const Target& target, Position cell, Moment moment) const {
    const Board& board = *target.board;
    const std::int64_t value = view_.read(*histories_[run], cell, moment);
    return value == board.cells[cell] ||
           (value == board.stand_in && std::count(board.free.begin(), board.free.end(), cell) > 0);
  }

  bool shows(std::size_t run, std::size_t index, Moment moment) const {
    const Target& target = targets_[run][index];
    const auto is_shown = [&](Position cell) { return is_right(run, target, cell, moment); };
    // Wrong views fail within a few cells, and are not worth remembering.
    const auto rest = target.cells.begin() + std::min<std::ptrdiff_t>(std::ssize(target.cells), 4);
    if (!std::all_of(target.cells.begin(), rest, is_shown)) return false;
    const auto [known, is_new] = shown_.try_emplace({run, index, moment});
    if (is_new) known->second = std::all_of(rest, target.cells.end(), is_shown);
    return known->second;
  }

  Score score_of(const Round& round, const Clock& clock) const {
    Score score{.fits = clock.fits};
    int streaks = 0;
    for (std::size_t run = 0; run < round.boards.size(); ++run) {
      const std::vector<int>& boards = round.boards[run];
      int streak = 0;
      for (std::size_t i = 0; i < std::min(boards.size(), clock.ticks[run].size()); ++i) {
        const Clock::Tick tick = clock.ticks[run][i];
        if (!shows(run, boards[i], tick.moment)) break;
        const Target& target = targets_[run][boards[i]];
        score.unmistakable += target.unmistakable ? 1 : 0;
        score.new_in_phase += target.new_in_phase ? 1 : 0;
        ++score.boards;
        streak += target.unmistakable && tick.visited ? 1 : 0;
      }
      // A board that is printed once, in the end, is the first board of a run with one step.
      streaks += streak > (hearing_.printed ? 1 : 0) ? 1 : 0;
    }
    return clock.fits > 0 || streaks > 1 ? score : Score{};
  }

  Timing best_timing(const Round& round) const {
    Timing best{&round};
    for (const Clock& clock : round.clocks) {
      const Score score = score_of(round, clock);
      if (score > best.score) best = {&round, score};
      if (score == best.score) best.clocks.push_back(&clock);
    }
    return best;
  }

  /// One clock for all phases is believed only if it does better than a clock for each.
  void choose_between_phases_and_whole() {
    const auto whole = timings_.find(Round::kEveryPhase);
    if (whole == timings_.end()) return;
    int by_phases = 0;
    for (const auto& [phase, timing] : timings_)
      by_phases += phase > Board::kStart ? timing.score.unmistakable : 0;
    if (whole->second.score.unmistakable <= by_phases) {
      timings_.erase(whole);
    } else {
      timings_.erase(timings_.upper_bound(Board::kStart), timings_.end());
    }
  }

  /// An array that misses a board and shows the very next, of another phase, makes both in one go.
  /// It has shown the first at other times only by chance.
  void drop_phase_that_is_passed_over() {
    for (std::size_t run = 0; run < targets_.size(); ++run) {
      const std::vector<Target>& targets = targets_[run];
      for (std::size_t index = 1; index + 1 < targets.size(); ++index) {
        const int phase = targets[index].board->phase;
        const std::vector<Clock::Tick> ticks = ticks_for(run, index);
        if (ticks.empty() || first_showing(run, index, ticks)) continue;
        if (phase != targets[index + 1].board->phase && targets[index].changed &&
            first_showing(run, index + 1, ticks_for(run, index + 1)))
          timings_.erase(phase);
        break;
      }
    }
  }

  bool takes_in_every_input() const {
    const Timing* start = timing_for(Board::kStart);
    return !hearing_.printed && targets_.size() > 4 && start != nullptr &&
           start->score.unmistakable == std::ssize(targets_);
  }

  bool fails_most() const {
    const std::span<const Witness> all = hearing_.witnesses;
    return 2 * std::count_if(all.begin(), all.end(), [](auto& witness) { return witness.passed; }) <
           std::ssize(all);
  }

  /// Where no step is ever right, only the loop shows when one ends: the first place that the
  /// program comes to with the input's board, and comes back to with another.
  void time_by_main_loop(const Round& round) {
    const Clock* best = nullptr;
    for (const Clock& clock : round.clocks) {
      std::size_t entered = 0;
      std::size_t repeated = 0;
      for (std::size_t run = 0; run < clock.entries.size(); ++run) {
        const std::vector<Clock::Tick>& ticks = clock.ticks[run];
        entered += shows(run, 0, clock.entries[run]) ? 1 : 0;
        repeated +=
            !ticks.empty() && ticks.front().visited && !shows(run, 0, ticks.front().moment) ? 1 : 0;
      }
      if (4 * entered < 3 * targets_.size() || 3 * repeated < targets_.size()) continue;
      const auto rank = [](const Clock& each) { return std::pair(each.fits == 0, each.order); };
      if (best == nullptr || rank(clock) < rank(*best)) best = &clock;
    }
    if (best == nullptr) return;
    timings_[round.phase] = {&round, {}, {best}};
    ++evidence_;
  }

  const Timing* timing_for(int phase) const {
    auto found = timings_.find(phase);
    if (found == timings_.end() && phase != Board::kStart)
      found = timings_.find(Round::kEveryPhase);
    return found == timings_.end() ? nullptr : &found->second;
  }

  std::vector<Clock::Tick> ticks_for(std::size_t run, std::size_t index,
                                     std::size_t later = 0) const {
    const Timing* timing = timing_for(targets_[run][index].board->phase);
    if (timing == nullptr) return {};
    const std::vector<int>& boards = timing->round->boards[run];
    return timing->ticks(run,
                         std::find(boards.begin(), boards.end(), index) - boards.begin() + later);
  }

  std::optional<Moment> first_showing(std::size_t run, std::size_t index,
                                      const std::vector<Clock::Tick>& ticks) const {
    for (const Clock::Tick tick : ticks) {
      if (shows(run, index, tick.moment)) return tick.moment;
    }
    return std::nullopt;
  }

  /// Many programs make two phases in one go, or one of them in another array. That cannot be ruled
  /// out for a phase which this array was never seen to make.
  bool may_not_keep(std::size_t index, Moment moment, std::size_t last_right) const {
    const Board& board = *targets_.front()[index].board;
    const Score score = timing_for(board.phase)->score;
    // An array may also be filled only by the first step.
    if (board.phase == Board::kStart)
      return score.unmistakable < kLeastEvidence || is_right_later(0, index);
    if (score.unmistakable > 0 || !has_phases_) return false;
    if (shows(0, last_right, moment)) return true;
    if (index + 1 == targets_.front().size()) return false;
    const std::vector<Clock::Tick> next = ticks_for(0, index + 1);
    return !next.empty() && next.front().moment <= moment;
  }

  bool is_right_later(std::size_t run, std::size_t index) const {
    while (++index < targets_[run].size()) {
      if (targets_[run][index].changed && first_showing(run, index, ticks_for(run, index)))
        return true;
    }
    return false;
  }

  /// A fault seldom mends itself. An array that keeps coming back to the boards is rather holding
  /// them in some other way in between, such as transposed.
  bool is_often_healed() const {
    int healed = 0;
    int lasting = 0;
    for (std::size_t run = 0; run < targets_.size(); ++run) {
      for (std::size_t index = 1; index < targets_[run].size(); ++index) {
        const std::vector<Clock::Tick> ticks = ticks_for(run, index);
        if (ticks.empty() || first_showing(run, index, ticks) ||
            timing_for(targets_[run][index].board->phase)->score.unmistakable == 0)
          continue;
        ++(hearing_.witnesses[run].passed && is_right_later(run, index) ? healed : lasting);
        break;
      }
    }
    return healed > 1 && healed >= lasting;
  }

  std::vector<Clock::Tick> ticks_after_last(std::size_t run) const {
    const std::size_t last = targets_[run].size() - 1;
    if (last > 0) return ticks_for(run, last, 1);
    // The rules make no step, so any that the program makes is one too many.
    const Timing* timing = timing_for(Board::kStart + 1);
    return timing == nullptr ? std::vector<Clock::Tick>() : timing->ticks(run, 0);
  }

  /// Whether the last board is still there when one more step would be over.
  bool rests(std::size_t run) const {
    const std::vector<Clock::Tick> ticks = ticks_after_last(run);
    return !ticks.empty() && shows(run, targets_[run].size() - 1, ticks.back().moment);
  }

  /// Some programs clear their array in the end, or begin a step before they see that it is over.
  bool rests_when_right() const {
    int resting = 0;
    for (std::size_t run = 1; run < targets_.size(); ++run) {
      const std::size_t last = targets_[run].size() - 1;
      if (!hearing_.witnesses[run].passed || !first_showing(run, last, ticks_for(run, last)))
        continue;
      resting += rests(run) ? 1 : -1;
    }
    const std::vector<Clock::Tick> ticks = ticks_after_last(0);
    return resting > 0 ||
           std::any_of(ticks.begin(), ticks.end(), [](auto tick) { return tick.visited; });
  }

  /// The surest cell is one that is wrong in the same way whichever of the ticks ends the step.
  Parting parting_at(std::size_t index, const std::vector<Clock::Tick>& ticks, How how,
                     Moment since) const {
    const Target& target = targets_.front()[index];
    const ArrayHistory& array = *histories_.front();
    Parting parting{
        .how = how, .board = target.board, .since = since, .moment = ticks.back().moment};
    std::vector<std::tuple<bool, std::ptrdiff_t, bool, Moment, Position>> ranked;
    for (const Position cell : target.cells) {
      if (is_right(0, target, cell, parting.moment)) continue;
      const auto store = array.last_store(view_.index_of(cell), parting.moment);
      const auto unsteady = std::count_if(ticks.begin(), ticks.end(), [&](Clock::Tick tick) {
        return view_.read(array, cell, tick.moment) != view_.read(array, cell, parting.moment);
      });
      const Moment written = store ? store->moment : 0;
      ranked.emplace_back(!store, unsteady, written <= since, written, cell);
    }
    std::sort(ranked.begin(), ranked.end());
    for (const auto& entry : ranked) parting.cells.push_back(std::get<Position>(entry));
    return parting;
  }

  const Hearing& hearing_;
  const Targets& targets_;
  Histories histories_;
  View view_;
  bool has_phases_;
  std::map<int, Timing> timings_;  ///< By phase.
  int evidence_ = 0;
  mutable std::map<std::tuple<std::size_t, std::size_t, Moment>, bool> shown_;
};

class ClockMatcher final : public Matcher {
 public:
  explicit ClockMatcher(const Hearing& hearing) : hearing_(hearing), rounds_(rounds_of(hearing)) {
    for (const Witness& witness : hearing.witnesses) {
      strict_.push_back(targets_of(witness.boards, true));
      if (!witness.boards.front().spent.empty())
        lenient_.push_back(targets_of(witness.boards, false));
    }
  }

  Match match(Histories histories, std::span<const View> views) const override {
    const Match strict = best_of(strict_, histories, views);
    return strict.evidence > 0 || lenient_.empty() ? strict : best_of(lenient_, histories, views);
  }

 private:
  Match best_of(const Targets& targets, Histories histories, std::span<const View> views) const {
    Match best;
    int likeliest = 0;
    for (const View& view : views) {
      const Comparison comparison(hearing_, rounds_, targets, histories, view);
      if (comparison.likelihood() <= likeliest) continue;
      likeliest = comparison.likelihood();
      best = comparison.conclusion();
    }
    return best;
  }

  const Hearing& hearing_;
  std::vector<Round> rounds_;
  Targets strict_;
  Targets lenient_;  ///< Without the spent cells.
};

}  // namespace

std::unique_ptr<Matcher> matcher_by_clock(const Hearing& hearing) {
  return std::make_unique<ClockMatcher>(hearing);
}

}  // namespace gridwalk
