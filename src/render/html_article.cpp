#include "render/html_article.hpp"

#include "render/drawing.hpp"
#include "render/markup.hpp"

namespace gridwalk {
namespace {

std::string html_of(const Text& text, Language language) {
  return escape_markup(text.in(language));
}

/// A word in backticks is a name in the learner's program.
std::string paragraph_html(const Text& text, Language language) {
  std::string html = html_of(text, language);
  for (std::size_t open = html.find('`'); open != std::string::npos;
       open = html.find('`', open + 1)) {
    const std::size_t close = html.find_first_of("` ", open + 1);
    if (close == std::string::npos || close == open + 1 || html[close] != '`') continue;
    html.replace(close, 1, "</code>").replace(open, 1, "<code>");
  }
  return "<p>" + html + "</p>\n";
}

std::string comparison_html(const std::vector<Article::Row>& rows, Language language) {
  std::string html = fmt::format(
      R"(<div class="comparison" tabindex="0"><table><tr><th></th><th>{}</th><th>{}</th></tr>)",
      html_of(expected_heading(), language), html_of(actual_heading(), language));
  for (const Article::Row& row : rows) {
    const auto side = [&](const std::string& line) {
      if (!line.empty() || !row.is_numbered()) return escape_markup(line);
      return "<i>" + html_of(no_such_line(), language) + "</i>";
    };
    html += fmt::format("\n<tr{}><th>{}</th><td>{}</td><td>{}</td></tr>",
                        row.marked ? R"( class="marked")" : "", escape_markup(row.number),
                        side(row.expected), side(row.actual));
  }
  return html + "</table></div>\n";
}

std::string table_html(const Article::Table& table, Language language) {
  std::string html = "<table>";
  for (const std::vector<Article::Entry>& row : table) {
    html += "\n<tr>";
    for (const auto& [text, link] : row) {
      std::string inside = html_of(text, language);
      if (!link.empty())
        inside = fmt::format(R"(<a href="{}">{}</a>)", escape_markup(link), inside);
      html += fmt::format("<{0}>{1}</{0}>", &row == table.data() ? "th" : "td", inside);
    }
    html += "</tr>";
  }
  return html + "</table>\n";
}

std::string figure_html(const Frame& figure, Language language) {
  if (figure.panels.empty()) return {};
  Painter painter(language);
  std::string html = "<figure>";
  if (!figure.caption.empty()) html += "<p>" + html_of(figure.caption, language) + "</p>";
  html += R"(<div class="boards">)";
  for (const Panel& panel : figure.panels) {
    const Drawing drawing = painter.draw(panel);
    html += fmt::format(R"(<svg width="{0}" height="{1}" viewBox="0 0 {0} {1}">)", drawing.width,
                        drawing.height);
    for (const auto& [layer, y, x, sprite] : drawing.placements) {
      html += fmt::format(R"x(<g transform="translate({} {})">{}</g>)x", x, y,
                          painter.sprites().strings()[sprite]);
    }
    html += "</svg>\n";
  }
  html += R"(</div><ul class="legend">)";
  for (const Key& key : figure.legend) {
    html += fmt::format(R"(<li><svg width="{0}" height="{0}" aria-hidden="true">{1}</svg>{2}</li>)",
                        Painter::kSampleSize, Painter::sample(key, figure.panels.front()),
                        html_of(key.meaning, language));
  }
  return html + "</ul></figure>\n";
}

std::string section_html(const Article::Section& section, Language language) {
  const bool narrow = section.paragraphs.empty() && section.code.size() < 400 && !section.figure &&
                      section.table.empty();
  std::string html = fmt::format("<section{}><h2>{}</h2>\n", narrow ? "" : R"( class="wide")",
                                 html_of(section.heading, language));
  for (const Text& paragraph : section.paragraphs) html += paragraph_html(paragraph, language);
  if (!section.code.empty()) html += code_html(section.code, language);
  if (!section.comparison.empty()) html += comparison_html(section.comparison, language);
  if (section.figure) html += figure_html(*section.figure, language);
  if (!section.table.empty()) html += table_html(section.table, language);
  return html + "</section>\n";
}

}  // namespace

std::string code_html(std::string_view code, Language language) {
  // The parser drops a line feed that follows <pre>, so one that starts the text needs another.
  return fmt::format(
      "<div class=\"code\"><pre tabindex=\"0\">\n{}</pre>"
      "<button class=\"copy\"><span>{}</span><span>{}</span></button></div>\n",
      escape_markup(code), html_of({"Copy", "복사"}, language),
      html_of({"Copied", "복사됨"}, language));
}

std::string article_html(const Article& article, Language language) {
  std::string html = fmt::format("<h1 class=\"{}\">{}</h1>\n<article>\n",
                                 article.tone == Article::Tone::good ? "good" : "bad",
                                 html_of(article.headline, language));
  for (const Text& line : article.lead) html += fmt::format("<p>{}</p>\n", html_of(line, language));
  for (const Article::Section& section : article.sections) html += section_html(section, language);
  return html + "</article>\n";
}

}  // namespace gridwalk
