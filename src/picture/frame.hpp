// One step of a run as plain data. Problems say what things are; renderers choose how they look.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/grid.hpp"
#include "text/text.hpp"

namespace gridwalk {

enum class Role : std::uint8_t {
  absent,  ///< No part of the figure, like the corners beside a die's net.
  plain,
  wall,
  visited,   ///< Reached or handled in an earlier step.
  frontier,  ///< Reached in this step.
  actor,
  changed,  ///< Its value changed in this step.
  counted,  ///< Part of the answer.
  item,     ///< Something to collect or use.
  danger,   ///< A hazard, or a move that was refused.
};

enum class Shape : std::uint8_t {
  none,
  north,  ///< Arrowheads, in the order of Direction.
  east,
  south,
  west,
  up_right,  ///< Slanting arrowheads, clockwise.
  down_right,
  down_left,
  up_left,
  north_west,  ///< Half a cell, named by the corner that is solid.
  north_east,
  south_east,
  south_west,
  disc,
};

constexpr Shape arrow(Direction direction) { return static_cast<Shape>(1 + index_of(direction)); }
constexpr Shape arrow(Bearing bearing) {
  const Shape first = index_of(bearing) % 2 == 0 ? Shape::north : Shape::up_right;
  return static_cast<Shape>(static_cast<int>(first) + index_of(bearing) / 2);
}

/// A set of directions, a bit for each.
using Sides = std::uint8_t;
constexpr Sides side(Direction direction) { return static_cast<Sides>(1 << index_of(direction)); }

struct Cell {
  Role role = Role::plain;
  std::string label;  ///< A few ASCII characters, usually a number.
  Shape shape = Shape::none;
  Sides arms = 0;        ///< Pipes from the centre to these sides.
  Sides loose_arms = 0;  ///< Those arms that meet nothing.
  int shade = -1;        ///< From 0 up, a tint that the plain cells of one body share.
  Sides fences = 0;      ///< The sides on which something parts it from its neighbour.

  bool operator==(const Cell&) const = default;
};

/// How a path is drawn. A shade from 0 up gives it a colour of its own in an ordered series.
struct Stroke {
  Role role = Role::visited;
  int shade = -1;

  bool operator==(const Stroke&) const = default;
};

/// A line through points, each in the same row or column as the one before.
struct Path {
  Stroke stroke;
  std::vector<Position> points;

  bool operator==(const Path&) const = default;
};

/// A dot on a vertex, or a ring around a cell.
struct Marker {
  Role role = Role::actor;
  Position at;

  bool operator==(const Marker&) const = default;
};

/// A word beside a row of a small panel.
struct Note {
  Position at;
  Text text;

  bool operator==(const Note&) const = default;
};

/// A cell, or a corner of one, that is not the same in the run beside this one.
struct Difference {
  Position at;
  bool on_vertex = false;

  bool operator==(const Difference&) const = default;
};

/// One board. Every position counts from its top-left cell.
struct Panel {
  Text title;
  Grid<Cell> cells;
  /// Paths and markers lie on the corners of cells, (0, 0) to (rows, cols), not on their centres.
  bool on_vertices = false;
  bool has_axes = true;
  Position origin;  ///< What the axes call the first row and column.
  std::string row_axis;
  std::string col_axis;
  std::vector<Path> paths;
  std::vector<Marker> markers;
  std::vector<Note> notes;
  std::optional<Position> focus;  ///< What a small window should keep in view.
  std::vector<Difference> differences;
  bool is_part = false;  ///< Of a larger board.

  /// `is_cut` if it is drawn with less than its cells.
  Text heading(bool is_cut = false) const {
    return is_part || is_cut ? title + Text{" (part)", " (일부)"} : title;
  }

  bool operator==(const Panel&) const = default;
};

/// A running figure, such as the score.
struct Readout {
  Text name;
  std::string value;
  bool differs = false;  ///< From the run beside this one.

  bool operator==(const Readout&) const = default;
};

/// A row of the legend.
struct Key {
  std::variant<Cell, Stroke, Marker, Difference> sample;
  Text meaning;

  bool operator==(const Key&) const = default;
};

/// A search tries many things and plays one. Of two runs side by side, both play the choice that
/// has the greater merit in its own run, since that is what sets their answers apart.
struct Choice {
  std::int64_t id = 0;
  std::int64_t merit = 0;
};

struct Frame {
  Text caption;  ///< One line: what happened, and by which rule.
  std::vector<Panel> panels;
  std::vector<Readout> readouts;
  std::vector<Key> legend;
  std::optional<Choice> choice;  ///< In the first frame of a search.
};

}  // namespace gridwalk
