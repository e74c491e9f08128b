#pragma once

#include "picture/trace.hpp"
#include "term/console.hpp"

namespace gridwalk {

/// Plays steps `first` to `last` on the terminal until the user quits. Returns false, having done
/// nothing, if there is no terminal to take keys from.
bool play_on_terminal(const Trace& trace, std::int64_t first, std::int64_t last,
                      const Console& console);

}  // namespace gridwalk
