// What `list` and `info` tell.
#pragma once

#include <string>

#include "problem/problem.hpp"
#include "render/article.hpp"

namespace gridwalk {

std::string catalog_table(Language language);
/// docs/problems.md.
std::string catalog_markdown();
std::string catalog_json();

/// It ends with the known mistakes, or else with the idea that solves the problem.
Article article_of(const Problem& problem, bool approach);

}  // namespace gridwalk
