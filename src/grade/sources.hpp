// The learners' sources on the disk.
#pragma once

#include <string>
#include <vector>

#include "grade/recognise.hpp"

namespace gridwalk {

struct Sources {
  std::vector<std::string> files;
  int build_folders = 0;  ///< That were left out.
};

/// Every source in a folder and below it, in order. Leaves out hidden folders, build output and
/// links to folders. Throws UsageError if `folder` cannot be read.
Sources sources_in(const std::string& folder);

/// Throws UsageError if the file cannot be read.
Recognition recognise_file(const std::string& file);

}  // namespace gridwalk
