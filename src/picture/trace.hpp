#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "picture/frame.hpp"

namespace gridwalk {

/// One step: a frame for each lane of the trace.
using Scene = std::vector<Frame>;

/// A run that can be drawn, or two runs side by side. Frames are built only when asked for.
struct Trace {
  /// Returns false when it has seen enough.
  using Visitor = std::function<bool(std::int64_t step, const Scene&)>;

  Text title;
  std::vector<Text> lanes;              ///< Their names; a lone lane's is empty.
  std::int64_t steps = 0;               ///< Numbered from 0.
  std::int64_t opening = 0;             ///< Where a viewer should start.
  std::optional<std::int64_t> parting;  ///< The first step at which two lanes differ.
  std::int64_t case_number = 1;
  std::string mistake;  ///< The id by which `show` plays the second lane, if it can.
  std::string answer;   ///< All that the right run prints.
  std::function<void(std::int64_t first, std::int64_t last, const Visitor&)> play;

  Scene scene(std::int64_t step) const {
    Scene found;
    play(step, step, [&](std::int64_t, const Scene& scene) {
      found = scene;
      return false;
    });
    return found;
  }
};

}  // namespace gridwalk
