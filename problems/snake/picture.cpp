#include "snake/rules.hpp"

namespace gridwalk::snake {
namespace {

Text describe(const Rules& game, Event event) {
  const Position head = game.body.front();
  if (std::count(game.body.begin(), game.body.end(), head) > 1)
    return {"the head enters the body, yet the game goes on",
            "머리가 몸에 부딪혔는데도 게임이 계속됩니다"};
  if (event == Event::ate && game.apples.contains(head))
    return {"it grows by an apple, yet the apple stays",
            "사과를 먹고 길어지지만 사과가 그대로 남습니다"};
  if (event == Event::hit_itself && step(head, game.heading) == game.body.back())
    return {"the head runs into the tail before that moves, which ends the game",
            "꼬리가 움직이기 전에 머리가 꼬리에 부딪혀 게임이 끝납니다"};
  const std::array<Text, 5> events{{
      {"the snake starts at (1, 1), heading right", "뱀이 (1, 1)에서 오른쪽을 보고 시작합니다"},
      {"no apple, so the tail follows the head", "사과가 없어 꼬리가 따라옵니다"},
      {"it eats an apple, so the tail stays", "사과를 먹어서 꼬리는 그대로입니다"},
      {"the head runs into the wall, which ends the game", "머리가 벽에 부딪혀 게임이 끝납니다"},
      {"the head runs into the body, which ends the game", "머리가 몸에 부딪혀 게임이 끝납니다"},
  }};
  return events[static_cast<int>(event)];
}

/// Empty unless it ends otherwise than by a collision in the second that it prints.
Text describe_ending(const Rules& game, Event event) {
  if (event != Event::hit_wall && event != Event::hit_itself)
    return game.goes_on() ? Text{}
                          : Text{" It stops with no collision.", " 부딪히지 않았는데 끝냅니다."};
  if (game.answer() == game.second) return {};
  return Text{" Yet it prints {}.", " 그런데 출력은 {}입니다."}.with(game.answer());
}

}  // namespace

Frame Rules::draw(Event event, std::optional<char> turn) const {
  constexpr int kWindow = 32;
  const Position head = body.front();
  const Cell apple{.role = Role::item, .shape = Shape::disc};
  Panel board = window_panel({"Board", "보드"}, Positions(input.side, input.side), head, kWindow,
                             [&](Position at) { return apples.contains(at) ? apple : Cell{}; });

  Path* stretch = nullptr;
  for (const Position part : body) {
    const Position at = part - board.origin;
    if (!board.cells.contains(at)) {
      stretch = nullptr;
      continue;
    }
    board.cells[at] = {.role = Role::visited};
    if (stretch == nullptr) stretch = &board.paths.emplace_back();
    stretch->points.push_back(at);
  }
  const Position seen_head = head - board.origin;
  board.cells[seen_head] = {.role = event == Event::ate ? Role::changed : Role::frontier,
                            .shape = arrow(heading)};
  if (event == Event::hit_wall) board.markers.push_back({Role::danger, seen_head});
  if (event == Event::hit_itself) board.markers.push_back({Role::danger, step(seen_head, heading)});
  board.origin = board.origin + Position{1, 1};

  const Text then = turn == 'D' ? Text{"; then it turns right.", ". 이어서 오른쪽으로 돕니다."}
                                : Text{"; then it turns left.", ". 이어서 왼쪽으로 돕니다."};
  return {.caption = Text{"Second {}: ", "{}초: "}.with(second) + describe(*this, event) +
                     (turn ? then : Text::verbatim(".")) + describe_ending(*this, event),
          .panels = {std::move(board)},
          .readouts = {{{"Length", "길이"}, std::to_string(body.size())}},
          .legend = {{Cell{.role = Role::frontier, .shape = Shape::east}, {"head", "머리"}},
                     {Cell{.role = Role::changed, .shape = Shape::east}, {"eating", "먹는 중"}},
                     {Stroke{}, {"body", "몸"}},
                     {apple, {"apple", "사과"}},
                     {Marker{Role::danger}, {"collision", "충돌"}}}};
}

Board Rules::board() const {
  Board kept{.kind = Board::Kind::marks,
             .cells = {input.side, input.side},
             .phase = second == 0 ? Board::kStart : 1,
             .step_name = Text{"the move of second {}", "{}초의 이동"}.with(second)};
  for (const Position at : body) kept.cells[at] = 1;
  return kept;
}

}  // namespace gridwalk::snake
