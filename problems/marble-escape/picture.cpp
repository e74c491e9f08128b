#include "marble-escape/rules.hpp"

namespace gridwalk::marble_escape {
namespace {

Cell disc(Role role, char letter) { return {role, std::string(1, letter), Shape::disc}; }

Frame board_frame(const Rules& game, const Attempt& attempt, Text caption) {
  const Grid<char>& board = game.input.board;
  const Marbles now = attempt.marbles;
  const Cell red = disc(Role::frontier, kRed);
  const Cell blue = disc(Role::actor, kBlue);
  Key hole{Cell{Role::item, "O"}, {"hole", "구멍"}};
  if (now.red == game.hole) hole = {Cell{Role::counted, "O"}, {"red has dropped", "빨강이 빠짐"}};
  if (now.blue == game.hole) hole = {Cell{Role::danger, "O"}, {"both have dropped", "둘 다 빠짐"}};

  Panel panel = board_panel({"Board", "보드"}, board, [&](Position at) {
    return Cell{.role = board[at] == kWall ? Role::wall : Role::plain};
  });
  panel.cells[now.red] = red;
  panel.cells[now.blue] = blue;
  panel.cells[game.hole] = std::get<Cell>(hole.sample);
  panel.origin = {1, 1};
  panel.focus = now.red;
  return {.caption = std::move(caption),
          .panels = {std::move(panel)},
          .readouts = {{{"Tilts", "기울인 횟수"}, std::to_string(attempt.tilts)}},
          .legend = {{red, {"red", "빨강"}}, {blue, {"blue", "파랑"}}, hole}};
}

/// What ended a marble's roll.
Text fate(const Rules& game, Position from, Position to, Position other, Direction direction) {
  if (to == game.hole) return {"drops", "구멍에 빠집니다"};
  if (step(to, direction) == other && other != game.hole)
    return {"is stopped by the other", "다른 구슬에 막힙니다"};
  if (to == other) return {"ends on the other's cell", "다른 구슬과 같은 칸에 놓입니다"};
  if (game.input.board[step(to, direction)] != kWall)
    return {"stops with nothing in its way", "막는 것이 없는데도 멈춥니다"};
  if (to == from) return {"stays at its wall", "벽에 붙어 그대로입니다"};
  return {"rolls to a wall", "벽까지 굴러갑니다"};
}

/// Whether two marbles in one line have traded places along it.
bool have_crossed(Marbles from, Marbles to, Direction direction) {
  const Position axis = step({}, direction);
  const Position gap = from.red - from.blue;
  const bool in_line = (axis.row == 0 ? gap.row : gap.col) == 0;
  return in_line && to.red != to.blue && (from.red < from.blue) != (to.red < to.blue);
}

/// How this search's result stands against that of the rule's, if that is better.
Text describe_missed_win(const Rules& game, int found) {
  Run unseen;
  Rules right{{game.input, unseen}};
  const std::optional<Attempt> win = right.shortest_win();
  if (!win || win->tilts >= found) return {};
  return Text{" It misses a win at tilt {}.", " {}번 만에 성공하는 방법을 놓칩니다."}.with(
      win->tilts);
}

}  // namespace

Frame Rules::draw(const Attempt& attempt) const {
  if (attempt.tilts == 0) {
    return board_frame(*this, attempt,
                       {"The search looks for the fewest tilts that drop red through the hole.",
                        "빨강을 구멍에 빠뜨리려면 최소 몇 번 기울여야 하는지 찾습니다."});
  }
  const Marbles from = attempts[attempt.before].marbles;
  const Marbles to = attempt.marbles;
  const Text rolls = to.red == hole && to.blue == hole
                         ? Text{"a dropped marble blocks nothing, so both drop.",
                                "빠진 구슬은 길을 막지 않아서 둘 다 빠집니다."}
                         : Text{"red {}; blue {}.", "빨강은 {}. 파랑은 {}."}.with(
                               fate(*this, from.red, to.red, to.blue, attempt.direction),
                               fate(*this, from.blue, to.blue, to.red, attempt.direction));
  const Text name = Text{"Tilt {}, {}: ", "{}번째, {}: "};
  const Text crossing =
      to.red != hole && have_crossed(from, to, attempt.direction)
          ? Text{" They have passed through each other.", " 두 구슬이 서로를 통과했습니다."}
          : Text{};
  Frame frame = board_frame(
      *this, attempt, name.with(attempt.tilts, screen_name(attempt.direction)) + rolls + crossing);
  const Stroke red_way{Role::frontier};
  const Stroke blue_way{Role::visited};
  std::vector<Path>& paths = frame.panels.front().paths;
  if (from.blue != to.blue) paths.push_back({blue_way, {from.blue, to.blue}});
  if (from.red != to.red) paths.push_back({red_way, {from.red, to.red}});
  frame.legend.push_back({red_way, {"red's way", "빨강의 경로"}});
  frame.legend.push_back({blue_way, {"blue's way", "파랑의 경로"}});
  return frame;
}

Frame Rules::draw_win(const Attempt& win) const {
  Text caption{"Tilt {0} wins, and the search found no shorter way.",
               "{0}번 만에 성공합니다. 탐색에서 이보다 짧은 방법은 나오지 않았습니다."};
  if (win.tilts > kMostTilts)
    caption = {"The search reaches a win at tilt {0}, past the limit of {1}.",
               "제한인 {1}번을 넘겨 {0}번 만에 성공하는 방법까지 찾습니다."};
  if (win.marbles.blue == hole)
    caption = {"Tilt {0} counts as a win, although blue has dropped too.",
               "파랑도 빠졌는데 {0}번 만에 성공한 것으로 칩니다."};
  return board_frame(*this, win,
                     caption.with(win.tilts, kMostTilts) + describe_missed_win(*this, win.tilts));
}

Frame Rules::draw_defeat() const {
  Text why{"The search ends without a win, having nothing more in its queue.",
           "성공하지 못한 채 탐색할 배치가 큐에서 바닥납니다."};
  if (attempts.back().tilts == most_tilts) {
    why = Text{"The search finds no win within {} tilts.",
               "{}번 이하로 성공하는 방법을 찾지 못합니다."}
              .with(most_tilts);
  }
  if (near_miss) why = Text{"Dropping both loses. ", "둘 다 빠지면 실패입니다. "} + why;
  Frame frame = board_frame(*this, attempts.front(), why + describe_missed_win(*this, INT32_MAX));
  const Cell rest{.role = Role::changed, .label = "r"};
  for (const Attempt& attempt : attempts) {
    Cell& cell = frame.panels.front().cells[attempt.marbles.red];
    if (cell == Cell{}) cell = rest;
  }
  frame.readouts = {{{"Positions reached", "도달한 배치"}, std::to_string(attempts.size())}};
  frame.legend.push_back({rest, {"red stopped here in the search", "탐색 중 빨강이 멈춘 칸"}});
  return frame;
}

}  // namespace gridwalk::marble_escape
