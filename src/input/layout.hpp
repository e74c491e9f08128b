#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "input/place.hpp"

namespace gridwalk {

/// The values that the judge puts on one line.
struct Record {
  enum class Kind : std::uint8_t {
    fields,   ///< Such as "N M K".
    map_row,  ///< Its shape is worth a warning.
    list,     ///< People wrap it as they like.
  };

  Kind kind = Kind::fields;
  std::string_view name;  ///< The label of what it is one of. Empty for a header.
  std::int64_t number = 0;
  std::int64_t size = 0;
  std::string_view fields;
  std::int64_t case_number = 0;  ///< 0 outside a file of several cases.
  std::int64_t siblings = 0;     ///< The rows of its map.

  /// "case 2, map row 3", or nothing for the header of a single case.
  Text title() const;
};

/// Compares the lines of a file with the records that it should have. Values are read by count, so
/// a missing one does its damage much later; this remembers where the shape first went wrong.
class Layout {
 public:
  /// A line that began with a record but has another number of values.
  struct Misfit {
    Record record;
    std::int64_t found = 0;
    Place place;

    Remark remark() const;
    /// Whether the line looks broken up or joined on purpose, rather than damaged.
    bool looks_reflowed() const;
  };

  void begin(const Record& record);
  /// Notes one value; the first of each line and of each record must come through here.
  void add(Place place, std::int64_t end_column);
  /// Notes further values of the same line and record.
  void add_more(std::int64_t count, std::int64_t end_column);
  void end_line();

  const Record& record() const { return record_; }
  std::int64_t values_in_record() const { return in_record_; }
  /// Just past the last value.
  Place end() const { return end_; }

  /// The misfit since which no line has matched its record.
  const std::optional<Misfit>& unresolved() const { return unresolved_; }
  const std::optional<Misfit>& first_map_misfit() const { return first_map_misfit_; }

 private:
  Record record_;
  std::int64_t in_record_ = 0;
  std::optional<Record> opener_;  ///< The record that the current line began with.
  std::int64_t on_line_ = 0;
  std::int64_t surplus_column_ = 0;
  Place end_{0, 1};
  std::optional<Misfit> unresolved_;
  std::optional<Misfit> first_map_misfit_;
};

}  // namespace gridwalk
