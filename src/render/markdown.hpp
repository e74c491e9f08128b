#pragma once

#include <string>

#include "render/article.hpp"

namespace gridwalk {

/// The headings, paragraphs and tables of an article, for GitHub. None of its text becomes markup.
std::string draw_markdown(const Article& article, Language language);

}  // namespace gridwalk
