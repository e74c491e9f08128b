#include "run/trace_log.hpp"

#include <map>
#include <set>
#include <span>

#include "text/strings.hpp"

namespace gridwalk {
namespace {

using Numbers = std::span<const std::int64_t>;
using Values = ArrayLog::Variable::Values;
using Visits = std::vector<ArrayChange::Visit>;

/// Steps through a log's whole lines.
class Records {
 public:
  explicit Records(std::string_view text) : rest_(text) {}

  bool next() {
    const std::size_t end = rest_.find('\n');
    if (end == std::string_view::npos) return false;
    fields_ = rest_.substr(0, end);
    rest_.remove_prefix(end + 1);
    kind_ = word();
    return true;
  }

  std::string_view kind() const { return kind_; }
  std::string_view word() { return take_word(fields_); }

  /// The remaining fields, or none if one is no number.
  Numbers numbers() {
    numbers_.clear();
    for (std::string_view field = word(); !field.empty(); field = word()) {
      const std::optional<std::int64_t> number = to_number<std::int64_t>(field);
      if (!number) return {};
      numbers_.push_back(*number);
    }
    return numbers_;
  }

 private:
  std::string_view rest_;
  std::string_view kind_;
  std::string_view fields_;
  std::vector<std::int64_t> numbers_;
};

Values values_of(std::string_view kind) {
  if (kind == "c") return Values::characters;
  return kind == "t" ? Values::truths : Values::numbers;
}

void add_visits(Visits& visits, const Visits& more) {
  for (const ArrayChange::Visit visit : more) {
    const auto known = std::find_if(visits.begin(), visits.end(),
                                    [&](const auto& other) { return other.place == visit.place; });
    if (known == visits.end()) {
      visits.push_back(visit);
    } else {
      known->times += visit.times;
    }
  }
}

Visits visits_in(Numbers numbers) {
  Visits visits;
  visits.reserve(numbers.size() / 2);
  for (; numbers.size() >= 2; numbers = numbers.subspan(2))
    visits.push_back({numbers[0], numbers[1]});
  return visits;
}

/// A program that writes out of range can damage its tracer, so nothing in a log is trusted.
class ArrayLogReader {
 public:
  explicit ArrayLogReader(std::string_view text) {
    for (Records record(text); !log_.finished && record.next() && read(record);) {
    }
  }

  ArrayLog take() {
    if (!forgotten_.empty()) drop_forgotten();
    return std::move(log_);
  }

 private:
  bool is_variable(std::int64_t index) const {
    return index >= 0 && index < std::ssize(log_.variables);
  }

  bool read(Records& record) {
    const std::string_view kind = record.kind();
    if (kind == "write" || kind == "renew") return read_change(record.numbers(), kind == "renew");
    if (kind == "visits") {
      Visits visits = visits_in(record.numbers());
      if (!log_.last_visits.empty()) add_visits(visits, log_.last_visits);
      log_.last_visits = std::move(visits);
    } else if (kind == "variable") {
      const auto values = values_of(record.word());
      log_.variables.push_back({std::string(record.word()), std::string(record.word()), values});
      shapes_.emplace_back();
    } else if (kind == "end") {
      log_.finished = true;
    } else {
      const int variable = to_number<int>(record.word()).value_or(-1);
      if (!is_variable(variable) || !is_one_of(kind, {"holds", "forget"})) return false;
      if (kind == "holds") log_.variables[variable].values = values_of(record.word());
      if (kind == "forget") forgotten_.insert(variable);
    }
    return true;
  }

  bool read_change(Numbers numbers, bool renews) {
    const std::size_t head = renews ? 5 : 2;
    if (numbers.size() < head || numbers.size() % 3 != 2 || !is_variable(numbers[0])) return false;
    ArrayChange change{.variable = static_cast<int>(numbers[0])};
    if (numbers[1] > 0) change.line = static_cast<int>(numbers[1]);
    ArrayChange::Renewal& shape = shapes_[change.variable];
    if (renews) {
      shape = {static_cast<int>(numbers[2]), static_cast<int>(numbers[3]), numbers[4]};
      if (shape.rows < 0 || shape.cols < 0) return false;
      change.renewal = shape;
    }
    change.writes.reserve(numbers.size() / 3);
    for (Numbers cell = numbers.subspan(head); !cell.empty(); cell = cell.subspan(3)) {
      if (cell[0] < 0 || cell[0] >= shape.rows || cell[1] < 0 || cell[1] >= shape.cols)
        return false;
      change.writes.push_back({{static_cast<int>(cell[0]), static_cast<int>(cell[1])}, cell[2]});
      Values& values = log_.variables[change.variable].values;
      if (values == Values::truths && cell[2] != 0 && cell[2] != 1) values = Values::numbers;
    }
    change.visits = std::exchange(log_.last_visits, {});
    log_.changes.push_back(std::move(change));
    return true;
  }

  void drop_forgotten() {
    ArrayLog kept{.finished = log_.finished};
    std::vector<int> new_index;
    for (int index = 0; index < std::ssize(log_.variables); ++index) {
      new_index.push_back(static_cast<int>(kept.variables.size()));
      if (!forgotten_.contains(index)) kept.variables.push_back(log_.variables[index]);
    }
    for (ArrayChange& change : log_.changes) {
      add_visits(kept.last_visits, change.visits);
      if (forgotten_.contains(change.variable)) continue;
      change.variable = new_index[change.variable];
      change.visits = std::exchange(kept.last_visits, {});
      kept.changes.push_back(std::move(change));
    }
    add_visits(kept.last_visits, log_.last_visits);
    log_ = std::move(kept);
  }

  ArrayLog log_;
  std::vector<ArrayChange::Renewal> shapes_;
  std::set<int> forgotten_;
};

struct Place {
  std::int64_t entry = 0;
  int line = 0;
};

/// A function that runs without being entered is one that was called before and has not returned.
/// The helpers that it calls are entered again and again.
std::optional<int> first_line_of_lasting_call(std::span<const Visits> intervals,
                                              const std::map<std::int64_t, Place>& places) {
  std::set<std::int64_t> visited;
  for (const Visits& visits : intervals) {
    for (const ArrayChange::Visit visit : visits) visited.insert(visit.place);
  }
  std::optional<int> first;
  for (const auto& [number, place] : places) {
    if (visited.contains(number) && !visited.contains(place.entry) && place.line > 0)
      first = std::min(place.line, first.value_or(place.line));
  }
  return first;
}

}  // namespace

ArrayLog read_array_log(std::string_view text) { return ArrayLogReader(text).take(); }

std::optional<int> read_spinning_line(std::string_view text) {
  std::map<std::int64_t, Place> places;
  std::vector<Visits> intervals;
  for (Records record(text); record.next();) {
    const Numbers numbers = record.numbers();
    if (record.kind() == "place" && numbers.size() == 3)
      places[numbers[0]] = {numbers[1], static_cast<int>(numbers[2])};
    if (record.kind() == "visits" && !numbers.empty()) intervals.push_back(visits_in(numbers));
  }
  // A program that is only slow moves on, so the last two quarters must agree.
  const std::size_t quarter = (intervals.size() + 1) / 4;
  const std::span<const Visits> half = std::span(intervals).last(2 * quarter);
  const std::optional<int> line = first_line_of_lasting_call(half.first(quarter), places);
  return line == first_line_of_lasting_call(half.last(quarter), places) ? line : std::nullopt;
}

}  // namespace gridwalk
