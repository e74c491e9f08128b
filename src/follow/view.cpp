#include "follow/view.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace gridwalk {
namespace {

using Reading = View::Reading;

/// The values that turn up in the most runs, which a mark and a blank do.
std::vector<std::int64_t> usual_values(std::span<const ArrayHistory* const> histories) {
  constexpr std::size_t kMost = 6;
  std::map<std::int64_t, int> runs_with;
  for (const ArrayHistory* history : histories) {
    std::set<std::int64_t> seen;
    for (const auto& [moment, change] : history->events()) {
      if (change->renewal) seen.insert(change->renewal->fill);
      for (const ArrayChange::Write& write : change->writes) seen.insert(write.value);
    }
    for (const std::int64_t value : seen) ++runs_with[value];
  }
  std::vector<std::int64_t> values;
  for (auto runs = std::ssize(histories); runs > 0; --runs) {
    for (const auto& [value, count] : runs_with) {
      if (count == runs && values.size() < kMost) values.push_back(value);
    }
  }
  return values;
}

/// Each way to split the values into marked and blank, once.
std::vector<View> readings_of_marks(const std::vector<std::int64_t>& values) {
  std::vector<View> readings;
  std::set<unsigned> splits{0};
  for (const Reading reading : {Reading::equal, Reading::unequal, Reading::above}) {
    for (const std::int64_t key : values) {
      const View view{.reading = reading, .key = key};
      unsigned split = 0;
      for (const std::int64_t value : values) split = 2 * split + (view.read(value) != 0 ? 1 : 0);
      if (splits.insert(split).second) readings.push_back(view);
    }
  }
  return readings;
}

}  // namespace

std::int64_t View::read(std::optional<std::int64_t> stored) const {
  if (!stored) return 0;
  switch (reading) {
    case Reading::equal: return *stored == key ? 1 : 0;
    case Reading::unequal: return *stored != key ? 1 : 0;
    case Reading::above: return *stored > key ? 1 : 0;
    case Reading::number: break;
  }
  return *stored < key && key != 0 ? 0 : *stored - key;
}

std::vector<View> views_of(const ArrayLog::Variable& variable, Board::Kind kind,
                           std::span<const ArrayHistory* const> histories) {
  const bool digits = variable.values == ArrayLog::Variable::Values::characters;
  const std::vector<View> readings = kind == Board::Kind::numbers
                                         ? std::vector{View{.key = digits ? '0' : 0}}
                                         : readings_of_marks(usual_values(histories));
  std::vector<View> views;
  for (const bool transposed : {false, true}) {
    for (const Position offset : {Position{0, 0}, {1, 1}, {1, 0}, {0, 1}, {2, 2}, {3, 3}}) {
      for (const View& view : readings)
        views.push_back({offset, transposed, view.reading, view.key});
    }
  }
  return views;
}

}  // namespace gridwalk
