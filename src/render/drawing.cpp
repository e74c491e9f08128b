#include "render/drawing.hpp"

#include <algorithm>

#include "render/markup.hpp"
#include "render/palette.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

/// The pixels to a cell. Even, so that centres are whole.
int unit_of(const Panel& panel) {
  if (!panel.notes.empty()) return 52;
  const int side = std::max({panel.cells.rows(), panel.cells.cols(), 1});
  return std::clamp(800 / side / 2 * 2, panel.on_vertices ? 6 : 24, panel.has_axes ? 48 : 30);
}

}  // namespace

int StringTable::add(const std::string& text) {
  const auto [entry, is_new] = numbers_.try_emplace(text, static_cast<int>(strings_.size()));
  if (is_new) {
    strings_.push_back(text);
    bytes_ += text.size();
  }
  return entry->second;
}

int Painter::cell_sprite(const Cell& cell, int unit, bool has_note) {
  std::string key{static_cast<char>(cell.role),
                  static_cast<char>(cell.shape),
                  static_cast<char>(cell.arms),
                  static_cast<char>(cell.loose_arms),
                  static_cast<char>(cell.fences),
                  static_cast<char>(unit),
                  static_cast<char>(has_note),
                  static_cast<char>(cell.shade < 0 ? -1 : cell.shade % kShadeCount)};
  const auto [entry, is_new] = cell_sprites_.try_emplace(key += cell.label);
  if (is_new) entry->second = sprites_.add(cell_markup(cell, unit, has_note));
  return entry->second;
}

Drawing Painter::draw(const Panel& panel) {
  const int unit = unit_of(panel);
  const int digits =
      static_cast<int>(std::max(std::to_string(panel.origin.row).size(),
                                std::to_string(panel.origin.row + panel.cells.rows()).size()));
  const Position start =
      panel.has_axes ? Position{46, 16 + 7 * std::max(digits, 2)} : Position{28, 2};
  const int margin = panel.has_axes ? (panel.row_axis.empty() ? 6 : 42) : 2;
  const std::string title = panel.heading().in(language_);
  Drawing drawing{
      std::max(start.col + panel.cells.cols() * unit + margin, 10 * display_width(title) + 4),
      start.row + panel.cells.rows() * unit + std::min(margin, 26)};
  const auto place = [&](int layer, Position at, int offset, int sprite) {
    drawing.placements.push_back(
        {layer, start.row + at.row * unit + offset, start.col + at.col * unit + offset, sprite});
  };

  drawing.placements.push_back(
      {Placement::kGround, 16, 2,
       sprites_.add(fmt::format(R"(<text class="title">{}</text>)", escape_markup(title)))});
  if (panel.has_axes) place(Placement::kGround, {}, 0, sprites_.add(axes_markup(panel, unit)));
  if (panel.on_vertices)
    place(Placement::kGround, {}, 0, sprites_.add(lattice_markup(panel, unit)));
  for (const Position at : panel.cells.positions()) {
    const Cell& cell = panel.cells[at];
    if (cell.role == Role::absent || (panel.on_vertices && cell.role == Role::plain)) continue;
    place(Placement::kCells, at, 0, cell_sprite(cell, unit, !panel.notes.empty()));
  }

  const int centre = panel.on_vertices ? 0 : unit / 2;
  for (const Path& path : panel.paths) {
    if (path.points.empty()) continue;
    // Across cells a path is translucent, so that their labels stay readable.
    const std::string line = path_markup(path, unit);
    place(path.stroke.role == Role::plain ? Placement::kFaintPaths : Placement::kPaths,
          path.points.front(), centre,
          sprites_.add(panel.on_vertices ? line : R"(<g class="over">)" + line + "</g>"));
  }
  for (const Marker& marker : panel.markers) {
    place(Placement::kMarkers, marker.at, centre,
          sprites_.add(marker_markup(marker.role, unit, panel.on_vertices)));
  }
  for (const auto& [at, on_vertex] : panel.differences) {
    place(Placement::kDifferences, at, on_vertex ? 0 : unit / 2,
          sprites_.add(difference_markup(unit, on_vertex)));
  }
  for (const Note& note : panel.notes) {
    place(Placement::kMarkers, note.at, 0,
          sprites_.add(text_markup(unit / 2.0, 11, 10.5, "note", note.text.in(language_))));
  }

  std::vector<Placement>& all = drawing.placements;
  std::stable_sort(all.begin(), all.end());
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return drawing;
}

std::string Painter::sample(const Key& key, const Panel& panel) {
  constexpr int kHalf = kSampleSize / 2;
  if (const auto* cell = std::get_if<Cell>(&key.sample))
    return cell_markup(*cell, kSampleSize, false);
  const auto centred = [&](const std::string& markup) {
    return fmt::format(R"x(<g transform="translate({0} {0})">{1}</g>)x", int{kHalf}, markup);
  };
  if (const auto* marker = std::get_if<Marker>(&key.sample))
    return centred(marker_markup(marker->role, kSampleSize - 2, panel.on_vertices));
  if (std::holds_alternative<Difference>(key.sample)) {
    const bool on_vertex = !panel.differences.empty() && panel.differences.front().on_vertex;
    return centred(difference_markup(kSampleSize - 4, on_vertex));
  }
  return fmt::format(
      R"x(<g transform="translate(3 {})">{}</g>)x", kHalf,
      path_markup({std::get<Stroke>(key.sample), {{0, 0}, {0, 1}}}, kSampleSize - 6));
}

}  // namespace gridwalk
