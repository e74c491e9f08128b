// What the words after `check` ask for.
#pragma once

#include <string>
#include <vector>

#include "cli/options.hpp"

namespace gridwalk::cli {

struct CheckRequest {
  const Problem* problem = nullptr;  ///< If one was named.
  bool outside_catalog = false;
  std::vector<std::string> paths;  ///< Files and folders. None for a command.
  bool as_table = false;
  int jobs = 1;
};

/// Throws UsageError if they do not fit together, or name something that is not there.
CheckRequest request_in(const Options& options);

}  // namespace gridwalk::cli
