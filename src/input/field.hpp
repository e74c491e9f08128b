#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "text/text.hpp"

namespace gridwalk {

/// A label names a part of an input in both languages: "cell|칸", or "N (rows|행 수)".
Text text_of_label(std::string_view label);

/// Both ends included.
struct Range {
  std::int64_t min = 0;
  std::int64_t max = 0;

  constexpr bool contains(std::int64_t value) const { return value >= min && value <= max; }
  /// "1 to 20", or "0" for a single value.
  Text text() const;
};

inline constexpr std::int64_t kBillion = 1'000'000'000;

/// A number of the input, with each notion of valid that applies to it.
struct Field {
  std::string_view name;                ///< A label.
  Range judge;                          ///< The official limits. Outside them is only reported.
  Range solver;                         ///< What the solver is safe for. Outside it is an error.
  std::int64_t most_drawn = INT64_MAX;  ///< What the reference and its pictures can bear.

  constexpr Field(std::string_view label, Range both) : Field(label, both, both) {}
  constexpr Field(std::string_view label, Range official, Range supported)
      : name(label), judge(official), solver(supported) {}

  Text drawing_limit() const;

  constexpr Field drawn_up_to(std::int64_t most) const {
    Field field = *this;
    field.most_drawn = most;
    return field;
  }
};

/// The height or width of a board.
constexpr Field side_field(std::string_view name, Range judge, Range solver = {1, kBillion}) {
  constexpr std::int64_t kLongestDrawnSide = 200;
  return Field(name, judge, solver).drawn_up_to(std::max(judge.max, kLongestDrawnSide));
}

}  // namespace gridwalk
