#pragma once

#include <string>
#include <string_view>

#include "render/article.hpp"

namespace gridwalk {

std::string article_html(const Article& article, Language language);

/// Text that keeps its layout, with a button that player/copy.js makes work.
std::string code_html(std::string_view code, Language language);

}  // namespace gridwalk
