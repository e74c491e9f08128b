// Counterexamples are posted in the comments of a source, with // or # before each line.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "input/source.hpp"

namespace gridwalk {

/// What the whole lines at the start of an input are like.
struct Commenting {
  bool has_bare_data = false;  ///< Then any comments above it are titles.
  int commented_lines = 0;     ///< Of data.
  std::string marker;          ///< Before the first of those.
};
Commenting commenting_of(std::string_view text);

/// `start` and then the rest of `source`, with spaces in place of each `marker` that begins a line.
/// `source` is not read again if it has `ended`.
std::unique_ptr<Source> uncommented(std::unique_ptr<Source> source, bool ended, std::string marker,
                                    std::string_view start);

}  // namespace gridwalk
