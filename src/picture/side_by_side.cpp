#include "picture/side_by_side.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace gridwalk {
namespace {

/// By the axes, so that they mean the same in two panels.
using Places = std::set<Position>;

Position far_corner(const Panel& panel) {
  return panel.origin + Position{panel.cells.rows(), panel.cells.cols()};
}

void extend(Panel& panel, Position origin, Position size) {
  const Position shift = panel.origin - origin;
  Grid<Cell> cells(size.row, size.col);
  for (const Position at : panel.cells.positions()) cells[at + shift] = std::move(panel.cells[at]);
  panel.cells = std::move(cells);
  panel.origin = origin;
  for (Path& path : panel.paths) {
    for (Position& at : path.points) at = at + shift;
  }
  for (Marker& marker : panel.markers) marker.at = marker.at + shift;
  if (panel.focus) panel.focus = *panel.focus + shift;
}

void add_unmatched_cells(Places& places, const Panel& panel, const Panel& other) {
  for (const Position at : panel.cells.positions()) {
    const Position there = at + panel.origin - other.origin;
    // Beyond a plane there is nothing. Beyond a window that has moved, there is no telling.
    const bool is_extra =
        panel.on_vertices ? panel.cells[at] != Cell{} : panel.origin == other.origin;
    if (other.cells.contains(there) ? panel.cells[at] != other.cells[there] : is_extra)
      places.insert(at + panel.origin);
  }
}

void add_unmatched_markers(Places& places, const Panel& panel, const Panel& other) {
  for (const auto& [role, at] : panel.markers) {
    const Marker same{role, at + panel.origin - other.origin};
    if (std::count(other.markers.begin(), other.markers.end(), same) == 0)
      places.insert(at + panel.origin);
  }
}

std::set<std::pair<Position, Position>> segments_of(const Panel& panel) {
  std::set<std::pair<Position, Position>> segments;
  for (const Path& path : panel.paths) {
    for (std::size_t i = 1; i < path.points.size(); ++i) {
      const auto [low, high] = std::minmax(path.points[i - 1], path.points[i]);
      segments.emplace(low + panel.origin, high + panel.origin);
    }
  }
  return segments;
}

void add_unmatched_segments(Places& places, const Panel& panel, const Panel& other) {
  const auto others = segments_of(other);
  for (const auto& segment : segments_of(panel)) {
    if (!others.contains(segment)) places.insert({segment.first, segment.second});
  }
}

void mark(Panel& panel, const Places& places, bool on_vertices) {
  const int extra = on_vertices ? 1 : 0;
  const Positions shown(panel.cells.rows() + extra, panel.cells.cols() + extra);
  for (const Position place : places) {
    const Position at = place - panel.origin;
    if (!shown.contains(at) || (!on_vertices && panel.cells[at].role == Role::absent)) continue;
    if (panel.differences.empty()) panel.focus = at;
    panel.differences.push_back({at, on_vertices});
  }
}

void mark_panels(Panel& one, Panel& other) {
  Places cells;
  Places vertices;
  Places& points = one.on_vertices ? vertices : cells;
  const auto both_ways = [&](auto add, Places& places) {
    add(places, one, other);
    add(places, other, one);
  };
  both_ways(add_unmatched_cells, cells);
  both_ways(add_unmatched_markers, points);
  // Across cells a path only repeats where something went, unless it is all that differs.
  if (one.on_vertices || cells.empty()) both_ways(add_unmatched_segments, points);
  for (Panel* panel : {&one, &other}) {
    mark(*panel, cells, false);
    mark(*panel, vertices, true);
  }
}

void mark_readouts(Frame& frame, const Frame& beside) {
  for (Readout& readout : frame.readouts) {
    readout.differs =
        std::none_of(beside.readouts.begin(), beside.readouts.end(), [&](const Readout& match) {
          return match.name == readout.name && match.value == readout.value;
        });
  }
}

}  // namespace

void crop_alike(Frame& one, Frame& other) {
  for (std::size_t i = 0; i < std::min(one.panels.size(), other.panels.size()); ++i) {
    Panel& a = one.panels[i];
    Panel& b = other.panels[i];
    if (!a.on_vertices || (a.origin == b.origin && far_corner(a) == far_corner(b))) continue;
    const Position low{std::min(a.origin.row, b.origin.row), std::min(a.origin.col, b.origin.col)};
    const Position size = Position{std::max(far_corner(a).row, far_corner(b).row),
                                   std::max(far_corner(a).col, far_corner(b).col)} -
                          low;
    if (size.row > a.cells.rows() + b.cells.rows() || size.col > a.cells.cols() + b.cells.cols())
      continue;
    extend(a, low, size);
    extend(b, low, size);
  }
}

void mark_differences(Frame& one, Frame& other) {
  for (std::size_t i = 0; i < std::min(one.panels.size(), other.panels.size()); ++i)
    mark_panels(one.panels[i], other.panels[i]);
  // A run that stopped before it began has nothing to hold the other against.
  if (one.panels.empty() || other.panels.empty()) return;
  mark_readouts(one, other);
  mark_readouts(other, one);
  one.legend.push_back({Difference{}, {"differs between the runs", "두 실행에서 다른 곳"}});
}

}  // namespace gridwalk
