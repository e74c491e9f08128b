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

/// Keeps an input that is too long for a command line, and returns its path, or nothing on failure.
/// It is named by its content, so that an old command never runs another input.
std::string keep_in_cache(std::string_view name, const std::string& input);
/// Whether a suggested command can carry `input` itself.
bool fits_in_command(std::string_view input);

/// Commands for what the page at `path` has no room for, and a note when it is cut short.
Overflow overflow_for(const std::string& path, const Problem& problem, PageInput input,
                      const Options& options, const Console& console);

}  // namespace gridwalk::cli
