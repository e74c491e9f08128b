#pragma once

#include "follow/sighting.hpp"

namespace gridwalk {

/// Reads the array whenever a board is due, and finds the first that it misses.
Match conclusion_of(const Sighting& seen);

}  // namespace gridwalk
