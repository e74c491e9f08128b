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

/// By its name, number, slug, title or address, as people write them. Null for anything else.
const Problem* problem_named(std::string_view wanted);

/// Null unless exactly one title has that part.
const Problem* problem_with_title_part(std::string_view part);
/// Either way. Throws UsageError, which says what is wrong with the name.
const Problem& find_problem(std::string_view wanted);

/// Whether a word can only be meant as a file or a folder.
bool is_path(std::string_view word);

/// "dice (BOJ 14499 주사위 굴리기)".
std::string full_name(const Problem& problem);
/// How to check a program all the same.
Text not_in_catalog(std::string_view number);

}  // namespace gridwalk
