#pragma once

#include "follow/matching.hpp"

namespace gridwalk {

/// A parting in the program's own terms: its indices, its values and its line.
/// Nothing if the cell has the very value that is expected, which shows that the view is wrong.
std::optional<Divergence> divergence_of(const Parting& parting, const View& view,
                                        const ArrayLog::Variable& variable, const Hearing& hearing);

}  // namespace gridwalk
