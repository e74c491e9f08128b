#include "render/text_panel.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

using BoxSet = std::array<std::string_view, 16>;  // Indexed by Sides.
constexpr BoxSet kLightBox{"·", "╵", "╶", "└", "╷", "│", "┌", "├",
                           "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
constexpr BoxSet kHeavyBox{"·", "╹", "╺", "┗", "╻", "┃", "┏", "┣",
                           "╸", "┛", "━", "┻", "┓", "┫", "┳", "╋"};
constexpr BoxSet kDoubleBox{"·", "║", "═", "╚", "║", "║", "╔", "╠",
                            "═", "╝", "═", "╩", "╗", "╣", "╦", "╬"};
constexpr Sides kUpright = side(Direction::north) | side(Direction::south);
constexpr Sides kLevel = side(Direction::east) | side(Direction::west);

struct Look {
  Ink ink;
  std::string_view open, close;  // Around a label.
  std::string_view fill;         // For a cell with nothing in it; empty to use the brackets.
  std::string_view dot;
};

Look look_of(Role role) {
  constexpr std::array<Look, 10> kLooks{{
      {"", " ", " ", " ", " "},
      {"", " ", " ", "", "•"},
      {"38;5;244", "█", "█", "█", "■"},
      {"38;5;33", "░", "░", "░", "○"},
      {"1;38;5;208", "<", ">", "", "◎"},
      {"1;7", "[", "]", "", "●"},
      {"1;38;5;172", "*", "*", "", "◆"},
      {"1;38;5;37", "{", "}", "▒", "■"},
      {"38;5;170", "(", ")", "", "○"},
      {"1;38;5;197", "!", "!", "", "×"},
  }};
  return kLooks[static_cast<int>(role)];
}

Ink ink_of(Stroke stroke) {
  constexpr std::array<Ink, 11> kShadeInks{"38;5;63",  "38;5;33",  "38;5;45",  "38;5;36",
                                           "38;5;142", "38;5;214", "38;5;202", "38;5;198",
                                           "38;5;170", "38;5;135", "38;5;69"};
  if (stroke.shade >= 0) return kShadeInks[stroke.shade % kShadeInks.size()];
  return stroke.role == Role::plain ? kFaintInk : look_of(stroke.role).ink;
}

const BoxSet& pipe_set(Role role) {
  if (role == Role::plain) return kLightBox;
  return role == Role::frontier ? kDoubleBox : kHeavyBox;
}
const BoxSet& path_set(Role role) { return role == Role::frontier ? kHeavyBox : kLightBox; }

std::string content_of(const Cell& cell) {
  constexpr std::array kShapes{"", "↑", "→", "↓", "←", "↗", "↘", "↙", "↖", "◤", "◥", "◢", "◣", "●"};
  const bool hidden = cell.shape == Shape::disc && !cell.label.empty();
  return cell.label + (hidden ? "" : kShapes[static_cast<int>(cell.shape)]);
}

/// Draws a cell `width` + 2 columns wide.
void draw_cell(Canvas& canvas, Position at, const Cell& cell, int width) {
  const Look look = look_of(cell.role);
  std::string content = content_of(cell);
  if (content.empty() && !look.fill.empty())
    return canvas.write(at, repeated(look.fill, width + 2), look.ink);
  const bool dim = cell.role == Role::plain && (content.empty() || content == "0");
  Ink ink = dim ? kFaintInk : look.ink;
  if (cell.role == Role::plain && cell.shade >= 0) ink = ink_of({.shade = cell.shade});
  if (content.empty()) content = "·";
  const bool solid = cell.role == Role::wall && cell.shape != Shape::none;
  canvas.write(
      at,
      fmt::format("{}{}{}{}", solid ? " " : look.open,
                  repeated(" ", width - display_width(content)), content, solid ? " " : look.close),
      ink);
}

/// Draws a pipe around its centre; its arms reach into the gaps between cells.
void draw_pipe(Canvas& canvas, Position centre, const Cell& cell) {
  const BoxSet& box = pipe_set(cell.role);
  const Ink ink = cell.role == Role::plain ? kFaintInk : look_of(cell.role).ink;
  canvas.write(centre, box[cell.arms], ink);
  for (const Direction direction : kDirections) {
    if ((cell.arms & side(direction)) == 0) continue;
    const bool level = (side(direction) & kLevel) != 0;
    if (level) canvas.write(step(centre, direction), box[kLevel], ink);
    const Position gap = step(centre, direction, level ? 2 : 1);
    if (gap.row < 0 || gap.col < 0) continue;
    if ((cell.loose_arms & side(direction)) != 0) {
      canvas.write(gap, "×", look_of(Role::danger).ink);
    } else {
      canvas.write(gap, box[level ? kLevel : kUpright], ink);
    }
  }
}

/// Lays one panel out on a canvas.
class PanelWriter {
 public:
  PanelWriter(const Panel& panel, Position room, Language language)
      : panel_(panel), language_(language) {
    for (const Cell& cell : panel.cells.cells()) {
      width_ = std::max(width_, display_width(content_of(cell)));
      pipes_ = pipes_ || cell.arms != 0;
      fences_ = fences_ || cell.fences != 0;
    }
    pitch_ = {1, width_ + 2};
    if (fences_) pitch_ = {2, width_ + 3};
    if (pipes_) pitch_ = {2, 4};
    if (panel.on_vertices) pitch_ = {2, panel.cells.cols() > 24 ? 3 : 4};
    const int extra = panel.on_vertices ? 1 : 0;
    size_ = {panel.cells.rows() + extra, panel.cells.cols() + extra};

    const int gutter =
        static_cast<int>(std::max(std::to_string(panel.origin.row).size(),
                                  std::to_string(panel.origin.row + size_.row - 1).size()));
    start_ = panel.has_axes ? Position{2, std::max(gutter, display_width(axis_names())) + 2}
                            : Position{1, 1};
    if (pipes_) start_ = start_ + Position{1, 2};

    const Position focus = panel.focus.value_or(Position{});
    shown_ = {std::clamp((room.row - start_.row + (panel.on_vertices ? 1 : 0)) / pitch_.row, 1,
                         std::max(1, size_.row)),
              std::clamp((room.col - start_.col) / pitch_.col, 1, std::max(1, size_.col))};
    corner_ = {std::clamp(focus.row - shown_.row / 2, 0, std::max(0, size_.row - shown_.row)),
               std::clamp(focus.col - shown_.col / 2, 0, std::max(0, size_.col - shown_.col))};
  }

  Canvas draw() {
    const bool is_cut = shown_.row < size_.row || shown_.col < size_.col;
    canvas_.write({0, 0}, panel_.heading(is_cut).in(language_), kBoldInk);
    if (panel_.cells.cells().empty()) return std::move(canvas_);
    if (panel_.has_axes) draw_axes();
    draw_cells();
    draw_paths();
    for (const Marker& marker : panel_.markers) draw_marker(marker);
    for (const Difference& difference : panel_.differences) draw_difference(difference);
    draw_notes();
    return std::move(canvas_);
  }

 private:
  std::string axis_names() const {
    return panel_.row_axis.empty() ? "" : panel_.row_axis + "\\" + panel_.col_axis;
  }
  bool visible(Position at) const {
    const Position in = at - corner_;
    return in.row >= 0 && in.col >= 0 && in.row < shown_.row && in.col < shown_.col;
  }
  /// Where a vertex, a pipe's centre or a label's last character goes.
  Position centre(Position at) const {
    const Position in = at - corner_;
    return start_ + Position{in.row * pitch_.row,
                             in.col * pitch_.col + (panel_.on_vertices || pipes_ ? 0 : width_ - 1)};
  }

  void draw_axes() {
    canvas_.write({1, 0}, axis_names(), kFaintInk);
    for (int row = corner_.row; row < corner_.row + shown_.row; ++row) {
      canvas_.write({centre({row, corner_.col}).row, 0},
                    fmt::format("{:{}}", panel_.origin.row + row, start_.col - (pipes_ ? 4 : 2)),
                    kFaintInk);
    }
    int free = static_cast<int>(axis_names().size());
    for (int col = corner_.col; col < corner_.col + shown_.col; ++col) {
      const std::string number = std::to_string(panel_.origin.col + col);
      const int end = centre({corner_.row, col}).col + 1;
      if (end - std::ssize(number) <= free) continue;
      canvas_.write({1, end - static_cast<int>(number.size())}, number, kFaintInk);
      free = end;
    }
  }

  void draw_cells() {
    // Reached pipes last, so that they decide what the gaps beside them show.
    std::vector<Position> reached;
    for (const Position in : Positions(shown_.row, shown_.col)) {
      const Position at = corner_ + in;
      if (panel_.on_vertices) {
        draw_square(at);
      } else if (!pipes_) {
        draw_cell(canvas_, centre(at) - Position{0, width_}, panel_.cells[at], width_);
        draw_fences(at);
      } else if (panel_.cells[at].role == Role::plain) {
        draw_idle_pipe(at);
      } else {
        reached.push_back(at);
      }
    }
    for (const Position at : reached) draw_pipe(canvas_, centre(at), panel_.cells[at]);
  }

  /// In the gaps that a panel with fences leaves to the east and south of each cell.
  void draw_fences(Position at) {
    const Sides fences = panel_.cells[at].fences;
    if ((fences & side(Direction::east)) != 0 && visible(step(at, Direction::east)))
      canvas_.write(centre(at) + Position{0, 2}, kHeavyBox[kUpright], kBoldInk);
    if ((fences & side(Direction::south)) != 0 && visible(step(at, Direction::south)))
      canvas_.write(centre(at) + Position{1, -width_}, repeated(kHeavyBox[kLevel], width_ + 2),
                    kBoldInk);
  }

  /// A pipe that takes no part yet fills a gap only where the next pipe meets it.
  void draw_idle_pipe(Position at) {
    const Sides arms = panel_.cells[at].arms;
    canvas_.write(centre(at), kLightBox[arms], kFaintInk);
    for (const Direction direction : kDirections) {
      if ((arms & side(direction)) == 0) continue;
      const bool level = (side(direction) & kLevel) != 0;
      if (level) canvas_.write(step(centre(at), direction), "─", kFaintInk);
      const Position next = step(at, direction);
      if (!panel_.cells.contains(next) ||
          (panel_.cells[next].arms & side(opposite(direction))) == 0)
        continue;
      canvas_.write(step(centre(at), direction, level ? 2 : 1), level ? "─" : "│", kFaintInk);
    }
  }

  void draw_square(Position at) {
    canvas_.write(centre(at), "·", kFaintInk);
    if (!visible(at + Position{1, 1}) || panel_.cells[at].role == Role::plain) return;
    const Look look = look_of(panel_.cells[at].role);
    canvas_.write(centre(at) + Position{1, 1},
                  repeated(look.fill.empty() ? look.dot : look.fill, pitch_.col - 1), look.ink);
  }

  void draw_paths() {
    std::map<Position, std::pair<Sides, Stroke>> joints;
    for (const Path& path : panel_.paths) {
      for (std::size_t i = 1; i < path.points.size(); ++i) {
        Position at = path.points[i - 1];
        const Position to = path.points[i];
        if (at.row != to.row && at.col != to.col) continue;
        const Direction level = at.col < to.col ? Direction::east : Direction::west;
        const Direction upright = at.row < to.row ? Direction::south : Direction::north;
        const Direction direction = at.row == to.row ? level : upright;
        for (; at != to; at = step(at, direction)) {
          const Position next = step(at, direction);
          joints[at] = {joints[at].first | side(direction), path.stroke};
          joints[next] = {joints[next].first | side(opposite(direction)), path.stroke};
          if (panel_.on_vertices && visible(at) && visible(next))
            draw_edge(std::min(at, next), direction == level, path.stroke);
        }
      }
    }
    for (const auto& [at, joint] : joints) draw_joint(at, joint.first, joint.second);
  }

  void draw_edge(Position from, bool level, Stroke stroke) {
    const BoxSet& box = path_set(stroke.role);
    canvas_.write(centre(from) + (level ? Position{0, 1} : Position{1, 0}),
                  level ? repeated(box[kLevel], pitch_.col - 1) : std::string(box[kUpright]),
                  ink_of(stroke));
  }

  void draw_joint(Position at, Sides sides, Stroke stroke) {
    if (!visible(at)) return;
    const BoxSet& box = path_set(stroke.role);
    if (!panel_.on_vertices) {
      if (!content_of(panel_.cells[at]).empty()) return;
      if ((sides & side(Direction::west)) != 0)
        canvas_.write(centre(at) - Position{0, width_}, repeated(box[kLevel], width_),
                      ink_of(stroke));
      if ((sides & side(Direction::east)) != 0)
        canvas_.write(centre(at) + Position{0, 1}, box[kLevel], ink_of(stroke));
    }
    canvas_.write(centre(at), box[sides], ink_of(stroke));
  }

  void draw_marker(const Marker& marker) {
    if (!visible(marker.at)) return;
    const Look look = look_of(marker.role);
    const Ink ink = marker.role == Role::actor ? kBoldInk : look.ink;
    if (panel_.on_vertices) return canvas_.write(centre(marker.at), look.dot, ink);
    canvas_.write(centre(marker.at) - Position{0, width_}, look.open, ink);
    canvas_.write(centre(marker.at) + Position{0, 1}, look.close, ink);
  }

  /// In place of a closing bracket, so that the opening one still tells the role.
  void draw_difference(const Difference& difference) {
    if (!visible(difference.at)) return;
    const bool in_square = panel_.on_vertices && !difference.on_vertex;
    canvas_.write(
        centre(difference.at) + (in_square ? Position{1, pitch_.col - 1} : Position{0, 1}),
        kDifferenceSign, kDifferenceInk);
  }

  void draw_notes() {
    std::map<int, std::vector<std::string>> by_row;
    for (const Note& note : panel_.notes) {
      if (visible(note.at)) by_row[centre(note.at).row].push_back(note.text.in(language_));
    }
    for (const auto& [row, notes] : by_row) {
      canvas_.write({row, start_.col + shown_.col * pitch_.col}, joined(notes, ", "), kFaintInk);
    }
  }

  const Panel& panel_;
  Language language_;
  int width_ = 1;  ///< Of the widest label.
  bool pipes_ = false;
  bool fences_ = false;
  Position pitch_, size_, start_, shown_, corner_;
  Canvas canvas_;
};

}  // namespace

Canvas draw_text_panel(const Panel& panel, Position room, Language language) {
  return PanelWriter(panel, room, language).draw();
}

Canvas draw_text_sample(const Key& key, const Panel& panel) {
  Canvas canvas;
  if (const auto* stroke = std::get_if<Stroke>(&key.sample)) {
    canvas.write({}, repeated(path_set(stroke->role)[kLevel], 2), ink_of(*stroke));
  } else if (std::holds_alternative<Difference>(key.sample)) {
    canvas.write({}, kDifferenceSign, kDifferenceInk);
  } else if (const auto* marker = std::get_if<Marker>(&key.sample)) {
    const Look look = look_of(marker->role);
    canvas.write(
        {}, panel.on_vertices ? std::string(look.dot) : fmt::format("{} {}", look.open, look.close),
        marker->role == Role::actor ? kBoldInk : look.ink);
  } else if (const Cell& cell = std::get<Cell>(key.sample); cell.arms != 0) {
    const Ink ink = cell.role == Role::plain ? kFaintInk : look_of(cell.role).ink;
    canvas.write({}, repeated(pipe_set(cell.role)[kLevel], 2), ink);
    if (cell.loose_arms != 0) canvas.write({0, 2}, "×", look_of(Role::danger).ink);
  } else if (cell.fences != 0) {
    canvas.write({}, kHeavyBox[kUpright], kBoldInk);
  } else {
    // Among numbers, a sample without one would show a fill that the board never has.
    Cell sample = cell;
    const auto cells = panel.cells.cells();
    const bool numbered = 2 * std::count_if(cells.begin(), cells.end(),
                                            [](const Cell& each) { return !each.label.empty(); }) >
                          std::ssize(cells);
    if (numbered && content_of(sample).empty()) sample.label = "n";
    draw_cell(canvas, {}, sample, std::max(1, display_width(content_of(sample))));
  }
  return canvas;
}

}  // namespace gridwalk
