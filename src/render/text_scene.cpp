#include "render/text_scene.hpp"

#include <algorithm>

#include "render/text_panel.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

constexpr int kBoundless = 1'000'000;
constexpr int kGap = 3;

/// Sets blocks side by side, and starts a new row where the next would not fit.
Canvas flow(const std::vector<Canvas>& blocks, int width, int row_gap) {
  Canvas canvas;
  Position at;
  for (const Canvas& block : blocks) {
    if (at.col > 0 && at.col + block.cols() > width) at = {canvas.rows() + row_gap, 0};
    canvas.paste(at, block);
    at.col += block.cols() + kGap;
  }
  return canvas;
}

Canvas draw_legend(const Scene& scene, const TextStyle& style) {
  std::vector<Key> seen;
  std::vector<Canvas> keys;
  for (const Frame& frame : scene) {
    for (const Key& key : frame.legend) {
      const auto* stroke = std::get_if<Stroke>(&key.sample);
      const bool needs_colour =
          stroke != nullptr && stroke->shade >= 0 && stroke->role == Role::visited;
      if ((needs_colour && !style.colour) || std::count(seen.begin(), seen.end(), key) > 0)
        continue;
      seen.push_back(key);
      Canvas& canvas = keys.emplace_back(draw_text_sample(key, frame.panels.front()));
      canvas.write({0, canvas.cols() + 1}, key.meaning.in(style.language), kFaintInk);
    }
  }
  return flow(keys, style.width, 0);
}

Canvas draw_readouts(const Frame& frame, int width, Language language) {
  std::vector<Canvas> readouts;
  for (const auto& [name, value, differs] : frame.readouts) {
    Canvas& canvas = readouts.emplace_back();
    canvas.write({}, name.in(language) + ": ", kFaintInk);
    // The newest output is at the end, so it is the start that gives way.
    std::string_view shown = value;
    while (display_width(shown) > std::max(1, width - canvas.cols() - (differs ? 1 : 0)))
      shown.remove_prefix(first_code_point(shown).size);
    canvas.write({0, canvas.cols()}, shown.empty() ? "-" : shown, kBoldInk);
    if (differs) canvas.write({0, canvas.cols()}, kDifferenceSign, kDifferenceInk);
  }
  return flow(readouts, width, 0);
}

/// In a window, the side panels keep their size while the first still gets a useful view. One that
/// does not fit is left out, unless it alone shows a difference.
Canvas draw_panels(const Frame& frame, Position room, int width, Language language) {
  if (frame.panels.empty()) return {};
  const bool windowed = room.row != kBoundless;
  const Panel& first = frame.panels.front();
  const int least_view = windowed ? std::min(24, draw_text_panel(first, room, language).cols()) : 0;
  std::vector<Canvas> panels(1);
  Position left = room;
  for (std::size_t i = 1; i < frame.panels.size(); ++i) {
    Canvas panel = draw_text_panel(frame.panels[i], room, language);
    if (windowed && left.col - panel.cols() - kGap < least_view) {
      if (first.differences.empty() && !frame.panels[i].differences.empty()) return panel;
      break;
    }
    if (windowed) left.col -= panel.cols() + kGap;
    panels.push_back(std::move(panel));
  }
  panels.front() = draw_text_panel(first, left, language);
  return flow(panels, windowed ? kBoundless : width, 1);
}

Canvas draw_lane(const Text& name, const Frame& frame, Position room, int width, int caption_rows,
                 Language language) {
  Canvas lane;
  int row = 0;
  if (!name.empty()) lane.write({row++, 0}, name.in(language), "1;4");
  const int panels_row = row + caption_rows + 1;
  for (const std::string& line : wrapped(frame.caption.in(language), width))
    lane.write({row++, 0}, line);
  const Canvas readouts = draw_readouts(frame, width, language);
  if (room.row != kBoundless) room.row -= panels_row + 1 + readouts.rows();
  lane.paste({panels_row, 0}, draw_panels(frame, room, width, language));
  lane.paste({lane.rows() + 1, 0}, readouts);
  return lane;
}

}  // namespace

Text step_label(const Trace& trace, std::int64_t step) {
  return Text{"step {} of {}", "{} / {} 단계"}.with(step, trace.steps - 1);
}

Text parting_label(const Trace& trace, std::int64_t step) {
  if (!trace.parting) return {};
  if (step == trace.parting)
    return {"The runs part at this step.", "이 단계에서 두 실행이 갈립니다."};
  return Text{"The runs part at step {}.", "{}단계에서 두 실행이 갈립니다."}.with(*trace.parting);
}

std::vector<std::string> draw_text(const Trace& trace, std::int64_t step, const Scene& scene,
                                   const TextStyle& style) {
  Canvas canvas;
  canvas.write({},
               (trace.title + Text::verbatim(": ") + step_label(trace, step)).in(style.language),
               kBoldInk);
  if (trace.parting) {
    canvas.write({1, 0}, parting_label(trace, step).in(style.language),
                 step == trace.parting ? kDifferenceInk : kFaintInk);
  }

  constexpr int kLeastHeightWithLegend = 18;
  const Canvas legend = style.height.value_or(kBoundless) < kLeastHeightWithLegend
                            ? Canvas()
                            : draw_legend(scene, style);
  const int count = static_cast<int>(scene.size());
  const int width = (style.width - kGap * (count - 1)) / count;
  const Position room = style.height
                            ? Position{*style.height - canvas.rows() - legend.rows(), width}
                            : Position{kBoundless, kBoundless};
  // In a window the board stays put whether a caption takes one line or two.
  int caption_rows = style.height ? 2 : 1;
  for (const Frame& frame : scene) {
    caption_rows = std::max(
        caption_rows, static_cast<int>(wrapped(frame.caption.in(style.language), width).size()));
  }

  std::vector<Canvas> lanes;
  for (int i = 0; i < count; ++i) {
    lanes.push_back(draw_lane(trace.lanes[i], scene[i], room, width, caption_rows, style.language));
    if (lanes.back().cols() < width) lanes.back().write({0, width - 1}, " ");
  }
  canvas.paste({canvas.rows(), 0}, flow(lanes, style.height ? kBoundless : style.width, 1));
  canvas.paste({canvas.rows(), 0}, legend);

  std::vector<std::string> lines =
      canvas.lines(style.colour, style.height ? style.width : kBoundless);
  if (style.height && std::ssize(lines) > *style.height) lines.resize(*style.height);
  return lines;
}

std::vector<std::string> draw_text_figure(const Frame& figure, const TextStyle& style) {
  if (figure.panels.empty()) return {};
  const Position room{style.height.value_or(kBoundless), style.width};
  std::vector<Canvas> panels;
  for (Panel panel : figure.panels) {
    for (const Position at : panel.cells.positions()) {
      if (!panel.focus && panel.cells[at].role == Role::danger) panel.focus = at;
    }
    panels.push_back(draw_text_panel(panel, room, style.language));
  }
  Canvas canvas = flow(panels, style.width, 1);
  canvas.paste({canvas.rows(), 0}, draw_legend({figure}, style));
  return canvas.lines(style.colour, kBoundless);
}

}  // namespace gridwalk
