#include "dice/rules.hpp"

namespace gridwalk::dice {
namespace {

/// The commands around the current one, as arrows.
Panel command_strip(const Input& input, const Move& move) {
  constexpr int kShown = 7;
  const int total = static_cast<int>(input.commands.size());
  const int first = std::max(0, move.number - 1) / kShown * kShown;
  const auto draw = [&](Position at) -> Cell {
    const int number = first + at.row + 1;
    if (number > total) return {.role = Role::absent};
    const int command = input.commands[number - 1];
    Role role = number < move.number ? Role::visited : Role::plain;
    if (number == move.number) role = move.rolled ? Role::frontier : Role::danger;
    if (at.col == 0) return number_cell(command, role);
    return {.role = role, .shape = arrow(direction_of(command))};
  };
  return {.title = {"Commands", "명령"},
          .cells = Grid<Cell>::from(std::clamp(total, 1, kShown), 2, draw),
          .has_axes = false};
}

/// Told from before and after, so that it also describes a wrong rule truthfully.
Text describe_exchange(const Move& move, int cell, int bottom) {
  if (move.old_cell == 0 && cell == move.old_bottom && bottom == move.old_bottom) {
    return Text{"the cell is 0, so it gets a copy of the bottom's {}",
                "칸이 0이므로 바닥면의 수({})를 칸에 복사"}
        .with(cell);
  }
  if (move.old_cell != 0 && cell == 0 && bottom == move.old_cell) {
    return Text{"the bottom takes the cell's {}, and the cell becomes 0",
                "칸의 수({})를 바닥면에 복사하고 칸은 0으로"}
        .with(bottom);
  }
  return Text{"cell {} → {}, bottom {} → {}", "칸 {} → {}, 바닥면 {} → {}"}.with(
      move.old_cell, cell, move.old_bottom, bottom);
}

Text describe_refusal(const Rules& game) {
  const Move& move = game.move;
  if (game.map.contains(step(move.from, move.direction)))
    return {"No move, although {} is on the map.", "{}이 지도 안인데도 이동하지 않음."};
  if (game.at != move.from)
    return {"The position moves {}, although that is off the map.",
            "{}은 지도 밖인데도 위치가 바뀜."};
  if (game.commands.empty())
    return {"No move: {} is off the map. It drops all later commands.",
            "{}은 지도 밖이라 이동하지 않음. 남은 명령을 모두 버림."};
  return {"No move: {} is off the map.", "{}은 지도 밖이라 이동하지 않음."};
}

Text describe(const Rules& game) {
  const Move& move = game.move;
  if (move.number == 0) {
    return Text{"The die starts at row {}, column {}.", "주사위가 {}행 {}열에서 시작합니다."}.with(
        game.at.row, game.at.col);
  }
  const Text direction = compass_name(move.direction);
  // Not "roll": a wrong rule may move the die without turning it, or turn it without moving.
  const Text event =
      move.rolled ? Text{"Move {}: {}.", "{}으로 이동: {}."}.with(
                        direction, describe_exchange(move, game.map[game.at], game.die.bottom))
                  : describe_refusal(game).with(direction);
  const Text printed = move.printed ? Text{" Print {}.", " {} 출력."}.with(*move.printed)
                                    : Text{" Print nothing.", " 출력 없음."};
  return event + printed;
}

}  // namespace

Frame Rules::draw() const {
  Panel board =
      board_panel({"Map", "지도"}, map, [&](Position cell) { return number_cell(map[cell]); });
  board.row_axis = "x";
  board.col_axis = "y";
  if (map.contains(at)) {
    board.focus = at;
    board.markers.push_back({move.number > 0 && !move.rolled ? Role::danger : Role::actor, at});
  }
  if (move.rolled && map[at] != move.old_cell) board.cells[at].role = Role::changed;
  if (move.rolled && map.contains(move.from)) board.cells[move.from].role = Role::visited;
  const Role bottom = move.rolled && die.bottom != move.old_bottom ? Role::changed : Role::plain;

  return {
      .caption = describe(*this),
      .panels = {std::move(board), die_net(die, Role::counted, bottom), command_strip(input, move)},
      .readouts = {{{"Die at", "주사위 위치"}, to_string(at)}},
      .legend = {{Marker{Role::actor}, {"the die", "주사위"}},
                 {Cell{Role::visited}, {"previous cell", "직전 칸"}},
                 {Cell{Role::changed}, {"number changed", "수가 바뀐 곳"}},
                 {Cell{Role::counted}, {"top face", "윗면"}},
                 {Marker{Role::danger}, {"command ignored", "무시된 명령"}}}};
}

Board Rules::board() const {
  return {.cells = Board::Cells::from(map),
          .phase = move.number == 0 ? Board::kStart : 1,
          .step_name = Text{"command {}", "{}번째 명령"}.with(move.number),
          .settles_answer = false};  // The die may be wrong under a right map.
}

}  // namespace gridwalk::dice
