#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "problem/problem.hpp"

namespace gridwalk {

struct CatalogEntry {
  std::string_view name;
  /// Its name, number and titles, a line each, so that finding it loads no other problem.
  std::string_view aliases;
  const Problem& (*load)();
};

/// One entry for each folder of problems/. CMake writes the definition.
std::span<const CatalogEntry> catalog();

std::vector<const Problem*> all_problems();

/// Finds a problem by name, number, slug or title, ignoring letter case and spaces. Throws
/// UsageError, with a suggestion for a near miss.
const Problem& find_problem(std::string_view wanted);

}  // namespace gridwalk
