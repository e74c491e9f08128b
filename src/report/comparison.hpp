#pragma once

#include <vector>

#include "check/verdict.hpp"
#include "render/article.hpp"

namespace gridwalk {

/// The right answers beside the program's, around the first line that differs. A line that one side
/// lacks is an empty string. With `excerpts`, long lines are cut down to their first difference.
std::vector<Article::Row> comparison_of(const Trial& trial, bool excerpts);

}  // namespace gridwalk
