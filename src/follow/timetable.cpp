#include "follow/timetable.hpp"

#include <algorithm>

namespace gridwalk {

Timetable::Timetable(const Hearing& hearing, std::span<const Round> rounds, const Targets& targets,
                     Histories histories, View view)
    : hearing_(hearing),
      targets_(targets),
      histories_(histories),
      view_(view),
      has_phases_(rounds.size() > 2) {
  for (const Round& round : rounds) {
    Timing best{&round};
    for (const Clock& clock : round.clocks) {
      const Score score = score_by(round, clock);
      if (score.rank() > best.score.rank()) best = {&round, score};
      if (score.rank() == best.score.rank()) best.clocks.push_back(&clock);
    }
    if (round.phase != Board::kStart && best.score.unmistakable >= kLeastEvidence)
      shown_phases_.insert(round.phase);
    if (best.score.boards > 0) timings_.emplace(round.phase, std::move(best));
    for (std::size_t run = 0; round.phase == Board::kStart && run < targets.size(); ++run)
      read_at_.push_back(shown_at(run, 0).value_or(0));
  }
  choose_between_phases_and_whole();
  drop_phase_that_is_passed_over();
  for (const auto& [phase, timing] : timings_) evidence_ += timing.score.new_in_phase;
  if (!takes_in_every_input()) return;
  // With no right step at all, one phase cannot be told from another.
  const bool is_last_phase_wrong =
      score_of(rounds.back().phase).new_in_phase == 0 && (!has_phases_ || evidence_ > 0);
  ++evidence_;
  if (is_last_phase_wrong && is_wrong_throughout()) time_by_main_loop(rounds.back());
}

bool Timetable::is_right(std::size_t run, std::size_t index, Position cell, Moment moment) const {
  const Board& board = *targets_[run][index].board;
  const std::int64_t value = view_.read(*histories_[run], cell, moment);
  // What is used up is often left below 0.
  if (value < 0 && std::count(board.spent.begin(), board.spent.end(), cell) > 0) return true;
  if (std::count(board.free.begin(), board.free.end(), cell) == 0)
    return value == board.cells[cell];
  return (value == 0 || value == board.stand_in) &&
         value == view_.read(*histories_[run], board.free.front(), moment);
}

bool Timetable::shows(std::size_t run, std::size_t index, Moment moment) const {
  const std::vector<Position>& cells = targets_[run][index].cells;
  const auto is_shown = [&](Position cell) { return is_right(run, index, cell, moment); };
  // Wrong views fail within a few cells, and are not worth remembering.
  const auto rest = cells.begin() + std::min<std::ptrdiff_t>(std::ssize(cells), 4);
  if (!std::all_of(cells.begin(), rest, is_shown)) return false;
  const auto [known, is_new] = shown_.try_emplace({run, index, moment});
  if (is_new) known->second = std::all_of(rest, cells.end(), is_shown);
  return known->second;
}

/// A place before a step is first passed before the loop has stored anything. One after the step
/// could pass for it, in a program that needs two steps for what the rules do in one.
bool Timetable::comes_a_step_late(const Clock& clock, std::size_t run, std::size_t first) const {
  if (clock.entries.empty() || !shown_at(run, 0)) return false;
  // A phase may have a loop of its own, after that of another.
  if (shows(run, 0, clock.entries[run]) || shows(run, first - 1, clock.entries[run])) return false;
  const ArrayHistory& array = *histories_[run];
  const SourceLines before = array.lines_between(read_at_[run], clock.entries[run]);
  const auto after = array.events_between(clock.entries[run], hearing_.timelines[run].end());
  return std::any_of(after.begin(), after.end(), [&](const ArrayHistory::Event& event) {
    return event.change->line && before.contains(event.change->line);
  });
}

/// How many of a round's boards one run shows by the clock, before it misses one.
std::size_t Timetable::shown_in_a_row(const Round& round, const Clock& clock,
                                      std::size_t run) const {
  const std::vector<int>& boards = round.boards[run];
  const Ticks& ticks = clock.ticks[run];
  // Before the input is read, any array shows an empty board.
  const Moment earliest = round.phase == Board::kStart ? 0 : read_at_[run];
  std::size_t count = 0;
  while (count < std::min(boards.size(), ticks.size()) && ticks[count].moment >= earliest &&
         shows(run, boards[count], ticks[count].moment))
    ++count;
  return count;
}

Timetable::Score Timetable::score_by(const Round& round, const Clock& clock) const {
  Score score{.fits = clock.fits};
  // A board that is printed once, in the end, is the first board of a run with one step.
  const int least_streak = hearing_.printed ? 2 : 1;
  int streaks = 0;
  for (std::size_t run = 0; run < round.boards.size(); ++run) {
    const std::vector<int>& boards = round.boards[run];
    const std::size_t shown = shown_in_a_row(round, clock, run);
    if (shown > 0 && comes_a_step_late(clock, run, boards.front())) return {};
    int streak = 0;
    for (std::size_t i = 0; i < shown; ++i) {
      const Target& target = targets_[run][boards[i]];
      score.unmistakable += target.unmistakable ? 1 : 0;
      score.new_in_phase += target.new_in_phase ? 1 : 0;
      ++score.boards;
      streak += target.unmistakable && clock.ticks[run][i].visited ? 1 : 0;
    }
    streaks += streak >= least_streak ? 1 : 0;
  }
  score.proven = clock.fits > 0 && score.unmistakable > 0;
  return clock.fits > 0 || streaks > 1 ? score : Score{};
}

/// One clock for all phases is believed only if it does better than a clock for each.
void Timetable::choose_between_phases_and_whole() {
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

/// An array that misses a board and shows the very next, of another phase, makes both in one go. It
/// has shown the first at other times only by chance.
void Timetable::drop_phase_that_is_passed_over() {
  for (std::size_t run = 0; run < targets_.size(); ++run) {
    const std::vector<Target>& targets = targets_[run];
    for (std::size_t index = 1; index + 1 < targets.size(); ++index) {
      if (!misses(run, index)) continue;
      const int phase = targets[index].board->phase;
      if (phase != targets[index + 1].board->phase && targets[index].changed &&
          shown_at(run, index + 1))
        timings_.erase(phase);
      break;
    }
  }
}

bool Timetable::takes_in_every_input() const {
  constexpr int kSeveral = 5;
  const Score start = score_of(Board::kStart);
  return !hearing_.printed && start.boards == std::ssize(targets_) &&
         start.unmistakable >= kSeveral;
}

bool Timetable::is_wrong_throughout() const {
  const std::span<const Witness> all = hearing_.witnesses;
  const auto passed =
      std::count_if(all.begin(), all.end(), [](const Witness& each) { return each.passed; });
  return 2 * passed < std::ssize(all);
}

/// Where no step is ever right, only the loop shows when one ends: the first place that the program
/// comes to with the input's board, and comes back to with another.
void Timetable::time_by_main_loop(const Round& round) {
  const auto rank = [](const Clock& clock) { return std::pair(clock.fits == 0, clock.order); };
  const Clock* best = nullptr;
  for (const Clock& clock : round.clocks) {
    if (best != nullptr && rank(clock) >= rank(*best)) continue;
    std::size_t entered = 0;
    std::size_t repeated = 0;
    for (std::size_t run = 0; run < clock.entries.size(); ++run) {
      const auto has_moved_on = [&](Clock::Tick tick) {
        return tick.visited && !shows(run, 0, tick.moment);
      };
      entered += shows(run, 0, clock.entries[run]) ? 1 : 0;
      repeated +=
          std::any_of(clock.ticks[run].begin(), clock.ticks[run].end(), has_moved_on) ? 1 : 0;
    }
    if (4 * entered >= 3 * targets_.size() && 3 * repeated >= targets_.size()) best = &clock;
  }
  if (best == nullptr) return;
  timings_[round.phase] = {&round, {}, {best}};
  ++evidence_;
}

const Timetable::Timing* Timetable::timing_for(int phase) const {
  auto found = timings_.find(phase);
  if (found == timings_.end() && phase != Board::kStart) found = timings_.find(Round::kEveryPhase);
  return found == timings_.end() ? nullptr : &found->second;
}

Timetable::Score Timetable::score_of(int phase) const {
  const Timing* timing = timing_for(phase);
  return timing == nullptr ? Score{} : timing->score;
}

std::size_t Timetable::Timing::position_of(std::size_t run, std::size_t index) const {
  const std::vector<int>& boards = round->boards[run];
  return std::find(boards.begin(), boards.end(), index) - boards.begin();
}

Timetable::Ticks Timetable::Timing::ticks(std::size_t run, std::size_t position) const {
  Ticks all;
  for (const Clock* clock : clocks) {
    if (position >= clock->ticks[run].size()) continue;
    const Clock::Tick tick = clock->ticks[run][position];
    all.insert(std::upper_bound(all.begin(), all.end(), tick), tick);
  }
  return all;
}

Timetable::Ticks Timetable::ticks_for(std::size_t run, std::size_t index, std::size_t later) const {
  const Timing* timing = timing_for(targets_[run][index].board->phase);
  if (timing == nullptr) return {};
  return timing->ticks(run, timing->position_of(run, index) + later);
}

Timetable::Ticks Timetable::ticks_for(std::size_t run, std::size_t index) const {
  return ticks_for(run, index, 0);
}

Timetable::Ticks Timetable::ticks_after_last(std::size_t run) const {
  if (const std::size_t last = targets_[run].size() - 1; last > 0) return ticks_for(run, last, 1);
  const Timing* first_step = timing_for(Board::kStart + 1);
  return first_step == nullptr ? Ticks() : first_step->ticks(run, 0);
}

Moment Timetable::loop_entry(std::size_t run) const {
  Moment entry = 0;
  for (const auto& [phase, timing] : timings_) {
    for (const Clock* clock : timing.clocks) {
      if (!clock->entries.empty()) entry = std::max(entry, clock->entries[run]);
    }
  }
  return entry;
}

bool Timetable::is_timed_by_loop(int phase) const {
  const Timing* timing = timing_for(phase);
  return timing != nullptr &&
         std::any_of(timing->clocks.begin(), timing->clocks.end(),
                     [](const Clock* clock) { return !clock->entries.empty(); });
}

/// The head of the loop is the first place after the reading that keeps time with the steps.
Moment Timetable::turn_entry(std::size_t index) const {
  const Timing* timing = timing_for(targets_[kCounterexample][index].board->phase);
  if (timing == nullptr) return 0;
  const Clock* head = nullptr;
  for (const Clock& clock : timing->round->clocks) {
    const Ticks& ticks = clock.ticks[kCounterexample];
    if (clock.fits == 0 || !clock.entries.empty() || ticks.empty()) continue;
    if (ticks.front().moment < read_at_[kCounterexample]) continue;
    if (head == nullptr || clock.order < head->order) head = &clock;
  }
  if (head == nullptr) return 0;
  const Ticks& ticks = head->ticks[kCounterexample];
  const std::size_t turn = timing->position_of(kCounterexample, index);
  return turn < ticks.size() && ticks[turn].visited ? ticks[turn].moment : 0;
}

std::optional<Moment> Timetable::shown_at(std::size_t run, std::size_t index) const {
  for (const Clock::Tick tick : ticks_for(run, index)) {
    if (shows(run, index, tick.moment)) return tick.moment;
  }
  return std::nullopt;
}

bool Timetable::misses(std::size_t run, std::size_t index) const {
  return !ticks_for(run, index).empty() && !shown_at(run, index);
}

}  // namespace gridwalk
