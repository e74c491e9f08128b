// The learners' sources on the disk.
#pragma once

#include <string>
#include <vector>

#include "grade/recognise.hpp"

namespace gridwalk {

/// Every source in a folder and below it, in order. Leaves out hidden folders, build output and
/// links to folders. Throws UsageError if `folder` cannot be read.
std::vector<std::string> sources_in(const std::string& folder);

/// Throws UsageError if the file cannot be read.
Recognition recognise_file(const std::string& file);

}  // namespace gridwalk
