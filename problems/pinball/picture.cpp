#include "pinball/rules.hpp"

namespace gridwalk::pinball {
namespace {

Cell cell_of(Piece piece) {
  constexpr std::array kSlopes{Shape::south_west, Shape::north_west, Shape::north_east,
                               Shape::south_east};
  if (piece == kEmpty) return {};
  if (piece == kBlackHole) return {.role = Role::danger, .shape = Shape::disc};
  if (piece == kSquare || piece == kWall) return {.role = Role::wall};
  if (piece >= kFirstWormhole) return {Role::item, std::to_string(piece), Shape::disc};
  return {.role = Role::wall, .shape = kSlopes[piece - 1]};
}

Panel board_around(const Board& walled, Position focus) {
  constexpr int kWindow = 26;
  return window_panel({"Board", "게임판"}, walled, focus, kWindow,
                      [&](Position at) { return cell_of(walled[at]); });
}

std::vector<Key> with_piece_keys(std::vector<Key> keys) {
  keys.push_back({cell_of(1), {"block with a slope", "경사면이 있는 블록"}});
  keys.push_back({cell_of(kSquare), {"square block or wall", "사각 블록과 벽"}});
  keys.push_back({cell_of(kFirstWormhole), {"wormhole", "웜홀"}});
  keys.push_back({cell_of(kBlackHole), {"black hole", "블랙홀"}});
  return keys;
}

/// Draws the part of a flight that is in view.
void add_flight(Panel& board, const Flight& flight, Role role) {
  const auto clamped = [&](Position at) {
    return Position{std::clamp(at.row - board.origin.row, 0, board.cells.rows() - 1),
                    std::clamp(at.col - board.origin.col, 0, board.cells.cols() - 1)};
  };
  const Position from = clamped(flight.from);
  const Position to = clamped(flight.to);
  const Position unclamped = flight.from - board.origin;
  const bool level = flight.from.row == flight.to.row;
  if (from != to && (level ? from.row == unclamped.row : from.col == unclamped.col))
    board.paths.push_back({{role}, {from, to}});
}

/// A wrong rule may turn the ball in the edge cell. That shows only if something is there.
Position resting_place(const Rules& table, const Flight& flight) {
  const Position at = flight.next.at;
  const bool as_if_in_wall =
      flight.event == Event::wall && table.board[at] == kEmpty && at != table.start.at;
  return as_if_in_wall ? flight.to : at;
}

Text describe_event(const Rules& table, const Flight& flight) {
  if (flight.event == Event::launched && table.shared_choice)
    return {"Both runs play the shot from {0}, heading {2}",
            "두 실행 모두 {0}에서 {2}으로 출발하는 공을 봅니다"};
  if (flight.event == Event::wall && resting_place(table, flight) != flight.to)
    return {"The wall sends the ball back, and it skips what is at {3}",
            "벽에 맞아 되돌아가면서 {3} 칸을 건너뜁니다"};
  if (flight.event == Event::wormhole && flight.next.at == flight.to)
    return {"The ball stays in wormhole {1} at {0}, and flies on {2}",
            "{0}의 {1}번 웜홀에서 이동하지 않고 그대로 {2}으로 갑니다"};
  const std::array<Text, 7> events{{
      {"The best shot starts at {0}, heading {2}",
       "최고 점수를 내는 공은 {0}에서 {2}으로 출발합니다"},
      {"The slope of the block at {0} turns the ball {2}",
       "{0}에서 블록의 경사면에 맞아 {2}으로 꺾입니다"},
      {"A flat face of the block at {0} sends the ball back",
       "{0}에서 블록의 평평한 면에 맞아 되돌아갑니다"},
      {"The wall sends the ball back", "벽에 맞아 되돌아갑니다"},
      {"Wormhole {1} at {0} lets the ball out at {3}, still heading {2}",
       "{0}의 {1}번 웜홀로 들어가 {3}에서 그대로 {2}으로 나옵니다"},
      {"The black hole at {0} ends the game", "{0}의 블랙홀에 빠져 게임이 끝납니다"},
      {"The ball is back at its start, which ends the game", "출발 위치로 돌아와 게임이 끝납니다"},
  }};
  return events[static_cast<int>(flight.event)];
}

Text describe(const Rules& table, const Flight& flight, int points) {
  const Text passing = flight.event != Event::home && table.passes_start(flight.from, flight.to)
                           ? Text{"It flies past its start. ", "출발 위치를 그냥 지나칩니다. "}
                           : Text{};
  return passing +
         describe_event(table, flight)
             .with(to_string(flight.to), int{table.board[flight.to]},
                   screen_name(flight.next.heading), to_string(flight.next.at)) +
         Text::verbatim(points == 0 ? "." : fmt::format(" ({:+}).", points));
}

}  // namespace

Frame Rules::draw_starts(Position focus, std::optional<Choice> choice) const {
  Panel view = board_around(board, focus);
  for (const Position in_view : view.cells.positions()) {
    const Position at = view.origin + in_view;
    if (board[at] != kEmpty) continue;
    view.cells[in_view] =
        number_cell(best_from[at], best_from[at] == best ? Role::counted : Role::plain);
  }
  return {.caption = {"Each empty cell shows the best score of the four shots from it.",
                      "빈칸의 숫자는 그 칸에서 네 방향으로 출발해 얻는 최고 점수입니다."},
          .panels = {std::move(view)},
          .readouts = {{{"Best", "최고 점수"}, std::to_string(best)}},
          .legend = with_piece_keys(
              {{Cell{.role = Role::counted}, {"best start", "점수가 가장 높은 출발 위치"}}}),
          .choice = choice};
}

Frame Rules::draw_game(const std::vector<Flight>& game) const {
  constexpr std::size_t kLongestTrail = 200;
  const Flight& last = game.back();
  const Position ball = resting_place(*this, last);
  Panel view = board_around(board, ball);
  for (std::size_t i = game.size() - std::min(game.size() - 1, kLongestTrail); i < game.size();
       ++i) {
    add_flight(view, {resting_place(*this, game[i - 1]), game[i].to},
               i + 1 == game.size() ? Role::frontier : Role::visited);
  }

  const Cell launch{.role = Role::counted, .shape = arrow(start.heading)};
  if (const Position at = start.at - view.origin; view.cells.contains(at)) view.cells[at] = launch;
  view.markers.push_back({Role::actor, ball - view.origin});

  const int points = game.size() == 1 ? 0 : last.score - game[game.size() - 2].score;
  return {
      .caption = describe(*this, last, points),
      .panels = {std::move(view)},
      .readouts = {{{"Score", "점수"}, std::to_string(last.score)}},
      .legend = with_piece_keys({{Marker{Role::actor}, {"ball", "공"}},
                                 {launch, {"start", "출발 위치"}},
                                 {Stroke{Role::frontier}, {"latest flight", "방금 지나온 길"}}})};
}

}  // namespace gridwalk::pinball
