#pragma once

#include "render/canvas.hpp"

namespace gridwalk {

inline constexpr Ink kBoldInk = "1";
inline constexpr Ink kFaintInk = "2";
/// Follows whatever differs between two runs.
inline constexpr std::string_view kDifferenceSign = "«";
inline constexpr Ink kDifferenceInk = "1;7;38;5;199";

/// Draws a panel in at most `room` rows and columns, around its focus if it does not all fit. Every
/// role has its own characters, so colour only repeats what they say.
Canvas draw_text_panel(const Panel& panel, Position room, Language language);

/// A legend's sample, as it would look in `panel`.
Canvas draw_text_sample(const Key& key, const Panel& panel);

}  // namespace gridwalk
