// SWEA 5650: the best score of a ball among blocks, wormholes and black holes, over every start.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::pinball {

inline constexpr int kShortestSide = 5;
inline constexpr int kLongestSide = 100;
inline constexpr int kMostBlackHoles = 5;

/// What a cell holds. 1 to 4 are the blocks with a slope.
using Piece = std::int8_t;
inline constexpr Piece kBlackHole = -1;
inline constexpr Piece kEmpty = 0;
inline constexpr Piece kSquare = 5;
inline constexpr Piece kFirstWormhole = 6;
inline constexpr Piece kLastWormhole = 10;
inline constexpr Piece kWall = 11;  ///< Never in an input.

using Board = Grid<Piece>;

struct Input {
  static constexpr CaseList kCases{.most = 50, .header_size = 1};

  Board board;
};

Input read(Reader& in);
void write(const Input& input, Output& out);
void solve(const Input& input, Output& out);

/// The heading of a ball after it hits a block.
inline Direction deflected(Piece block, Direction heading) {
  if (block == kSquare) return opposite(heading);
  // Block 1 is open to the north and the east, and each next one is a quarter turn clockwise.
  const Direction one_side = clockwise(Direction::north, block - 1);
  const Direction other_side = clockwise(one_side);
  const Direction entry = opposite(heading);
  if (entry == one_side) return other_side;
  return entry == other_side ? one_side : entry;
}

inline Board with_wall(const Board& board) {
  return Board::from(board.rows() + 2, board.cols() + 2, [&](Position at) {
    const Position inside = at - Position{1, 1};
    return board.contains(inside) ? board[inside] : kWall;
  });
}

inline std::map<Position, Position> wormhole_twins(const Board& board) {
  std::map<Position, Position> twins;
  for (Piece wormhole = kFirstWormhole; wormhole <= kLastWormhole; ++wormhole) {
    const std::vector<Position> pair = board.find_all(wormhole);
    for (const Position at : pair) twins[at] = at == pair.front() ? pair.back() : pair.front();
  }
  return twins;
}

/// How far it is from each cell to the next piece, by direction.
inline Grid<std::array<int, 4>> distances_to_pieces(const Board& board) {
  Grid<std::array<int, 4>> distances(board.rows(), board.cols());
  for (const Position piece : board.positions()) {
    if (board[piece] == kEmpty) continue;
    for (const Direction heading : kDirections) {
      for (int distance = 1; board.contains(step(piece, heading, -distance)); ++distance) {
        const Position from = step(piece, heading, -distance);
        distances[from][index_of(heading)] = distance;
        if (board[from] != kEmpty) break;
      }
    }
  }
  return distances;
}

struct Ball {
  Position at;
  Direction heading = Direction::north;
};

enum class Event : std::uint8_t { launched, slope, flat_face, wall, wormhole, black_hole, home };

/// A straight flight, and what came of it.
struct Flight {
  Position from;
  Position to;
  Event event = Event::launched;
  Ball next;
  int score = 0;  ///< Of the game so far.

  bool is_last() const { return event == Event::black_hole || event == Event::home; }
};

/// Plays every shot from every empty cell, and then shows the best.
struct Rules : RulesFor<Input> {
  Board board = with_wall(input.board);  ///< So the input's cells count from 1.
  Grid<std::array<int, 4>> reach = distances_to_pieces(board);
  std::map<Position, Position> twins = wormhole_twins(board);
  Grid<int> best_from{board.rows(), board.cols()};  ///< Of the four shots from each empty cell.
  int best = 0;
  Ball start;  ///< Of the game in play.

  Clause swallowed{run, "a black hole ends a game"};
  Clause warped{run, "a wormhole moves the ball"};

  /// Whether a ball that is back on its start with this heading stops there.
  Step<bool(Direction)> stops_at_start = [](Direction) { return true; };
  /// The ball turns in the wall itself, so it enters the edge cell once more.
  Step<Ball(Ball)> off_the_wall = [](Ball ball) { return Ball{ball.at, opposite(ball.heading)}; };
  Step<int(Event, int)> score_after = [](Event event, int score) {
    const bool hit = event == Event::slope || event == Event::flat_face || event == Event::wall;
    return hit ? score + 1 : score;
  };
  Step<int()> answer = [this] { return best; };

  bool passes_start(Position from, Position to) const {
    const auto between = [](int a, int middle, int b) { return (middle - a) * (middle - b) <= 0; };
    return between(from.row, start.at.row, to.row) && between(from.col, start.at.col, to.col) &&
           from != start.at;
  }

  Flight fly(Ball ball) const {
    const auto [from, heading] = ball;
    const Position to = step(from, heading, reach[from][index_of(heading)]);
    if (passes_start(from, to) && stops_at_start(heading))
      return {from, start.at, Event::home, {start.at, heading}};

    const Piece piece = board[to];
    if (swallowed.decides(piece == kBlackHole)) return {from, to, Event::black_hole, {to, heading}};
    if (piece == kWall) return {from, to, Event::wall, off_the_wall({to, heading})};
    if (warped.decides(piece >= kFirstWormhole))
      return {from, to, Event::wormhole, {twins.at(to), heading}};
    const Direction after = deflected(piece, heading);
    return {from, to, after == opposite(heading) ? Event::flat_face : Event::slope, {to, after}};
  }

  /// Plays a game, and calls `see` at the launch and after each flight. There is no score if the
  /// ball flies until it must have repeated itself.
  template <class See>
  std::optional<int> shoot(Ball shot, See see) {
    start = shot;
    see(Flight{shot.at, shot.at, Event::launched, shot});
    Ball ball = shot;
    int score = 0;
    for (auto left = 4 * std::ssize(board.cells()); left > 0; --left) {
      Flight flight = fly(ball);
      flight.score = score = score_after(flight.event, score);
      see(flight);
      if (flight.is_last()) return score;
      ball = flight.next;
    }
    return std::nullopt;
  }

  /// Chooses the first shot with the best score, or one that never ends.
  std::optional<Choice> try_every_shot() {
    std::optional<Choice> chosen;
    for (const Position at : board.find_all(kEmpty)) {
      for (const Direction heading : kDirections) {
        const std::optional<int> score = shoot({at, heading}, [](const Flight&) {});
        if (!score) return Choice{id_of(start), INT64_MAX};
        if (!chosen || *score > best) chosen = Choice{id_of(start), *score};
        best = std::max(best, *score);
        best_from[at] = std::max(best_from[at], *score);
      }
    }
    return chosen;
  }

  std::int64_t id_of(Ball shot) const {
    return (std::int64_t{shot.at.row} * board.cols() + shot.at.col) * 4 + index_of(shot.heading);
  }
  Ball shot_of(std::int64_t id) const {
    const auto cell = static_cast<int>(id / 4);
    return {{cell / board.cols(), cell % board.cols()}, kDirections[id % 4]};
  }

  void play_out(Ball shot, bool prints) {
    std::vector<Flight> game;
    const auto show = [&](const Flight& flight) {
      game.push_back(flight);
      if (prints && flight.is_last()) run.print(answer());
      run.step([&] { return draw_game(game); });
    };
    if (!shoot(shot, show)) run.abandon();
  }

  void play() {
    const std::optional<Choice> choice = try_every_shot();
    // Beside another run the shared shot comes first: the scores differ only because shots do.
    if (shared_choice) play_out(shot_of(*shared_choice), false);
    if (shared_choice || !choice) run.print(answer());
    const Ball shot = shot_of(shared_choice.value_or(choice.value_or(Choice{}).id));
    run.step([&] { return draw_starts(shot.at, choice); });
    if (!shared_choice && choice) play_out(shot, true);
  }

  Frame draw_starts(Position focus, std::optional<Choice> choice) const;
  /// `game` begins with the launch.
  Frame draw_game(const std::vector<Flight>& game) const;
};

}  // namespace gridwalk::pinball
