#include "problem/clauses.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <numeric>
#include <utility>

namespace gridwalk {
namespace {

/// The indices of the `rows` of a table, sorted stably. Each comparison adds to the count of the
/// column that settles it, if that has one.
std::vector<std::size_t> order_of_rows(std::span<const std::int64_t> table, std::size_t rows,
                                       std::span<std::int64_t* const> counts) {
  if (rows == 0) return {};
  const std::size_t cols = table.size() / rows;
  std::vector<std::size_t> order(rows);
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [=](std::size_t a, std::size_t b) {
    for (std::size_t col = 0; col < cols; ++col) {
      const std::int64_t first = table[a * cols + col];
      const std::int64_t second = table[b * cols + col];
      if (first == second) continue;
      if (col < counts.size()) ++*counts[col];
      return first < second;
    }
    return false;
  });
  return order;
}

}  // namespace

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
    : criteria(std::move(ranked)), run_(&run) {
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
Chosen<Candidate> Preference<Candidate>::pick(std::span<const Candidate> candidates) const {
  assert(!candidates.empty());
  if (run_->watching() || criteria.empty()) return choose({candidates.begin(), candidates.end()});
  Candidate best = candidates.front();
  if (candidates.size() == 1) return {best};

  const auto& first_cost = criteria.front().cost;
  std::int64_t least = first_cost(best);
  std::size_t deepest = 0;  // The criterion that sets the best apart from its closest rival.
  for (const Candidate candidate : candidates.subspan(1)) {
    const std::int64_t cost = first_cost(candidate);
    if (cost > least) continue;
    std::size_t rank = 0;
    std::int64_t own = cost;
    std::int64_t to_beat = std::exchange(least, cost);
    while (own == to_beat && ++rank < criteria.size()) {
      own = criteria[rank].cost(candidate);
      to_beat = criteria[rank].cost(best);
    }
    if (own < to_beat) best = candidate;
    if (own < to_beat || rank > deepest) deepest = rank;
  }
  count(deepest);
  return {.best = best, .rank = static_cast<int>(deepest) + 1};
}

template <class Candidate>
std::vector<Candidate> Preference<Candidate>::sorted(std::vector<Candidate> candidates) const {
  const std::size_t ranks = criteria.size();
  std::vector<std::int64_t> costs(candidates.size() * ranks);
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    for (std::size_t rank = 0; rank < ranks; ++rank)
      costs[i * ranks + rank] = criteria[rank].cost(candidates[i]);
  }
  const std::vector<std::size_t> order = order_of_rows(costs, candidates.size(), counts_);
  const std::vector<Candidate> given = candidates;
  for (std::size_t i = 0; i < order.size(); ++i) candidates[i] = given[order[i]];
  return candidates;
}

template class Preference<Position>;
template class Preference<Direction>;
template class Preference<int>;

}  // namespace gridwalk
