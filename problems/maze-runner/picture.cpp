#include "maze-runner/rules.hpp"

namespace gridwalk::maze_runner {
namespace {

constexpr Position kOrigin{1, 1};

std::string name_of(Position at) { return to_string(at + kOrigin); }

Frame frame_of(const Rules& game, Text caption) {
  const Cell exit{Role::item, "E"};
  Panel maze = board_panel({"Maze", "미로"}, game.walls, [&](Position at) {
    return game.walls[at] > 0 ? number_cell(game.walls[at], Role::wall) : Cell{};
  });
  maze.cells[game.exit] = exit;
  for (const Position at : game.runners)
    maze.cells[at] = number_cell(game.runners_in({at, 1, 1}), Role::actor);
  maze.origin = kOrigin;
  maze.focus = game.exit;
  return {.caption = std::move(caption),
          .panels = {std::move(maze)},
          .readouts = {{{"Steps", "이동 거리"}, std::to_string(game.steps)},
                       {{"Runners", "남은 참가자"}, std::to_string(game.runners.size())},
                       {{"Exit", "출구"}, name_of(game.exit)}},
          .legend = {{Cell{Role::actor, "n"}, {"runners", "참가자 수"}},
                     {exit, {"exit", "출구"}},
                     {Cell{Role::wall, "n"}, {"wall", "벽의 내구도"}},
                     {Stroke{}, {"step", "이동"}},
                     {Stroke{Role::changed}, {"turned square", "회전한 정사각형"}}}};
}

/// What decided a move, from the least telling to the most.
enum class Cause : std::uint8_t { in_line, walled, sidestep, vertical, horizontal, on_exit, idle };

Cause cause_of(const Rules& game, const Move& move) {
  if (move.from == game.exit) return Cause::on_exit;
  const std::vector<Direction> nearer = game.ways_nearer(move.from);
  int open = 0;
  for (const Direction way : nearer) open += game.is_barred(move.from, way) ? 0 : 1;
  if (!move.way) return open == 0 ? Cause::walled : Cause::idle;
  if (open == 2) return is_vertical(*move.way) ? Cause::vertical : Cause::horizontal;
  return nearer.size() == 2 ? Cause::sidestep : Cause::in_line;
}

Text describe_most_telling(const Rules& game, const std::vector<Move>& moves) {
  const std::array<Text, 7> causes{{
      {"From {} only the step {} leads nearer.", "{}에서는 {}으로 가야만 출구에 가까워집니다."},
      {"At {} walls bar every step that leads nearer.",
       "{}에서는 출구에 가까워지는 칸이 모두 벽이라 움직이지 못합니다."},
      {"From {} the step is {}, as a wall bars the other nearer cell.",
       "{}에서는 가까워지는 두 칸 중 하나가 벽이라 {}으로 갑니다."},
      {"From {} two steps would do, and the vertical one wins: {}.",
       "{}에서는 갈 수 있는 두 칸 중 상하를 우선해 {}으로 갑니다."},
      {"From {} two steps would do, and the horizontal one wins: {}.",
       "{}에서는 갈 수 있는 두 칸 중 좌우를 우선해 {}으로 갑니다."},
      {"At {} the exit has come to a runner, who takes no step.",
       "{}에서는 출구가 참가자에게 와서 움직이지 않고 나갑니다."},
      {"At {} a runner stays, although a nearer cell is open.",
       "{}에서는 가까워지는 빈칸이 있는데도 움직이지 않습니다."},
  }};
  Move told = moves.front();
  for (const Move& move : moves) {
    if (cause_of(game, move) > cause_of(game, told)) told = move;
  }
  return causes[static_cast<int>(cause_of(game, told))].with(
      name_of(told.from), told.way ? screen_name(*told.way) : Text{});
}

Text describe_choice(const Rules& game, const Square& square) {
  if (game.runners.empty())
    return {"Yet every runner has left.", "참가자가 모두 탈출했는데도 회전합니다."};
  if (square.corner.reason.empty())
    return {"Its search finds no square, so it falls back on this one.",
            "후보를 찾지 못해 이 정사각형을 대신 씁니다."};
  if (square.corner.rank == 0)
    return {"It is the smallest found with the exit and a runner.",
            "찾은 후보 중 가장 작은 정사각형입니다."};
  return Text{"Among the smallest found with the exit and a runner, {} wins.",
              "가장 작은 후보가 여럿이라 위치로 정했습니다({})."}
      .with(square.corner.reason);
}

/// Empty unless a wrong rule has chosen or turned the square.
Text describe_fault(const Rules& game, const Rectangle& area, const std::vector<Position>& before) {
  if (!before.empty() && game.runners_in(area) == 0)
    return {" Yet no runner is in it.", " 그런데 그 안에 참가자가 없습니다."};
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (game.runners[i] == area.turned(before[i], game.quarters)) continue;
    return Text{" Yet a runner at {} is left behind.", " 그런데 {}의 참가자는 함께 돌지 않습니다."}
        .with(name_of(before[i]));
  }
  return {};
}

Frame frame_of_second(const Rules& game, const Text& event) {
  return frame_of(game, Text{"Second {}: {}", "{}초: {}"}.with(game.second, event));
}

}  // namespace

Frame Rules::draw_start() const {
  return frame_of(*this,
                  Text{"The game starts with {0} and the exit at {2}.",
                       "참가자 {1}명으로 시작합니다. 출구는 {2}입니다."}
                      .with(counted(std::ssize(runners), "runner"), runners.size(), name_of(exit)));
}

Frame Rules::draw_moves(const std::vector<Move>& moves, int steps_counted) const {
  if (moves.empty())
    return frame_of_second(*this, {"nobody is left to move.", "움직일 참가자가 없습니다."});
  std::vector<Path> paths;
  for (const Move& move : moves) {
    if (move.way) paths.push_back({.points = {move.from, step(move.from, *move.way)}});
  }
  Text tally = Text{"{} of {} moved", "{1}명 중 {0}명 이동"}.with(paths.size(), moves.size());
  if (runners.size() < moves.size())
    tally = tally + Text{", {} got out", ", {}명 탈출"}.with(moves.size() - runners.size());
  if (steps_counted != std::ssize(paths))
    tally = tally +
            Text{", yet the total rises by {}", "(그런데 이동 거리는 {} 증가)"}.with(steps_counted);

  Frame frame = frame_of_second(
      *this, Text{"{}. {}", "{}. {}"}.with(tally, describe_most_telling(*this, moves)));
  frame.panels.front().paths = std::move(paths);
  return frame;
}

Frame Rules::draw_turn(const Square& square, const std::vector<Position>& runners_before) const {
  const Rectangle& area = square.area;
  if (area.rows == 0) {
    return frame_of_second(*this, {"it finds no square, so nothing turns.",
                                   "정사각형을 찾지 못해 회전하지 않습니다."});
  }
  const Text sense = quarters == 1 ? Text{"clockwise", "시계"} : Text{"counterclockwise", "반시계"};
  Frame frame = frame_of_second(
      *this,
      Text{"the {0} x {0} square at {1} turns {2}, and any wall in it loses 1. {3}{4}",
           "{1}에서 시작하는 {0} x {0} 정사각형이 {2} 방향으로 돌고, 그 안의 벽은 내구도가 1 "
           "줄어듭니다. {3}{4}"}
          .with(area.rows, name_of(area.corner), sense, describe_choice(*this, square),
                describe_fault(*this, area, runners_before)));
  frame.panels.front().paths.push_back(outline(area, Role::changed));
  return frame;
}

Frame Rules::draw_end() const {
  const Text ending = runners.empty()
                          ? Text{"Every runner is out, and the game ends in second {}.",
                                 "참가자가 모두 탈출했고, 게임은 {}초에 끝납니다."}
                          : Text{"Time is up after second {}.", "{}초가 지나 게임이 끝납니다."};
  return frame_of(*this, ending.with(second));
}

Board Rules::board() const {
  return {.cells = Board::Cells::from(walls),
          .phase = second == 0 ? Board::kStart : 1,
          .step_name = Text{"the rotation of second {}", "{}초의 회전"}.with(second),
          .free = {exit},
          .stand_in = -1,
          .settles_answer = false};  // The runners are not on it.
}

}  // namespace gridwalk::maze_runner
