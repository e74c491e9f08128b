#include "term/article_text.hpp"

#include <algorithm>
#include <array>

#include "render/text_scene.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

std::string comparison_text(const std::vector<Article::Row>& rows, const Console& console) {
  const std::string left = console.say(expected_heading());
  int width = display_width(left);
  for (const Article::Row& row : rows) width = std::max(width, display_width(row.expected));
  std::string text =
      console.styled(Style::faint, fmt::format("  {:4}  {}  {}", "", padded(left, width),
                                               console.say(actual_heading()))) +
      '\n';
  for (const Article::Row& row : rows) {
    const std::string cells = fmt::format("{}  {}", padded(row.expected, width), row.actual);
    text +=
        fmt::format("  {}  {}\n", console.styled(Style::faint, fmt::format("{:>4}", row.number)),
                    row.marked ? console.styled(Style::marked, cells) +
                                     console.say({"  <- first difference", "  <- 처음 다른 곳"})
                               : std::string(trimmed(cells)));
  }
  return text;
}

std::string glossary_text(const std::vector<Article::Term>& terms, const Console& console) {
  int width = 0;
  for (const Article::Term& term : terms) width = std::max(width, display_width(term.name));
  std::string text;
  for (const Article::Term& term : terms)
    text += console.paragraph(term.meaning, width + 2).replace(0, term.name.size(), term.name);
  return text;
}

void print_section(const Article::Section& section, const Console& console) {
  std::string text = "\n" + console.styled(Style::bold, console.say(section.heading)) + "\n";
  for (const Text& paragraph : section.paragraphs) text += console.paragraph(paragraph);
  for (const std::string_view line : lines_of(section.code)) text += fmt::format("  {}\n", line);
  if (!section.comparison.empty()) text += comparison_text(section.comparison, console);
  console.print(text + glossary_text(section.glossary, console));
}

}  // namespace

void print_article(const Article& article, const Console& console) {
  constexpr std::array kStyleOfTone{Style::bold, Style::good, Style::wary, Style::bad};
  const Style style = kStyleOfTone[static_cast<int>(article.tone)];
  console.print(console.styled(style, console.say(article.headline)) + '\n');
  for (const Text& line : article.lead) console.print(console.say(line) + '\n');
  for (const Article::Section& section : article.sections) print_section(section, console);
}

std::string opening_step_text(const Trace& trace, const Console& console) {
  constexpr int kMostRows = 30;
  const TextStyle style{console.language(), console.has_colour(),
                        std::min(console.columns(), 130) - 2, kMostRows};
  return joined(draw_text(trace, trace.opening, trace.scene(trace.opening), style), "\n");
}

}  // namespace gridwalk
