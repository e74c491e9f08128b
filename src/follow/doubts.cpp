#include "follow/doubts.hpp"

#include <algorithm>
#include <numeric>

namespace gridwalk {
namespace {

/// Whether it is ever right after a change in that phase. If not, the phase may be one that the
/// array does keep, and always gets wrong.
bool ever_builds_on(int phase, const Sighting& seen) {
  for (std::size_t run = 0; run < seen.targets.size(); ++run) {
    for (std::size_t index = 1; index + 1 < seen.targets[run].size(); ++index) {
      const Target& target = seen.targets[run][index];
      if (target.board->phase == phase && target.changed && seen.table.shown_at(run, index + 1))
        return true;
    }
  }
  return false;
}

bool only_moves_values(const Board& before, const Board& after) {
  const auto sorted = [](const Board& board) {
    std::vector<std::int64_t> values(board.cells.cells().begin(), board.cells.cells().end());
    std::sort(values.begin(), values.end());
    return values;
  };
  return before.cells != after.cells && sorted(before) == sorted(after);
}

/// A program may turn a ring by keeping an offset, and then its array meets the boards only by
/// chance. One that does move the values mostly shows that step, or the next.
bool may_keep_an_offset(const Sighting& seen) {
  int lead = 0;
  for (std::size_t run = 0; run < seen.targets.size(); ++run) {
    const std::vector<Target>& targets = seen.targets[run];
    if (targets.size() < 3 || !only_moves_values(*targets[0].board, *targets[1].board)) continue;
    if (seen.table.score_of(targets[1].board->phase).unmistakable >= kBeyondChance) return false;
    lead += seen.table.shown_at(run, 1) || seen.table.shown_at(run, 2) ? 1 : -1;
  }
  return lead < 0;
}

/// An array that counts the things in a cell equals a board of their sizes while each size is 1,
/// as it often is in a shrunk input.
bool may_only_count(const Sighting& seen) {
  constexpr std::int64_t kFew = 2;
  constexpr std::int64_t kMany = 10;
  std::int64_t largest = 0;
  for (std::size_t run = 0; run < seen.targets.size(); ++run) {
    for (std::size_t index = 0; index < seen.targets[run].size(); ++index) {
      const auto values = seen.targets[run][index].board->cells.cells();
      const std::int64_t most = std::accumulate(values.begin(), values.end(), std::int64_t{0},
                                                [](auto a, auto b) { return std::max(a, b); });
      if (most > kFew && seen.table.shown_at(run, index)) return false;
      largest = std::max(largest, most);
    }
  }
  return largest >= kMany;
}

/// Whether the first board that a run misses has the value, and the array has `own` for it in every
/// place.
bool first_miss_has(std::int64_t own, std::int64_t value, std::size_t run, const Sighting& seen) {
  for (std::size_t index = 0; index < seen.targets[run].size(); ++index) {
    if (!seen.table.misses(run, index)) continue;
    const Moment moment = seen.table.ticks_for(run, index).back().moment;
    const std::vector<Position> cells = seen.targets[run][index].board->cells.find_all(value);
    return !cells.empty() && std::all_of(cells.begin(), cells.end(), [&](Position cell) {
      return seen.view.read(*seen.histories[run], cell, moment) == own;
    });
  }
  return false;
}

/// A program may have a number of its own for a wall or an empty cell. Then it never shows the
/// rule's, and has its own there in a run that passes, or one that no board has in several runs.
bool may_have_its_own_number(const Parting& parting, const Sighting& seen) {
  constexpr int kSeveral = 3;
  const Position cell = parting.cells.front();
  const std::int64_t value = parting.board->cells[cell];
  const std::int64_t own = seen.view.read(seen.array(), cell, parting.moment);
  bool is_on_a_board = false;
  bool passes_with_it = false;
  int runs = 0;
  for (std::size_t run = 0; run < seen.targets.size(); ++run) {
    for (std::size_t index = 0; index < seen.targets[run].size(); ++index) {
      const Board::Cells& cells = seen.targets[run][index].board->cells;
      if (index > 0 && cells.count(value) > 0 && seen.table.shown_at(run, index)) return false;
      is_on_a_board = is_on_a_board || cells.count(own) > 0;
    }
    if (!first_miss_has(own, value, run, seen)) continue;
    ++runs;
    passes_with_it = passes_with_it || seen.hearing.witnesses[run].passed;
  }
  return passes_with_it || (runs >= kSeveral && !is_on_a_board);
}

/// What last wrote the cell that would be named, if that was in the step.
std::optional<ArrayHistory::Store> store_in_step(const Parting& parting, const Sighting& seen) {
  const auto store =
      seen.array().last_store(seen.view.index_of(parting.cells.front()), parting.moment);
  return store && store->moment > parting.since ? store : std::nullopt;
}

/// A program that marks with each thing's number, and gets only the first thing right, seems to
/// mark with 1.
bool may_number_its_marks(const Parting& parting, const Sighting& seen) {
  const auto store = store_in_step(parting, seen);
  return seen.view.reading == View::Reading::equal && store && store->value > seen.view.key;
}

/// Whether the board is there at any moment of the step.
bool passes_through(std::size_t index, const View& view, const Parting& step,
                    const Sighting& seen) {
  const Target& target = seen.targets[kCounterexample][index];
  const auto events = seen.array().events_between(step.since, step.moment);
  return target.changed &&
         std::any_of(events.begin(), events.end(), [&](const ArrayHistory::Event& event) {
           return std::all_of(target.cells.begin(), target.cells.end(), [&](Position cell) {
             return view.read(seen.array(), cell, event.moment) == target.board->cells[cell];
           });
         });
}

/// Whether several runs show two changes in a row, which no place that is passed once can.
bool keeps_time(const Sighting& seen) {
  int runs = 0;
  for (std::size_t run = 0; run < seen.targets.size(); ++run) {
    int changes = 0;
    for (std::size_t index = 1; index < seen.targets[run].size() && !seen.table.misses(run, index);
         ++index)
      changes += seen.targets[run][index].changed && seen.table.shown_at(run, index) ? 1 : 0;
    runs += changes > 1 ? 1 : 0;
  }
  return runs >= kLeastEvidence;
}

/// A place after the loop shows the board of every run that has one step.
bool may_be_read_after_the_loop(const Parting& parting, const Sighting& seen) {
  const Timetable::Score score = seen.table.score_of(parting.board->phase);
  return !seen.hearing.printed && score.boards > 0 && score.fits == 0 && !keeps_time(seen);
}

/// A place may be passed once in each step of the right runs by chance, and twice in a step of this
/// one. If only the program's end has stood in for its next tick, nothing shows that it is a clock.
bool may_not_have_begun(const Parting& parting, const Sighting& seen) {
  const Moment end = seen.hearing.timelines.front().end();
  if (!seen.array().events_between(parting.since, parting.moment).empty() ||
      seen.array().events_between(parting.moment, end).empty())
    return false;
  for (std::size_t run = 0; run < seen.targets.size(); ++run) {
    for (std::size_t index = 1; index <= seen.last_of(run); ++index) {
      if (seen.targets[run][index].changed && !seen.table.misses(run, index) &&
          is_visited(seen.table.ticks_for(run, index)))
        return false;
    }
  }
  return true;
}

/// An array that holds something before the first step, and not the input's board, may have been
/// wrong from the start.
bool is_filled_before_the_loop(const Parting& parting, const Sighting& seen) {
  const Moment entry = seen.table.loop_entry();
  if ((parting.since > 0 && seen.table.shown_at(kCounterexample, 0)) || entry > parting.moment)
    return false;
  const std::vector<Position>& cells = seen.targets[kCounterexample].front().cells;
  return std::any_of(cells.begin(), cells.end(),
                     [&](Position cell) { return seen.view.read(seen.array(), cell, entry) != 0; });
}

/// Marks that the start does not have may stand for something else, such as apples beside a snake.
bool has_only_more_marks(const Parting& parting, const Sighting& seen) {
  const Board::Cells& cells = parting.board->cells;
  return seen.view.reading != View::Reading::number &&
         std::all_of(parting.cells.begin(), parting.cells.end(),
                     [&](Position cell) { return cells[cell] == 0; });
}

/// A clock may tick before a turn's last stores. If those are wrong, the turn was not right.
bool was_spoilt_in_the_turn_before(const Parting& parting, std::size_t index,
                                   const Sighting& seen) {
  const Moment entry = seen.table.turn_entry(index);
  return parting.since < entry && entry < parting.moment &&
         !seen.table.shows(kCounterexample, index - 1, entry);
}

/// The lines that are seen to work on the array in right steps, or after the last of them.
SourceLines lines_of_right_steps(const Sighting& seen) {
  SourceLines lines;
  for (std::size_t run = 0; run < seen.targets.size(); ++run) {
    const std::size_t last = seen.last_of(run);
    const Moment since = seen.table.shown_at(run, 0).value_or(0);
    Moment until = since;
    for (std::size_t index = 1; index <= last && !seen.table.misses(run, index); ++index)
      until = seen.table.shown_at(run, index).value_or(until);
    if (seen.table.shown_at(run, last)) until = seen.hearing.timelines[run].end();
    lines.merge(seen.histories[run]->lines_between(since, until));
  }
  return lines;
}

/// A clock may tick before a part of the step that no right run had, and so could not show it.
bool may_be_unfinished(const Parting& parting, const Sighting& seen) {
  const auto later =
      seen.array().events_between(parting.moment, seen.hearing.timelines.front().end());
  const bool next_turn_has_begun = seen.table.is_timed_by_loop(parting.board->phase);
  if (later.empty() || next_turn_has_begun) return false;
  const std::optional<int> next = later.front().change->line;
  const SourceLines known = lines_of_right_steps(seen);
  return !known.empty() && !known.contains(next) &&
         !seen.array().lines_between(parting.since, parting.moment).contains(next);
}

/// The same is plain if the array gets the board later.
bool catches_up(const Parting& parting, std::size_t index, const Sighting& seen) {
  const Parting rest{.since = parting.moment, .moment = seen.hearing.timelines.front().end()};
  return passes_through(index, seen.view, rest, seen);
}

/// The lines that store in the right steps of a phase.
SourceLines lines_of_phase(int phase, const Sighting& seen) {
  SourceLines lines;
  for (std::size_t run = 0; run < seen.targets.size(); ++run) {
    for (std::size_t index = 1; index < seen.targets[run].size(); ++index) {
      if (seen.targets[run][index].board->phase != phase) continue;
      const std::optional<Moment> since = seen.table.shown_at(run, index - 1);
      const std::optional<Moment> until = seen.table.shown_at(run, index);
      if (!until) break;
      if (since) lines.merge(seen.histories[run]->lines_between(*since, *until));
    }
  }
  return lines;
}

/// The phase before may pass through its right board, and go on to spoil it.
bool begins_with_the_phase_before(const Parting& parting, const Sighting& seen) {
  const auto before = seen.array().events_between(0, parting.since);
  const auto step = seen.array().events_between(parting.since, parting.moment);
  if (before.empty() || step.empty() || before.back().change->line != step.front().change->line)
    return false;
  const SourceLines own = lines_of_phase(parting.board->phase, seen);
  return !own.empty() && !own.contains(step.front().change->line);
}

/// Where no right run has told two clocks apart, the later may tick in the phase after.
bool ends_with_the_phase_after(const Parting& parting, std::size_t index, const Sighting& seen) {
  if (parting.gap || index == seen.last_of(kCounterexample)) return false;
  const auto store = store_in_step(parting, seen);
  const int next = seen.targets[kCounterexample][index + 1].board->phase;
  return store && lines_of_phase(next, seen).contains(store->change->line) &&
         !lines_of_phase(parting.board->phase, seen).contains(store->change->line);
}

/// Whether the array may not be the board at all, or may hold it in a way of its own.
bool is_array_doubtful(const Parting& parting, std::size_t index, const Sighting& seen) {
  const bool is_barely_known = !seen.holds_input() && seen.table.evidence() < kBeyondChance;
  if ((is_barely_known && !seen.hearing.printed) || may_only_count(seen)) return true;
  if (seen.view.reading == View::Reading::number ? may_have_its_own_number(parting, seen)
                                                 : may_number_its_marks(parting, seen))
    return true;
  if (index > 1 && seen.table.has_phases() && may_keep_an_offset(seen)) return true;
  // A function that works on rows is given the columns as rows, in an array of its own.
  View turned = seen.view;
  turned.transposed = !turned.transposed;
  return !seen.holds_input() && passes_through(index, turned, parting, seen);
}

/// Whether the fault may lie before the step.
bool is_beginning_doubtful(const Parting& parting, std::size_t index, const Sighting& seen) {
  if (is_filled_before_the_loop(parting, seen)) return true;
  if (index == 1) return false;
  if (parting.gap)
    return !ever_builds_on(seen.targets[kCounterexample][index - 1].board->phase, seen);
  return was_spoilt_in_the_turn_before(parting, index, seen) ||
         begins_with_the_phase_before(parting, seen);
}

/// Whether the array may have been read too soon or too late.
bool is_end_doubtful(const Parting& parting, std::size_t index, const Sighting& seen) {
  if (may_be_read_after_the_loop(parting, seen) || may_not_have_begun(parting, seen) ||
      may_be_unfinished(parting, seen) || catches_up(parting, index, seen) ||
      ends_with_the_phase_after(parting, index, seen))
    return true;
  // It had the board and lost it. Either the step goes on and spoils it, or the clock is late.
  return passes_through(index, seen.view, parting, seen) && !keeps_time(seen);
}

}  // namespace

/// An input that is stored a row too low looks like one that is padded on one side.
/// People pad one side only where rows and columns are different things, and so not a square.
bool may_be_laid_out_by_fault(const Sighting& seen) {
  if (seen.view.transposed && seen.targets[kCounterexample].front().board->is_symmetric)
    return true;
  const auto is_square = [](const Witness& witness) {
    return witness.boards.front().cells.rows() == witness.boards.front().cells.cols();
  };
  const std::span<const Witness> all = seen.hearing.witnesses;
  return seen.view.is_padded_on_one_side() && std::all_of(all.begin(), all.end(), is_square);
}

bool may_yet_be_written(const Parting& parting, const Sighting& seen) {
  const auto stores = seen.array().stores_to(seen.view.index_of(parting.cells.front()));
  const auto next =
      std::find_if(stores.begin(), stores.end(),
                   [&](const ArrayHistory::Store& store) { return store.moment > parting.moment; });
  if (next == stores.end()) return false;
  std::set<int> phases;
  for (const Target& target : seen.targets[kCounterexample]) phases.insert(target.board->phase);
  return std::none_of(phases.begin(), phases.end(), [&](int phase) {
    return lines_of_phase(phase, seen).contains(next->change->line);
  });
}

bool is_doubtful(const Parting& parting, std::size_t index, const Sighting& seen) {
  if (is_array_doubtful(parting, index, seen)) return true;
  if (index == 0) return seen.view.is_padded_on_one_side() || has_only_more_marks(parting, seen);
  return is_beginning_doubtful(parting, index, seen) || is_end_doubtful(parting, index, seen);
}

}  // namespace gridwalk
