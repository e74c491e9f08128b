#pragma once

#include "follow/matching.hpp"

namespace gridwalk {

/// A parting in the program's own terms: its indices, its values and its line.
Divergence divergence_of(const Parting& parting, const View& view,
                         const ArrayLog::Variable& variable, const Hearing& hearing);

}  // namespace gridwalk
