// Chooses the view in which an array follows boards whose cells may change in any way.
#include <algorithm>

#include "follow/comparison.hpp"
#include "follow/doubts.hpp"

namespace gridwalk {
namespace {

/// On a tiny board, any array may look like a few marks.
bool shows_a_roomy_board(const Sighting& seen) {
  constexpr std::size_t kRoomy = 16;
  bool has_roomy = false;
  for (std::size_t run = 0; run < seen.targets.size(); ++run) {
    if (seen.targets[run].front().cells.size() < kRoomy) continue;
    has_roomy = true;
    for (std::size_t index = 0; index <= seen.last_of(run); ++index) {
      if (seen.table.shown_at(run, index)) return true;
    }
  }
  return !has_roomy;
}

bool is_mostly_right_to_the_end(const Sighting& seen) {
  int lead = 0;
  for (std::size_t run = 0; run < seen.targets.size(); ++run) {
    if (seen.last_of(run) > 1 && seen.hearing.witnesses[run].passed)
      lead += seen.is_right_in_the_end(run) ? 1 : -1;
  }
  return lead > 1;
}

/// A few marks that go the wrong way look right in a mirror, or from a cell further on. So for
/// marks the board must fit the array, and a view that is unusual, or misses the start, needs
/// most of the runs that pass to be right to their end. So do transposed numbers on a board that
/// starts blank.
bool is_plausible(const Sighting& seen) {
  const View& view = seen.view;
  const Board& start = *seen.targets[kCounterexample].front().board;
  const bool is_usual = !view.transposed && !view.is_padded_on_one_side() && view.offset.row <= 1 &&
                        seen.table.shown_at(kCounterexample, 0);
  if (view.reading == View::Reading::number) {
    const bool is_placed_by_input = !start.is_blank();
    return is_placed_by_input || !view.transposed || is_mostly_right_to_the_end(seen);
  }
  const Board::Cells& cells = start.cells;
  if (!seen.array().at(view.index_of({cells.rows() - 1, cells.cols() - 1}),
                       seen.hearing.timelines.front().end()))
    return false;
  if (!shows_a_roomy_board(seen)) return false;
  return is_usual || is_mostly_right_to_the_end(seen);
}

/// The board that the input gives proves no rule, but tells best how an array is laid out.
int likelihood_of(const Sighting& seen) {
  if (!is_plausible(seen)) return 0;
  return seen.table.evidence() + 2 * seen.table.score_of(Board::kStart).unmistakable;
}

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
    if (start.kind != Board::Kind::numbers || !start.is_blank()) return views;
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
      const Timetable table(hearing_, rounds_, targets, histories, view);
      const Sighting seen{hearing_, table, targets, histories, view};
      const int likelihood = likelihood_of(seen);
      if (likelihood <= likeliest) continue;
      likeliest = likelihood;
      best = conclusion_of(seen);
      if (may_be_laid_out_by_fault(seen)) best.parting = {};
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
