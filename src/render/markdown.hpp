#pragma once

#include <string>
#include <string_view>

#include "render/article.hpp"

namespace gridwalk {

/// The headings, paragraphs and tables of an article, for GitHub. None of its text becomes markup.
std::string draw_markdown(const Article& article, Language language);
bool is_own_markdown(std::string_view page);

}  // namespace gridwalk
