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

/// By its name, number, slug, title or address, as people write them, or by a part that only its
/// Korean title has. Null for anything else, such as a file's name.
const Problem* problem_named(std::string_view wanted);

/// The same, or by a part that only its English title has. Throws UsageError, which says what is
/// wrong with the name.
const Problem& find_problem(std::string_view wanted);

/// "dice (BOJ 14499 주사위 굴리기)".
std::string full_name(const Problem& problem);
/// How to check a program all the same.
Text not_in_catalog(std::string_view number);

}  // namespace gridwalk
