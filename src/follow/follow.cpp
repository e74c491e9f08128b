#include "follow/follow.hpp"

#include <algorithm>
#include <set>

#include "follow/divergence.hpp"

namespace gridwalk {
namespace {

struct Candidate {
  const ArrayLog::Variable* variable = nullptr;
  Match match;
};

/// A program marks with one value, or with many, such as distances. Where it has two, one may be a
/// slip that the program does not take for a mark.
bool has_two_marks(const View& view, Histories histories, const Hearing& hearing) {
  if (view.reading == View::Reading::number) return false;
  std::set<std::int64_t> marks;
  for (std::size_t run = 0; run < histories.size(); ++run) {
    std::set<Position> marked;
    for (const Board& board : hearing.witnesses[run].boards) {
      for (const Position cell : board.cells.find_all(1)) marked.insert(cell);
    }
    for (const Position cell : marked) {
      for (const ArrayHistory::Store& store : histories[run]->stores_to(view.index_of(cell))) {
        if (view.read(store.value) != 0) marks.insert(store.value);
      }
    }
  }
  return marks.size() == 2;
}

/// By their evidence, the best first.
std::vector<Candidate> candidates_in(const Hearing& hearing) {
  const Witness& counterexample = hearing.witnesses.front();
  const Board::Kind kind = counterexample.boards.front().kind;
  const std::unique_ptr<Matcher> matcher =
      kind == Board::Kind::growing_marks ? matcher_by_marks(hearing) : matcher_by_clock(hearing);
  std::vector<Candidate> candidates;
  for (const ArrayLog::Variable& variable : counterexample.log.variables) {
    std::vector<const ArrayHistory*> histories;
    histories.reserve(hearing.timelines.size());
    for (const Timeline& timeline : hearing.timelines)
      histories.push_back(&timeline.history_of(variable));
    Match match = matcher->match(histories, views_of(variable, kind, histories));
    if ((match.parts() || match.agrees) && has_two_marks(match.view, histories, hearing)) {
      match.parting = {};
      match.agrees = false;
    }
    candidates.push_back({&variable, std::move(match)});
  }
  std::stable_sort(
      candidates.begin(), candidates.end(),
      [](const Candidate& a, const Candidate& b) { return a.match.evidence > b.match.evidence; });
  return candidates;
}

bool is_believed(const Match& match) { return match.evidence >= kLeastEvidence; }

/// An array to work in may be right when what is copied back from it is not. It goes wrong only a
/// step later, if ever. One for trying moves holds the input too, and meets the boards at odd
/// times.
bool goes_wrong_first(const Match& own, const Match& best) {
  const bool is_for_work = !best.holds_input || (own.on_time && !best.on_time);
  return own.holds_input && is_for_work && is_believed(own) && own.parts() &&
         (!best.parts() || own.parting.board < best.parting.board);
}

/// Where the best array skips a phase, another may hold it and show the fault a step sooner.
bool fills_the_gap(const Match& other, const Match& best) {
  return best.parting.gap && is_believed(other) && other.parts() &&
         other.parting.board + 1 == best.parting.board && 2 * other.evidence >= best.evidence;
}

std::optional<Follower> diverging(const Candidate& candidate, const Hearing& hearing) {
  const auto& [variable, match] = candidate;
  std::optional<Divergence> found = divergence_of(match.parting, match.view, *variable, hearing);
  if (!found) return std::nullopt;
  return Follower{*variable, std::move(found)};
}

}  // namespace

std::optional<Follower> follow(std::span<const Witness> witnesses) {
  const Witness& counterexample = witnesses.front();
  if (counterexample.log.variables.empty()) return std::nullopt;
  Hearing hearing{witnesses, {}, counterexample.log.variables.front().name.empty()};
  for (const Witness& witness : witnesses)
    hearing.timelines.emplace_back(witness.log, witness.boards.size() + 2);

  const std::vector<Candidate> candidates = candidates_in(hearing);
  const auto first_that = [&](auto test) -> const Candidate* {
    const auto found = std::find_if(candidates.begin(), candidates.end(),
                                    [&](const Candidate& each) { return test(each.match); });
    return found == candidates.end() ? nullptr : &*found;
  };
  const Candidate* best = &candidates.front();
  if (!is_believed(best->match)) return std::nullopt;
  if (const auto* own =
          first_that([&](auto& match) { return goes_wrong_first(match, best->match); }))
    best = own;

  if (best->match.agrees) {
    const auto casts_doubt = [&](const Match& match) {
      return !best->match.holds_input && match.holds_input && match.ends_wrong;
    };
    if (first_that(casts_doubt) != nullptr) return std::nullopt;
    const Board& board = counterexample.boards.front();
    return Follower{.variable = *best->variable,
                    .is_of_marks = board.kind != Board::Kind::numbers,
                    .settles_answer = board.settles_answer};
  }
  if (!best->match.parts()) return std::nullopt;
  const auto* sooner = first_that([&](auto& match) { return fills_the_gap(match, best->match); });
  if (sooner == nullptr) return diverging(*best, hearing);
  // The best array vouches for the steps before its own gap.
  Candidate filling = *sooner;
  const Board* unshown = best->match.parting.first_unshown;
  Parting& parting = filling.match.parting;
  if (parting.first_unshown != nullptr)
    parting.first_unshown =
        unshown < parting.board ? std::max(unshown, parting.first_unshown) : nullptr;
  return diverging(filling, hearing);
}

}  // namespace gridwalk
