#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <tuple>
#include <vector>

#include "follow/clocks.hpp"
#include "follow/targets.hpp"

namespace gridwalk {

/// When each board is due in one view of one array: by the clocks at which it shows them best. A
/// `run` is the index of a witness, and an `index` that of a board in it.
class Timetable {
 public:
  /// How far the array keeps to a round's boards by one clock, over all the witnesses.
  struct Score {
    bool proven = false;  ///< It ticks as often as it should, and has shown a step.
    int unmistakable = 0;
    int new_in_phase = 0;
    int boards = 0;
    int fits = 0;

    auto rank() const { return std::tuple(proven, unmistakable, new_in_phase, boards, fits); }
  };
  using Ticks = std::vector<Clock::Tick>;

  Timetable(const Hearing& hearing, std::span<const Round> rounds, const Targets& targets,
            Histories histories, View view);

  /// How many changes of the board the array was seen to make rightly.
  int evidence() const { return evidence_; }
  bool has_phases() const { return has_phases_; }
  /// Whether the array shows steps of the phase, even if it seems to pass over others.
  bool has_shown(int phase) const { return shown_phases_.contains(phase); }
  /// All 0 for a phase that the array never shows.
  Score score_of(int phase) const;

  /// In order. The clocks that score best tick between the same two steps, some earlier and some
  /// later, and the witnesses cannot tell which is at the very end of the step.
  Ticks ticks_for(std::size_t run, std::size_t index) const;
  /// When the first step begins, or 0 if no clock tells.
  Moment loop_entry(std::size_t run = kCounterexample) const;
  /// Whether one of the phase's clocks ticks as the next turn begins.
  bool is_timed_by_loop(int phase) const;
  /// When the program's loop begins the turn that makes this board of the counterexample, or 0 if
  /// no clock tells.
  Moment turn_entry(std::size_t index) const;
  /// When one step more than the rules make would be over.
  Ticks ticks_after_last(std::size_t run) const;

  bool is_right(std::size_t run, std::size_t index, Position cell, Moment moment) const;
  bool shows(std::size_t run, std::size_t index, Moment moment) const;
  /// The first of its ticks at which the array shows this board.
  std::optional<Moment> shown_at(std::size_t run, std::size_t index) const;
  /// Whether it misses this board at every tick, and there is one.
  bool misses(std::size_t run, std::size_t index) const;

 private:
  struct Timing {
    const Round* round = nullptr;
    Score score;
    std::vector<const Clock*> clocks;

    std::size_t position_of(std::size_t run, std::size_t index) const;
    Ticks ticks(std::size_t run, std::size_t position) const;
  };

  bool comes_a_step_late(const Clock& clock, std::size_t run, std::size_t first) const;
  std::size_t shown_in_a_row(const Round& round, const Clock& clock, std::size_t run) const;
  Score score_by(const Round& round, const Clock& clock) const;
  void choose_between_phases_and_whole();
  void drop_phase_that_is_passed_over();
  bool takes_in_every_input() const;
  bool is_wrong_throughout() const;
  void time_by_main_loop(const Round& round);
  const Timing* timing_for(int phase) const;
  Ticks ticks_for(std::size_t run, std::size_t index, std::size_t later) const;

  const Hearing& hearing_;
  const Targets& targets_;
  Histories histories_;
  View view_;
  bool has_phases_;
  std::map<int, Timing> timings_;  ///< By phase.
  std::vector<Moment> read_at_;    ///< When each run first shows the input's board.
  std::set<int> shown_phases_;
  int evidence_ = 0;
  mutable std::map<std::tuple<std::size_t, std::size_t, Moment>, bool> shown_;
};

}  // namespace gridwalk
