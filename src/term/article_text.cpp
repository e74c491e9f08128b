#include "term/article_text.hpp"

#include <algorithm>
#include <array>

#include "render/text_scene.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

/// For a picture that is indented in a section.
TextStyle picture_style(const Console& console) {
  constexpr int kMostRows = 30;
  return {console.language(), console.has_colour(), std::min(console.columns(), 130) - 2,
          kMostRows};
}

std::string comparison_text(std::vector<Article::Row> rows, const Console& console) {
  for (Article::Row& row : rows) {
    for (std::string* side : {&row.expected, &row.actual}) {
      if (side->empty() && row.is_numbered()) *side = console.say(no_such_line());
    }
  }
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

/// One long entry does not push the other rows apart.
std::string table_text(const Article::Table& table, const Console& console) {
  constexpr int kWidest = 56;
  std::vector<int> widths(table.front().size());
  for (const std::vector<Article::Entry>& row : table) {
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] =
          std::clamp(display_width(console.say(row[column].text)), widths[column], kWidest);
  }
  std::string text;
  for (const std::vector<Article::Entry>& row : table) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column)
      line += "  " + padded(console.say(row[column].text), widths[column]);
    line.erase(line.find_last_not_of(' ') + 1);
    text += (&row == table.data() ? console.styled(Style::faint, line) : line) + '\n';
  }
  return text;
}

std::string figure_text(const Frame& figure, const Console& console) {
  std::string text = figure.caption.empty() ? "" : console.paragraph(figure.caption);
  for (const std::string& line : draw_text_figure(figure, picture_style(console)))
    text += (line.empty() ? "" : "  ") + line + '\n';
  return text;
}

void print_section(const Article::Section& section, const Console& console) {
  std::string text = "\n" + console.styled(Style::bold, console.say(section.heading)) + "\n";
  for (const Text& paragraph : section.paragraphs) text += console.paragraph(paragraph);
  for (const std::string_view line : lines_of(section.code)) text += fmt::format("  {}\n", line);
  if (!section.comparison.empty()) text += comparison_text(section.comparison, console);
  text += glossary_text(section.glossary, console);
  if (section.figure) text += figure_text(*section.figure, console);
  if (!section.table.empty()) text += table_text(section.table, console);
  console.print(text);
}

}  // namespace

void print_article(const Article& article, const Console& console) {
  constexpr std::array kStyleOfTone{Style::bold, Style::good, Style::wary, Style::bad};
  const Style style = kStyleOfTone[static_cast<int>(article.tone)];
  // Left to itself, a terminal breaks a long line inside a word.
  std::string headline = console.say(article.headline);
  if (console.is_terminal() && display_width(headline) > console.columns())
    headline = joined(wrapped(headline, console.columns()), "\n");
  console.print(console.styled(style, headline) + '\n');
  for (const Text& line : article.lead) console.print(console.say(line) + '\n');
  for (const Article::Section& section : article.sections) print_section(section, console);
}

std::string opening_step_text(const Trace& trace, const Console& console) {
  return joined(draw_text(trace, trace.opening, trace.scene(trace.opening), picture_style(console)),
                "\n");
}

}  // namespace gridwalk
