// BOJ 13460: tilt a board until the red marble, and not the blue one, drops through its hole.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::marble_escape {

inline constexpr int kLongestSide = 10;
inline constexpr int kMostTilts = 10;

inline constexpr char kWall = '#';
inline constexpr char kFloor = '.';
inline constexpr char kHole = 'O';
inline constexpr char kRed = 'R';
inline constexpr char kBlue = 'B';

struct Input {
  Grid<char> board;
};

/// The first cell, from the one with index `from`, that holds `letter`.
inline std::optional<Position> locate(const Grid<char>& board, char letter, std::size_t from = 0) {
  const std::string_view cells(board.cells().data(), board.cells().size());
  const std::size_t index = cells.find(letter, from);
  if (index == std::string_view::npos) return std::nullopt;
  return Position{static_cast<int>(index / board.cols()), static_cast<int>(index % board.cols())};
}

inline Input read(Reader& in) {
  constexpr Range kSolverSide{3, 10'000};
  in.line("N M");
  const int rows = in.number(side_field("N (rows|행 수)", {3, kLongestSide}, kSolverSide));
  const int cols = in.number(side_field("M (columns|열 수)", {3, kLongestSide}, kSolverSide));
  Grid<char> board = in.characters(rows, cols, "#.ORB");

  const auto refuse = [&](Position at, const Text& expected) {
    in.refuse(
        in.place_of(at),
        Text{"map row {}, column {}: found '{}', expected {}", "{}행 {}열: '{}'이 있는데, {}"}.with(
            at.row + 1, at.col + 1, board[at], expected));
  };
  for (const Position at : board.positions().border()) {
    if (board[at] != kWall)
      refuse(at, {"'#', since the border is wall", "테두리는 벽이므로 '#'이어야 합니다"});
  }
  for (const char letter : {kRed, kBlue, kHole}) {
    const std::optional<Position> first = locate(board, letter);
    if (!first)
      in.refuse(in.place(), Text{"map: found no '{}', expected exactly one",
                                 "지도: '{}'이 없습니다. 하나 있어야 합니다"}
                                .with(letter));
    if (const std::optional<Position> second = locate(board, letter, board.index(*first) + 1))
      refuse(*second,
             Text{"only the one in row {}, column {}", "{}행 {}열의 하나뿐이어야 합니다"}.with(
                 first->row + 1, first->col + 1));
  }
  return {std::move(board)};
}

inline void write(const Input& input, Output& out) {
  out.line(input.board.rows(), input.board.cols());
  out.packed(input.board);
}

void solve(const Input& input, Output& out);

/// A marble that has dropped is at the hole.
struct Marbles {
  Position red;
  Position blue;
};

/// A sequence of tilts, known by its last one.
struct Attempt {
  Marbles marbles;
  int tilts = 0;
  Direction direction = Direction::north;
  std::size_t before = 0;  ///< The attempt that this one extends.
};

struct Rules : RulesFor<Input> {
  const Position hole = locate(input.board, kHole).value();
  const Marbles start{locate(input.board, kRed).value(), locate(input.board, kBlue).value()};
  int most_tilts = kMostTilts;
  std::array<Direction, 4> directions = kDirections;
  /// The shortest way to each position with both marbles on the board, shortest first.
  std::vector<Attempt> attempts{{start}};
  std::set<std::pair<Position, Position>> seen{{start.red, start.blue}};
  /// The shortest way to drop red that is lost because blue drops too.
  std::optional<Attempt> near_miss;

  Clause collision{run, "one marble stops behind the other"};
  Clause both_drop{run, "both marbles drop in one tilt"};
  Clause last_chance{run, "the tenth tilt wins"};

  /// Where a marble would end if it were alone.
  Step<Position(Position, Direction)> roll = [this](Position at, Direction direction) {
    while (at != hole && input.board[step(at, direction)] != kWall) at = step(at, direction);
    return at;
  };
  /// For two marbles in a line.
  Step<bool(Marbles, Direction)> red_leads = [](Marbles marbles, Direction direction) {
    const bool forwards = direction == Direction::east || direction == Direction::south;
    return forwards == (marbles.red > marbles.blue);
  };
  /// The marble behind stops before the other, unless that has dropped out of its way.
  Step<Marbles(Marbles, Direction)> tilt = [this](Marbles from, Direction direction) {
    Marbles to{roll(from.red, direction), roll(from.blue, direction)};
    if (collision.decides(to.red == to.blue && to.red != hole)) {
      Position& behind = red_leads(from, direction) ? to.blue : to.red;
      behind = step(behind, opposite(direction));
    }
    return to;
  };
  Step<bool(Marbles)> wins = [this](Marbles now) { return now.red == hole && now.blue != hole; };
  Step<bool(Marbles)> is_new = [this](Marbles now) {
    return seen.emplace(now.red, now.blue).second;
  };
  Step<void(const std::optional<Attempt>&)> answer = [this](const std::optional<Attempt>& win) {
    run.print(win ? win->tilts : -1);
  };

  std::optional<Attempt> shortest_win() {
    for (std::size_t i = 0; i < attempts.size() && attempts[i].tilts < most_tilts; ++i) {
      for (const Direction direction : directions) {
        const Attempt next{tilt(attempts[i].marbles, direction), attempts[i].tilts + 1, direction,
                           i};
        if (wins(next.marbles)) return next;
        if (next.marbles.blue == hole) {
          if (both_drop.decides(next.marbles.red == hole) && !near_miss) near_miss = next;
        } else if (is_new(next.marbles)) {
          attempts.push_back(next);
        }
      }
    }
    return std::nullopt;
  }

  void play_out(const Attempt& attempt) {
    if (attempt.tilts > 0) play_out(attempts[attempt.before]);
    run.step([&] { return draw(attempt); });
  }

  void play() {
    const std::optional<Attempt> win = shortest_win();
    play_out(win.value_or(near_miss.value_or(attempts.front())));
    last_chance.decides(win && win->tilts == kMostTilts);
    answer(win);
    run.step([&] { return win ? draw_win(*win) : draw_defeat(); });
  }

  Frame draw(const Attempt& attempt) const;
  Frame draw_win(const Attempt& win) const;
  Frame draw_defeat() const;
};

}  // namespace gridwalk::marble_escape
