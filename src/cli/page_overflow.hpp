#pragma once

#include <functional>
#include <string>

#include "cli/options.hpp"
#include "problem/problem.hpp"
#include "render/html.hpp"
#include "term/console.hpp"

namespace gridwalk::cli {

/// The input of a page, for commands that are to read it again.
struct PageInput {
  std::string argument;               ///< A file or "--example"; empty if there is neither.
  std::function<std::string()> text;  ///< Asked for only then.
};

/// Commands for what the page at `path` has no room for, and a note when it is cut short.
Overflow overflow_for(const std::string& path, const Problem& problem, PageInput input,
                      const Options& options, const Console& console);

}  // namespace gridwalk::cli
