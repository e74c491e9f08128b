// What `list` and `info` tell.
#pragma once

#include <optional>
#include <string>

#include "problem/problem.hpp"
#include "render/article.hpp"

namespace gridwalk {

/// With a judge, only the problems that can be submitted there as they are.
std::string catalog_table(Language language, std::optional<Judge> judge = {});
/// docs/problems.md.
std::string catalog_markdown();
std::string catalog_json(std::optional<Judge> judge = {});

/// It ends with the known mistakes, or else with the idea that solves the problem.
Article article_of(const Problem& problem, bool approach);

}  // namespace gridwalk
