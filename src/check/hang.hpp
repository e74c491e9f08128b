// Tells a program that never ends from one that is slow.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "check/examiner.hpp"

namespace gridwalk {

struct Hang {
  Trial trial;             ///< On a small input, with all the time that the judge gives.
  bool endless = false;    ///< Otherwise it may still be a search that explodes.
  bool ever_ends = false;  ///< It was seen to end on another input.
  std::vector<Trial> tried;
};

struct HangSearch {
  std::optional<Hang> hang;
  /// What it took for a stall ends within a brief run, as can happen when the runner is hurried.
  bool was_too_hasty = false;
};

/// Looks for a tiny input on which the program runs away as it did in `stalled`, with a short
/// limit. The time of an exploding search falls with its input, so that of the smallest input to
/// miss the short limit is far below the full one. Only an endless loop misses both.
HangSearch find_hang(const Problem& problem, const Trial& stalled,
                     std::span<const std::string> probes, Examiner& examiner);

/// Whether even a clumsy solution should answer an input at once.
bool is_little_work(const Problem& problem, const std::string& input);

/// Whether an input is too small to need a thousand nested calls.
bool is_shallow(const Problem& problem, const std::string& input);

}  // namespace gridwalk
