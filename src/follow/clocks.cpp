#include "follow/clocks.hpp"

#include <algorithm>
#include <set>

namespace gridwalk {
namespace {

const Timeline::Visits& visits_to(std::int64_t place, const Timeline& timeline) {
  static const Timeline::Visits none;
  const auto found = timeline.places().find(place);
  return found == timeline.places().end() ? none : found->second;
}

/// In how many witnesses the place keeps time with the round, or 0 if too few. A wrong
/// program may make too many steps or too few, so half of the runs, or of the right ones, will do.
int fits_of(std::int64_t place, const Round& round, const Hearing& hearing) {
  int fits = 0;
  int lead = 0;
  int lead_among_passed = 0;
  bool seen_repeating = false;
  bool seen_passing = false;
  for (std::size_t run = 0; run < hearing.witnesses.size(); ++run) {
    const std::int64_t count = visits_to(place, hearing.timelines[run]).count;
    const std::int64_t steps = std::ssize(round.boards[run]);
    const bool fit =
        round.phase == Board::kStart ? count > 0 : count == steps || count == steps + 1;
    if (round.phase == Board::kStart && !fit) return 0;
    fits += fit ? 1 : 0;
    // Any line that runs once fits a single step or two.
    if (round.phase != Board::kStart && steps < 2) continue;
    seen_repeating = seen_repeating || fit;
    lead += fit ? 1 : -1;
    if (!hearing.witnesses[run].passed) continue;
    seen_passing = true;
    lead_among_passed += fit ? 1 : -1;
  }
  return seen_repeating && (lead >= 0 || (seen_passing && lead_among_passed >= 0)) ? fits : 0;
}

/// A place before a step shows that step's board at its next visit: it is `late` by one.
std::vector<Clock::Tick> ticks_of(std::int64_t place, std::size_t late, std::size_t run,
                                  const Round& round, const Hearing& hearing) {
  const Timeline& timeline = hearing.timelines[run];
  const std::vector<Moment>& moments = visits_to(place, timeline).moments;
  const std::size_t wanted = round.boards[run].size() + (round.phase == Board::kStart ? 0 : 1);
  std::vector<Clock::Tick> ticks;
  for (std::size_t i = late; i < moments.size() && ticks.size() < wanted; ++i)
    ticks.push_back({moments[i]});
  if (!hearing.witnesses[run].log.finished) return ticks;
  // What a program printed last need not be what it ended with.
  if (!hearing.printed || ticks.size() + 1 == wanted + (round.phase == Board::kStart ? 1 : 0))
    ticks.resize(wanted, {timeline.end(), false});
  return ticks;
}

Clock clock_at(std::int64_t place, std::size_t late, int fits, const Round& round,
               const Hearing& hearing) {
  Clock clock{.fits = fits, .order = visits_to(place, hearing.timelines.front()).order};
  for (std::size_t run = 0; run < hearing.witnesses.size(); ++run) {
    clock.ticks.push_back(ticks_of(place, late, run, round, hearing));
    const std::vector<Moment>& moments = visits_to(place, hearing.timelines[run]).moments;
    if (late > 0) clock.entries.push_back(moments.empty() ? 0 : moments.front());
  }
  return clock;
}

/// Most places tick together with others.
void add_clock(Clock clock, Round& round) {
  for (Clock& known : round.clocks) {
    if (known.ticks != clock.ticks || known.entries != clock.entries) continue;
    known.fits = std::max(known.fits, clock.fits);
    known.order = std::min(known.order, clock.order);
    return;
  }
  round.clocks.push_back(std::move(clock));
}

Round round_of(int phase, bool ends_turn, const std::set<std::int64_t>& places,
               const Hearing& hearing) {
  Round round{phase};
  for (const Witness& witness : hearing.witnesses) {
    std::vector<int>& indices = round.boards.emplace_back();
    for (int i = 0; i < std::ssize(witness.boards); ++i) {
      const int own = witness.boards[i].phase;
      if (own == phase || (phase == Round::kEveryPhase && own != Board::kStart))
        indices.push_back(i);
    }
  }
  for (const std::int64_t place : places) {
    const int fits = fits_of(place, round, hearing);
    if (phase == Board::kStart && fits == 0) continue;
    add_clock(clock_at(place, 0, fits, round, hearing), round);
    // A place before an earlier phase comes again only when later ones have changed the board.
    if (phase != Board::kStart && (ends_turn || hearing.printed))
      add_clock(clock_at(place, 1, fits, round, hearing), round);
  }
  return round;
}

}  // namespace

bool is_visited(const std::vector<Clock::Tick>& ticks) {
  return std::any_of(ticks.begin(), ticks.end(), [](Clock::Tick tick) { return tick.visited; });
}

std::vector<Round> rounds_of(const Hearing& hearing) {
  std::set<int> phases;
  for (const Witness& witness : hearing.witnesses) {
    for (const Board& board : witness.boards) phases.insert(board.phase);
  }
  std::set<std::int64_t> places;
  for (const Timeline& timeline : hearing.timelines) {
    for (const auto& [place, visits] : timeline.places()) places.insert(place);
  }
  std::vector<Round> rounds;
  rounds.reserve(phases.size() + 1);
  for (const int phase : phases)
    rounds.push_back(round_of(phase, phase == *phases.rbegin(), places, hearing));
  if (phases.size() > 2)
    rounds.insert(rounds.begin() + 1, round_of(Round::kEveryPhase, true, places, hearing));
  return rounds;
}

}  // namespace gridwalk
