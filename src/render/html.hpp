#pragma once

#include <functional>
#include <optional>
#include <string>

#include "picture/trace.hpp"
#include "render/article.hpp"

namespace gridwalk {

/// How to reach what a page has no room for.
struct Overflow {
  /// A command that writes a page of that case. Its `steps` are "A..B", or empty for all.
  std::function<std::string(const Trace& like, std::int64_t case_number, const std::string& steps)>
      command;
  /// Is told, in the page's own words, if the page holds fewer steps than were asked for.
  std::function<void(const Text&)> tell;
};

struct Page {
  const Article* article = nullptr;
  const Trace* trace = nullptr;
  /// The steps to include. By default all, or as many around the opening as a page can hold.
  std::optional<std::int64_t> first;
  std::optional<std::int64_t> last;
  Language language = Language::english;
  std::int64_t cases = 1;  ///< Of the file, for a choice among them.
  std::function<Trace(std::int64_t case_number)> other_case;
  Overflow overflow;
};

/// One self-contained page that makes no request.
std::string draw_html(const Page& page);
bool is_own_page(std::string_view html);

}  // namespace gridwalk
