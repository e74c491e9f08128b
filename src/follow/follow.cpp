#include "follow/follow.hpp"

#include <algorithm>

#include "follow/divergence.hpp"

namespace gridwalk {
namespace {

struct Candidate {
  const ArrayLog::Variable* variable = nullptr;
  Match match;
};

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
    if (match.evidence >= kLeastEvidence) candidates.push_back({&variable, std::move(match)});
  }
  std::stable_sort(
      candidates.begin(), candidates.end(),
      [](const Candidate& a, const Candidate& b) { return a.match.evidence > b.match.evidence; });
  return candidates;
}

}  // namespace

std::optional<Follower> follow(std::span<const Witness> witnesses) {
  const Witness& counterexample = witnesses.front();
  if (counterexample.log.variables.empty()) return std::nullopt;
  Hearing hearing{witnesses, {}, counterexample.log.variables.front().name.empty()};
  for (const Witness& witness : witnesses)
    hearing.timelines.emplace_back(witness.log, witness.boards.size() + 2);

  const std::vector<Candidate> candidates = candidates_in(hearing);
  if (candidates.empty()) return std::nullopt;
  const Candidate& best =
      *std::max_element(candidates.begin(), candidates.end(),
                        [](auto& a, auto& b) { return a.match.evidence < b.match.evidence; });
  if (best.match.agrees) {
    if (!counterexample.boards.front().settles_answer) return std::nullopt;
    return Follower{*best.variable};
  }
  if (!best.match.parts()) return std::nullopt;

  // Where the best array skips a phase, another may hold it and show the fault a step sooner.
  for (const auto& [variable, match] : candidates) {
    const bool sooner = best.match.parting.gap && match.parts() &&
                        match.parting.board + 1 == best.match.parting.board &&
                        2 * match.evidence >= best.match.evidence;
    if (!sooner) continue;
    Divergence found = divergence_of(match.parting, match.view, *variable, hearing);
    found.gap = false;
    return Follower{*variable, std::move(found)};
  }
  return Follower{*best.variable,
                  divergence_of(best.match.parting, best.match.view, *best.variable, hearing)};
}

}  // namespace gridwalk
