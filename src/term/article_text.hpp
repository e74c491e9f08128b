#pragma once

#include <string>

#include "picture/trace.hpp"
#include "render/article.hpp"
#include "term/console.hpp"

namespace gridwalk {

void print_article(const Article& article, const Console& console);

/// The step that `trace` opens at, cut to fit into a section of an article.
std::string opening_step_text(const Trace& trace, const Console& console);

}  // namespace gridwalk
