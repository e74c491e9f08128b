// Reasons to keep silent about a board that an array has missed.
#pragma once

#include "follow/sighting.hpp"

namespace gridwalk {

/// An array that shows this many boards of a phase keeps that phase.
inline constexpr int kBeyondChance = 4;

/// Whether the view's padding or turn may be the fault's doing, so that no cell can be named in it.
bool may_be_laid_out_by_fault(const Sighting& seen);

/// `index` is that of the counterexample's board at which it parts.
bool is_doubtful(const Parting& parting, std::size_t index, const Sighting& seen);

/// A step whose last line is always wrong is read before that line. So whether the first wrong cell
/// is next written by a line that no right step has.
bool may_yet_be_written(const Parting& parting, const Sighting& seen);

}  // namespace gridwalk
