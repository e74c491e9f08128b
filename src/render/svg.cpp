#include "render/svg.hpp"

#include <algorithm>

#include "render/drawing.hpp"
#include "render/markup.hpp"
#include "render/palette.hpp"
#include "render/text_scene.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

constexpr int kMargin = 20;
constexpr int kSpacing = 24;
constexpr int kLineHeight = 21;
constexpr int kLeastLaneWidth = 460;

/// SVG cannot wrap text, so widths are estimated, generously, from terminal columns.
int text_width(std::string_view text, int size) { return display_width(text) * size * 55 / 100; }

struct Block {
  std::string markup;
  int width = 0;
  int height = 0;

  void add(int x, int y, const Block& part) {
    markup += fmt::format("<g transform=\"translate({} {})\">{}</g>\n", x, y, part.markup);
    width = std::max(width, x + part.width);
    height = std::max(height, y + part.height);
  }
};

Block prose(std::string_view text, int size, std::string_view style, int width) {
  Block block;
  for (const std::string& line : wrapped(text, width * 100 / (size * 55))) {
    block.markup += fmt::format(R"(<text y="{}" font-size="{}" {}>{}</text>)", block.height + 15,
                                size, style, escape_markup(line));
    block.width = std::max(block.width, text_width(line, size));
    block.height += kLineHeight;
  }
  return block;
}

Block panels_of(const Frame& frame, Painter& painter) {
  Block row;
  for (const Panel& panel : frame.panels) {
    const Drawing drawing = painter.draw(panel);
    Block block{{}, drawing.width, drawing.height};
    for (const auto& [layer, y, x, sprite] : drawing.placements) {
      block.add(x, y, {painter.sprites().strings()[sprite]});
    }
    row.add(row.width == 0 ? 0 : row.width + kSpacing, 0, block);
  }
  return row;
}

Block legend_of(const Scene& scene, int width, Language language) {
  Block legend;
  std::vector<Key> seen;
  Position at;
  for (const Frame& frame : scene) {
    for (const Key& key : frame.legend) {
      if (std::count(seen.begin(), seen.end(), key) > 0) continue;
      seen.push_back(key);
      Block entry{Painter::sample(key, frame.panels.front()), Painter::kSampleSize,
                  Painter::kSampleSize};
      entry.add(entry.width + 5, 0, prose(key.meaning.in(language), 12, R"(class="faint")", width));
      if (at.col > 0 && at.col + entry.width > width) at = {legend.height + 6, 0};
      legend.add(at.col, at.row, entry);
      at.col += entry.width + 20;
    }
  }
  return legend;
}

Block lanes_of(const Trace& trace, const Scene& scene, Language language) {
  Painter painter(language);
  std::vector<Block> boards;
  std::vector<Block> heads;
  int head_height = 0;
  for (std::size_t i = 0; i < scene.size(); ++i) {
    Block& board = boards.emplace_back(panels_of(scene[i], painter));
    board.width = std::max(board.width, kLeastLaneWidth);
    Block& head = heads.emplace_back(
        prose(trace.lanes[i].in(language), 15, R"(class="prose" font-weight="700")", board.width));
    head.add(0, head.height,
             prose(scene[i].caption.in(language), 14, R"(class="prose")", board.width));
    head_height = std::max(head_height, head.height);
  }

  Block lanes;
  for (std::size_t i = 0; i < scene.size(); ++i) {
    Block lane = heads[i];
    lane.add(0, head_height + 10, boards[i]);
    lane.height += 6;
    for (const auto& [name, value, differs] : scene[i].readouts) {
      lane.add(0, lane.height,
               prose(name.in(language) + ": " + (value.empty() ? "-" : value), 13,
                     differs ? R"(class="flag" font-weight="700" text-decoration="underline")"
                             : R"(class="prose" font-weight="600")",
                     lane.width));
    }
    lanes.add(i == 0 ? 0 : lanes.width + 2 * kSpacing, 0, lane);
  }
  return lanes;
}

}  // namespace

std::string draw_svg(const Trace& trace, std::int64_t step, Language language) {
  const Scene scene = trace.scene(step);
  const Block lanes = lanes_of(trace, scene, language);
  const std::string title =
      (trace.title + Text::verbatim(": ") + step_label(trace, step)).in(language);
  Block page;
  page.add(kMargin, kMargin - 6, prose(title, 12, R"(class="faint")", lanes.width));
  page.add(kMargin, page.height,
           prose(parting_label(trace, step).in(language), 13, R"(class="flag")", lanes.width));
  page.add(kMargin, page.height, lanes);
  page.add(kMargin, page.height + 10, legend_of(scene, lanes.width, language));
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img">)"
      "\n<title>{2}</title>\n<style>{3}</style>\n"
      R"(<rect width="{0}" height="{1}" rx="8" class="paper"/>)"
      "\n{4}</svg>\n",
      page.width + kMargin, page.height + kMargin, escape_markup(title),
      drawing_style(Theme::light), page.markup);
}

}  // namespace gridwalk
