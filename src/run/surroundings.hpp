// The environment that a program gets. What the caller has set for their own convenience must not
// change a verdict, but tools need much of the rest to start at all: PATH, JAVA_HOME, whatever a
// version manager reads.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace gridwalk {

/// For a source's tools and its runs, with temporary files in `folder`.
std::vector<std::string> surroundings_of_source(const std::filesystem::path& folder);

/// For `-- COMMAND`, which may need the caller's search paths to find its parts.
std::vector<std::string> surroundings_of_command();

}  // namespace gridwalk
