#pragma once

#include <cstdint>

#include "text/text.hpp"

namespace gridwalk {

/// Counted from 1, the column in characters.
struct Place {
  std::int64_t line = 1;
  std::int64_t column = 1;

  bool operator==(const Place&) const = default;
};

/// Something to say about a place in the input.
struct Remark {
  Place place;
  Text text;

  bool operator==(const Remark&) const = default;
};

}  // namespace gridwalk
