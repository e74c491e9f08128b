// Which line gave a wrong cell its value.
#pragma once

#include <optional>

#include "follow/matching.hpp"

namespace gridwalk {

struct Writer {
  bool is_known = false;
  std::optional<int> line;  ///< Nothing if it is known that no line wrote the cell in the step.
};

/// For the cell at `index` of the counterexample's `array`.
Writer writer_of(Position index, const Parting& parting, const ArrayHistory& array,
                 const Timeline& timeline);

}  // namespace gridwalk
