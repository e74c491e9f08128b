#pragma once

#include <vector>

#include "check/checker.hpp"
#include "render/article.hpp"

namespace gridwalk {

/// A section for each mistake that was named, or one that says that none fits.
std::vector<Article::Section> mistake_sections(const Finding& finding);

}  // namespace gridwalk
