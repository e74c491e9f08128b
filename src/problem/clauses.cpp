#include "problem/clauses.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

namespace gridwalk {

Criterion<Position> smaller_row() {
  return {{"the smaller row", "행이 더 작음"}, [](Position at) { return at.row; }};
}

Criterion<Position> smaller_column() {
  return {{"the smaller column", "열이 더 작음"}, [](Position at) { return at.col; }};
}

Criterion<Position> larger_row() {
  return {{"the larger row", "행이 더 큼"}, [](Position at) { return -at.row; }};
}

Criterion<Position> larger_column() {
  return {{"the larger column", "열이 더 큼"}, [](Position at) { return -at.col; }};
}

Criterion<Direction> first_in_order(std::string_view letters) {
  constexpr std::array kEnglish{"up", "right", "down", "left"};
  constexpr std::array kKorean{"상", "우", "하", "좌"};
  const std::array order = in_order(letters);
  Text words{"the order", ""};
  for (const Direction direction : order) {
    words.en.append(direction == order.front() ? " " : ", ") += kEnglish[index_of(direction)];
    words.ko += kKorean[index_of(direction)];
  }
  words.ko += " 순서";
  return {words, [order](Direction direction) {
            return std::find(order.begin(), order.end(), direction) - order.begin();
          }};
}

template <class Candidate>
Preference<Candidate>::Preference(Run& run, std::string_view name,
                                  std::vector<Criterion<Candidate>> ranked)
    : criteria(std::move(ranked)) {
  if (run.coverage() == nullptr) return;
  for (Criterion<Candidate>& criterion : criteria) {
    const std::string whole = fmt::format("{}: {}", name, criterion.words.en);
    counts_.push_back(run.counter_of(whole));
    run.coverage()->criteria.insert(whole);
    if (whole == run.coverage()->reversed)
      criterion.cost = [usual = criterion.cost](Candidate one) { return -usual(one); };
  }
}

template <class Candidate>
void Preference<Candidate>::count(std::size_t rank) const {
  if (rank < counts_.size()) ++*counts_[rank];
}

template <class Candidate>
Chosen<Candidate> Preference<Candidate>::choose(std::vector<Candidate> candidates) const {
  assert(!candidates.empty());
  if (candidates.size() == 1)
    return {candidates.front(), {"being the only one", "후보가 하나뿐임"}};
  std::vector<Candidate> cheapest;
  for (std::size_t rank = 0; rank < criteria.size(); ++rank) {
    std::int64_t least = INT64_MAX;
    for (const Candidate candidate : candidates) {
      const std::int64_t cost = criteria[rank].cost(candidate);
      if (cost < least) cheapest.clear();
      if (cost <= least) cheapest.push_back(candidate);
      least = std::min(least, cost);
    }
    if (cheapest.size() == 1) {
      count(rank);
      std::erase(candidates, cheapest.front());
      return {cheapest.front(), criteria[rank].words, static_cast<int>(rank) + 1,
              std::move(candidates)};
    }
    candidates = std::exchange(cheapest, {});
  }
  return {candidates.front(),
          {"being met first", "먼저 찾음"},
          static_cast<int>(criteria.size()) + 1,
          {candidates.begin() + 1, candidates.end()}};
}

template <class Candidate>
std::vector<Candidate> Preference<Candidate>::sorted(std::vector<Candidate> candidates) const {
  std::stable_sort(candidates.begin(), candidates.end(), [&](Candidate a, Candidate b) {
    for (std::size_t rank = 0; rank < criteria.size(); ++rank) {
      const std::int64_t first = criteria[rank].cost(a);
      const std::int64_t second = criteria[rank].cost(b);
      if (first == second) continue;
      count(rank);
      return first < second;
    }
    return false;
  });
  return candidates;
}

template class Preference<Position>;
template class Preference<Direction>;
template class Preference<int>;

}  // namespace gridwalk
