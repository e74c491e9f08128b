#pragma once

#include <string>

#include "run/source_text.hpp"

namespace gridwalk {

/// C or C++ with a macro of runtime/trace_watch.h after each declaration of a two-dimensional
/// array, on the same line. A watch on a local does not compile if a `goto` or `case` jumps over
/// it.
std::string with_watches(const AdaptedSource& source, bool cpp, bool locals);

}  // namespace gridwalk
