#include "picture/figures.hpp"

#include <algorithm>
#include <array>

namespace gridwalk {

Text compass_name(Direction direction) {
  const std::array<Text, 4> names{
      {{"north", "북쪽"}, {"east", "동쪽"}, {"south", "남쪽"}, {"west", "서쪽"}}};
  return names[index_of(direction)];
}

Text screen_name(Direction direction) {
  const std::array<Text, 4> names{
      {{"up", "위쪽"}, {"right", "오른쪽"}, {"down", "아래쪽"}, {"left", "왼쪽"}}};
  return names[index_of(direction)];
}

Text screen_name(Bearing bearing) {
  const int quarter = index_of(bearing) / 2;
  if (index_of(bearing) % 2 == 0) return screen_name(kDirections[quarter]);
  const std::array<Text, 4> names{{{"up-right", "오른쪽 위"},
                                   {"down-right", "오른쪽 아래"},
                                   {"down-left", "왼쪽 아래"},
                                   {"up-left", "왼쪽 위"}}};
  return names[quarter];
}

std::string to_string(Position position) {
  return fmt::format("({}, {})", position.row, position.col);
}

Cell number_cell(std::int64_t value, Role role) {
  return {.role = role, .label = std::to_string(value)};
}

Cell body_cell(int number, Role role) {
  return {.role = role, .label = std::to_string(number), .shade = number};
}

Path outline(const Rectangle& area, Role role) {
  const Position first = area.corner;
  const Position last = area.last();
  return {{role}, {first, {first.row, last.col}, last, {last.row, first.col}, first}};
}

void add_fence(Panel& panel, Position at, Direction towards) {
  const Position beyond = step(at, towards);
  if (!panel.cells.contains(at) || !panel.cells.contains(beyond)) return;
  panel.cells[at].fences |= side(towards);
  panel.cells[beyond].fences |= side(opposite(towards));
}

Panel board_panel(const Text& title, Positions board, const DrawCell& draw) {
  return {.title = title, .cells = Grid<Cell>::from(board.rows(), board.cols(), draw)};
}

Position window_corner(int rows, int cols, Position focus, int side) {
  const int jump = std::max(1, side / 2);
  const auto start = [&](int size, int at) {
    return std::clamp(at / jump * jump - (side - jump) / 2, 0, std::max(0, size - side));
  };
  return {start(rows, focus.row), start(cols, focus.col)};
}

Panel window_panel(const Text& title, Positions board, Position focus, int side,
                   const DrawCell& draw) {
  const Position corner = window_corner(board.rows(), board.cols(), focus, side);
  return {.title = title,
          .cells = Grid<Cell>::from(std::min(side, board.rows()), std::min(side, board.cols()),
                                    [&](Position at) { return draw(corner + at); }),
          .origin = corner,
          .focus = focus - corner,
          .is_part = side < std::max(board.rows(), board.cols())};
}

Panel die_net(const Die& die, Role top, Role bottom) {
  Panel net{.title = {"Die, unfolded", "주사위 전개도"},
            .cells = Grid<Cell>(4, 3, Cell{.role = Role::absent}),
            .has_axes = false};
  const auto face = [&](Position at, int value, Role role, const Text& name) {
    net.cells[at] = number_cell(value, role);
    net.notes.push_back({at, name});
  };
  face({0, 1}, die.north, Role::plain, {"north", "북"});
  face({1, 0}, die.west, Role::plain, {"west", "서"});
  face({1, 1}, die.top, top, {"top", "윗면"});
  face({1, 2}, die.east, Role::plain, {"east", "동"});
  face({2, 1}, die.south, Role::plain, {"south", "남"});
  face({3, 1}, die.bottom, bottom, {"bottom", "바닥면"});
  return net;
}

}  // namespace gridwalk
