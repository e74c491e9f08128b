// Works out which problem a source solves, from what its author called it.
#pragma once

#include <filesystem>
#include <string_view>

#include "problem/problem.hpp"

namespace gridwalk {

struct Recognition {
  const Problem* problem = nullptr;  ///< Null unless all the clues agree.
  Text reason;                       ///< "its name and its folder", or why there is no problem.
  std::string unknown;               ///< The number that it has, if that is not in the catalog.
};

/// By the file's name, the nearest of its folders that says anything, and its first comments.
Recognition recognise(const std::filesystem::path& file, std::string_view source);

}  // namespace gridwalk
