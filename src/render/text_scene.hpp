#pragma once

#include <optional>
#include <string>
#include <vector>

#include "picture/trace.hpp"

namespace gridwalk {

struct TextStyle {
  Language language = Language::english;
  bool colour = false;
  int width = 100;
  /// With a height the scene is cut to fit a window. Without, boards are whole, however wide.
  std::optional<int> height;
};

/// "Step 3 of 9".
Text step_label(const Trace& trace, std::int64_t step);
/// Where two lanes part, as seen from `step`. Empty if they do not.
Text parting_label(const Trace& trace, std::int64_t step);

/// One step as lines of text.
std::vector<std::string> draw_text(const Trace& trace, std::int64_t step, const Scene& scene,
                                   const TextStyle& style);

/// The panels of a frame side by side, or stacked if they are too wide, and its legend. A panel
/// that is too large even so is cut around its focus.
std::vector<std::string> draw_text_figure(const Frame& figure, const TextStyle& style);

}  // namespace gridwalk
