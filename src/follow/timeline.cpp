#include "follow/timeline.hpp"

#include <algorithm>

#include "core/grid.hpp"

namespace gridwalk {
namespace {

/// The last of `entries` that is not later than `moment`.
template <class Entry>
const Entry* latest(std::span<const Entry> entries, Moment moment) {
  const auto after = std::partition_point(
      entries.begin(), entries.end(), [&](const Entry& entry) { return entry.moment <= moment; });
  return after == entries.begin() ? nullptr : &*std::prev(after);
}

template <class T>
T& grown_to(std::vector<T>& items, int index) {
  if (index >= std::ssize(items)) items.resize(index + 1);
  return items[index];
}

}  // namespace

void ArrayHistory::add(Moment moment, const ArrayChange& change) {
  // Beyond any board, and a bound on what a damaged log can make us allocate.
  constexpr int kLargestIndex = 2000;
  events_.push_back({moment, &change});
  if (change.renewal) renewals_.push_back({moment, &change});
  for (const auto [at, value] : change.writes) {
    if (std::min(at.row, at.col) < 0 || std::max(at.row, at.col) > kLargestIndex) continue;
    grown_to(grown_to(stores_, at.row), at.col).push_back({moment, value, &change});
  }
}

std::span<const ArrayHistory::Store> ArrayHistory::stores_to(Position index) const {
  const bool known = index.row >= 0 && index.row < std::ssize(stores_) && index.col >= 0 &&
                     index.col < std::ssize(stores_[index.row]);
  return known ? std::span(stores_[index.row][index.col]) : std::span<const Store>();
}

std::optional<ArrayHistory::Store> ArrayHistory::last_store(Position index, Moment moment) const {
  const auto* born = latest<Event>(renewals_, moment);
  if (born == nullptr) return std::nullopt;
  const ArrayChange::Renewal shape = born->change->renewal.value_or(ArrayChange::Renewal{});
  if (!Positions(shape.rows, shape.cols).contains(index)) return std::nullopt;
  const Store* store = latest(stores_to(index), moment);
  if (store != nullptr && store->moment >= born->moment) return *store;
  return Store{born->moment, shape.fill, born->change};
}

std::span<const ArrayHistory::Event> ArrayHistory::events_between(Moment since,
                                                                  Moment until) const {
  const auto first_after = [this](Moment moment) {
    return std::partition_point(events_.begin(), events_.end(),
                                [&](const Event& event) { return event.moment <= moment; });
  };
  return {first_after(since), first_after(std::max(since, until))};
}

SourceLines ArrayHistory::lines_between(Moment since, Moment until) const {
  SourceLines lines;
  for (const Event& event : events_between(since, until)) lines.insert(event.change->line);
  return lines;
}

Timeline::Timeline(const ArrayLog& log, std::size_t most_visits_kept)
    : log_(&log), histories_(log.variables.size()) {
  Moment now = 0;
  const auto note = [&](const std::vector<ArrayChange::Visit>& visits) {
    for (const auto [place, times] : visits) {
      Visits& seen = places_[place];
      seen.order = std::min(seen.order, places_.size());
      seen.count += times;
      seen.moments.resize(std::min(static_cast<std::size_t>(seen.count), most_visits_kept), now);
    }
  };
  for (const ArrayChange& change : log.changes) {
    note(change.visits);
    histories_.at(change.variable).add(++now, change);
  }
  note(log.last_visits);
}

const ArrayHistory& Timeline::history_of(const ArrayLog::Variable& variable) const {
  static const ArrayHistory none;
  for (std::size_t i = 0; i < histories_.size(); ++i) {
    const ArrayLog::Variable& own = log_->variables[i];
    if (own.name == variable.name && own.scope == variable.scope) return histories_[i];
  }
  return none;
}

}  // namespace gridwalk
