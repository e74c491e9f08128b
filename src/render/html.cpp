#include "render/html.hpp"

#include "render/embedded.hpp"
#include "render/html_article.hpp"
#include "render/html_player.hpp"
#include "render/markup.hpp"
#include "render/palette.hpp"

namespace gridwalk {

std::string draw_html(const Page& page) {
  std::string body;
  if (page.article != nullptr) body += article_html(*page.article, page.language);
  if (page.trace != nullptr) body += player_html(page);
  const Text& title = page.article != nullptr ? page.article->headline : page.trace->title;
  return fmt::format(R"(<!doctype html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data: blob:">
<meta name="generator" content="gridwalk">
<link rel="icon" href="data:,">
<title>{}</title>
<style>{}</style>
<style>{}@media (prefers-color-scheme:dark){{{}}}</style>
</head>
<body>
{}<script type="module">{}</script>
</body>
</html>
)",
                     page.language == Language::korean ? "ko" : "en",
                     escape_markup(title.in(page.language)), embedded::kPageCss,
                     drawing_style(Theme::light), drawing_style(Theme::dark), body,
                     embedded::kCopyJs);
}

bool is_own_page(std::string_view html) {
  return html.find(R"(<meta name="generator" content="gridwalk">)") != std::string_view::npos;
}

}  // namespace gridwalk
