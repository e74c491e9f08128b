#pragma once

#include "follow/timetable.hpp"

namespace gridwalk {

/// One view of one array, and when its boards are due.
struct Sighting {
  const Hearing& hearing;
  const Timetable& table;
  const Targets& targets;
  Histories histories;
  View view;

  /// On the counterexample.
  const ArrayHistory& array() const { return *histories[kCounterexample]; }
  std::size_t last_of(std::size_t run) const { return targets[run].size() - 1; }

  bool is_right_in_the_end(std::size_t run) const {
    return hearing.witnesses[run].passed && table.shown_at(run, last_of(run));
  }

  /// Whether it shows the input's board before it shows any other, in most runs.
  bool holds_input() const {
    const Timetable::Score start = table.score_of(Board::kStart);
    return 2 * start.boards > std::ssize(targets) && start.unmistakable >= kLeastEvidence;
  }
};

}  // namespace gridwalk
