#include "render/markdown.hpp"

#include "text/strings.hpp"

namespace gridwalk {
namespace {

constexpr std::string_view kSignature = "\n[//]: # (Written by gridwalk)\n";

std::string as_plain_text(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    const auto is_wordy = [&](std::size_t index) {
      return index < text.size() && (is_letter(text[index]) || is_digit(text[index]));
    };
    if (c == '<' || c == '>' || c == '&') {
      plain += c == '&' ? "&amp;" : (c == '<' ? "&lt;" : "&gt;");
    } else if (c == '\n') {
      plain += ' ';
    } else {
      const bool inside_word = c == '_' && is_wordy(at - 1) && is_wordy(at + 1);
      if (contains("\\`*_[]|~$#", {&c, 1}) && !inside_word) plain += '\\';
      plain += c;
      // GitHub makes links of @name and #12 even after a backslash.
      if (c == '@' || c == '#') plain += "&#8203;";
    }
  }
  return plain;
}

}  // namespace

std::string draw_markdown(const Article& article, Language language) {
  const auto plain = [&](const Text& text) { return as_plain_text(text.in(language)); };
  std::string page = "## " + plain(article.headline) + "\n";
  for (const Text& line : article.lead) page += "\n" + plain(line) + "\n";
  for (const Article::Section& section : article.sections) {
    page += "\n### " + plain(section.heading) + "\n";
    for (const Text& paragraph : section.paragraphs) page += "\n" + plain(paragraph) + "\n";
    for (const std::vector<Article::Entry>& row : section.table) {
      const bool is_head = &row == section.table.data();
      page += is_head ? "\n|" : "|";
      for (const Article::Entry& entry : row) page += " " + plain(entry.text) + " |";
      page += is_head ? "\n|" + repeated("---|", static_cast<int>(row.size())) + "\n" : "\n";
    }
  }
  return page += kSignature;
}

bool is_own_markdown(std::string_view page) { return page.ends_with(kSignature); }

}  // namespace gridwalk
