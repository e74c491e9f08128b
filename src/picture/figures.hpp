// Parts that the pictures of several problems have in common.
#pragma once

#include <string>
#include <utility>

#include "core/callback.hpp"
#include "core/die.hpp"
#include "core/rectangle.hpp"
#include "picture/frame.hpp"

namespace gridwalk {

/// "north" or "북쪽".
Text compass_name(Direction direction);
/// "up" or "위".
Text screen_name(Direction direction);
/// "up-left" or "왼쪽 위".
Text screen_name(Bearing bearing);
/// "(2, 3)".
std::string to_string(Position position);

Cell number_cell(std::int64_t value, Role role = Role::plain);

/// A cell of the body with this number, such as a parcel or a colony.
Cell body_cell(int number, Role role = Role::plain);

/// The edge of a rectangle, through the centres of its outer cells.
Path outline(const Rectangle& area, Role role);

/// Puts a fence on one side of a cell, and on the facing side of its neighbour.
void add_fence(Panel& panel, Position at, Direction towards);

using DrawCell = Callback<Cell(Position)>;

/// A panel the size of `board`, whose cells are `draw(position)`.
Panel board_panel(const Text& title, Positions board, const DrawCell& draw);
template <class Board>
Panel board_panel(const Text& title, const Board& board, const DrawCell& draw) {
  return board_panel(title, Positions(board.rows(), board.cols()), draw);
}

/// The top-left corner of a window of `side` x `side` cells that keeps `focus` well inside it. The
/// window moves in jumps, so that most steps change only a few of its cells.
Position window_corner(int rows, int cols, Position focus, int side);

/// Like board_panel() for a board too large to take in: at most `side` x `side` cells around
/// `focus`. Subtract the panel's origin from a board position to place a path or marker.
Panel window_panel(const Text& title, Positions board, Position focus, int side,
                   const DrawCell& draw);
template <class Board>
Panel window_panel(const Text& title, const Board& board, Position focus, int side,
                   const DrawCell& draw) {
  return window_panel(title, Positions(board.rows(), board.cols()), focus, side, draw);
}

/// The die unfolded around its top face, as seen from above.
Panel die_net(const Die& die, Role top, Role bottom);

}  // namespace gridwalk
