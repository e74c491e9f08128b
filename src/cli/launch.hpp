// How gridwalk was started: from a shell, or on Windows by a click.
#pragma once

#include <span>
#include <string>

#include "core/command_line.hpp"
#include "term/console.hpp"

namespace gridwalk::cli {

struct Started {
  std::string invoked_as;  ///< What runs gridwalk again, in any shell of this system.
  CommandLine arguments;   ///< Files that were dropped on it are to be checked.
  bool by_click = false;   ///< Its window closes when it ends.
};

Started how_started(std::span<char*> given_to_main);

void explain_use(const Console& console);
void wait_for_enter(const Console& console);

}  // namespace gridwalk::cli
