// Two frames of the same step, made easy to compare.
#pragma once

#include "picture/frame.hpp"

namespace gridwalk {

/// Gives planes that were cropped to their contents the same bounds, unless those lie far apart.
void crop_alike(Frame& one, Frame& other);

/// Marks the places and readouts that are not the same in both, and brings the first into view.
void mark_differences(Frame& one, Frame& other);

}  // namespace gridwalk
