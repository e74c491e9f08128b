// An ArrayLog, arranged for looking at any cell at any time.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "judge/array_log.hpp"

namespace gridwalk {

/// The time when so many changes of a log have been made.
using Moment = int;
/// Of the source. A store whose line is not known counts as one line.
using SourceLines = std::set<std::optional<int>>;

class ArrayHistory {
 public:
  struct Store {
    Moment moment = 0;
    std::int64_t value = 0;
    const ArrayChange* change = nullptr;
  };
  struct Event {
    Moment moment = 0;
    const ArrayChange* change = nullptr;
  };

  void add(Moment moment, const ArrayChange& change);

  /// What put the cell's value there. Nothing if the array has no such cell at that moment.
  std::optional<Store> last_store(Position index, Moment moment) const;
  std::optional<std::int64_t> at(Position index, Moment moment) const {
    const std::optional<Store> store = last_store(index, moment);
    return store ? std::optional(store->value) : std::nullopt;
  }
  /// Leaves out a renewal's fill.
  std::span<const Store> stores_to(Position index) const;
  const std::vector<Event>& events() const { return events_; }
  /// Those after `since`, up to and with `until`.
  std::span<const Event> events_between(Moment since, Moment until) const;
  SourceLines lines_between(Moment since, Moment until) const;

 private:
  std::vector<Event> events_;
  std::vector<Event> renewals_;
  std::vector<std::vector<std::vector<Store>>> stores_;  ///< By row and column.
};

/// Keeps a reference to the log.
class Timeline {
 public:
  struct Visits {
    std::int64_t count = 0;
    std::vector<Moment> moments;   ///< Of the first few.
    std::size_t order = SIZE_MAX;  ///< How many places the program had come to before this one.
  };

  Timeline(const ArrayLog& log, std::size_t most_visits_kept);

  /// Empty for a variable that this run never had.
  const ArrayHistory& history_of(const ArrayLog::Variable& variable) const;
  const std::vector<ArrayHistory>& histories() const { return histories_; }
  const std::map<std::int64_t, Visits>& places() const { return places_; }
  Moment end() const { return static_cast<Moment>(log_->changes.size()); }

 private:
  const ArrayLog* log_;
  std::vector<ArrayHistory> histories_;
  std::map<std::int64_t, Visits> places_;
};

}  // namespace gridwalk
