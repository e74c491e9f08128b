#include "gears/rules.hpp"

namespace gridwalk::gears {
namespace {

/// A gear is the eight cells around its hub. The row above them is for its arrow.
Position hub_of(int gear) { return {2, 4 * gear + 1}; }

Position place_of(int gear, int tooth) {
  constexpr std::array<Position, kTeeth> kFromHub{
      {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};
  return hub_of(gear) + kFromHub[tooth];
}

Text direction_name(int direction) {
  return direction > 0 ? Text{"clockwise", "시계 방향"} : Text{"counter-clockwise", "반시계 방향"};
}

/// It reads the poles afresh, so that it says "yet" where a wrong rule has ignored them.
Text describe_contact(const Rules& game, Contact contact) {
  const bool differ = game.poles_differ(contact.driver, contact.neighbour);
  Text poles = differ ? Text{"different poles, so", "달라서"} : Text{"the same pole, so", "같아서"};
  if (differ != contact.drove)
    poles =
        differ ? Text{"different poles, yet", "다른데도"} : Text{"the same pole, yet", "같은데도"};
  const int direction = game.pending[contact.neighbour];
  Text result = contact.drove
                    ? Text{"will turn {}", "{}으로 돌게 됩니다"}.with(direction_name(direction))
                    : Text{"is not driven", "돌지 않습니다"};
  const int drivers =
      contact.driver == game.command.gear ? game.command.direction : game.pending[contact.driver];
  if (contact.drove && drivers != -direction) {
    result =
        result + (drivers == 0 ? Text{", although gear {} stays still", "({}번은 돌지 않는데도)"}
                               : Text{", the same way as gear {}", "({}번과 같은 방향)"})
                     .with(contact.driver + 1);
  }
  return Text{"gears {0} and {1} touch with {2} gear {1} {3}.",
              "{0}번과 {1}번의 맞닿은 극이 {2} {1}번은 {3}."}
      .with(contact.driver + 1, contact.neighbour + 1, poles, result);
}

using Teeth = std::array<int, kGears>;

/// By how many teeth clockwise each gear has just turned, found by trying the step again.
Teeth teeth_turned(Rules& game) {
  const Teeth kept = std::exchange(game.turned, {});
  for (int gear = 0; gear < kGears; ++gear) {
    if (game.pending[gear] != 0) game.turn(gear, game.pending[gear]);
  }
  return std::exchange(game.turned, kept);
}

Text describe_turn(const Rules& game, const Teeth& motion) {
  std::string gears;
  for (int gear = 0; gear < kGears; ++gear) {
    if (motion[gear] != game.pending[gear]) {
      return Text{"gear {} turns {} by {}, where it was to turn {} by 1.",
                  "{0}번이 {3}으로 1칸 돌아야 하는데 {1}으로 {2}칸 돕니다."}
          .with(gear + 1, direction_name(motion[gear]), std::abs(motion[gear]),
                direction_name(game.pending[gear]));
    }
    if (motion[gear] != 0) gears += (gears.empty() ? "" : ", ") + std::to_string(gear + 1);
  }
  const Text alone{"gear {} turns alone, by one tooth.", "{}번만 한 칸 돕니다."};
  const Text several{"gears {} turn, by one tooth each.", "{}번이 한 칸씩 돕니다."};
  return (gears.size() == 1 ? alone : several).with(gears);
}

Text describe(const Rules& game, Phase phase, Contact contact, const Teeth& motion) {
  const Text command = Text{"Command {}: ", "{}번째 명령: "}.with(game.commands_given);
  switch (phase) {
    case Phase::start:
      return {"Each gear's teeth are listed clockwise from the top: 0 is north and 1 is south.",
              "톱니는 12시 방향부터 시계 방향으로 주어집니다. 0은 N극, 1은 S극입니다."};
    case Phase::command:
      return command + Text{"gear {} is to turn {}.", "{}번을 {}으로 돌릴 차례입니다."}.with(
                           game.command.gear + 1, direction_name(game.command.direction));
    case Phase::contact: return command + describe_contact(game, contact);
    case Phase::turn: return command + describe_turn(game, motion);
    case Phase::score: break;
  }
  return Text{"The teeth at 12 o'clock score {} + {} + {} + {}.",
              "12시 방향의 톱니로 점수를 매기면 {} + {} + {} + {}입니다."}
      .with(game.points(0), game.points(1), game.points(2), game.points(3));
}

void draw_gear(Panel& row, const Rules& game, int gear, Phase phase, int direction) {
  const Role role = phase == Phase::turn && direction != 0 ? Role::changed : Role::plain;
  for (int tooth = 0; tooth < kTeeth; ++tooth)
    row.cells[place_of(gear, tooth)] = {.role = role, .label = {game.pole(gear, tooth)}};
  if (phase == Phase::score && game.points(gear) > 0)
    row.cells[place_of(gear, 0)].role = Role::counted;
  row.cells[hub_of(gear)] = number_cell(gear + 1, Role::wall);
  if (direction != 0) {
    row.cells[hub_of(gear) - Position{2, 0}] = {.role = Role::item,
                                                .shape = direction > 0 ? Shape::east : Shape::west};
  }
  if (is_gear(gear + 1))
    row.paths.push_back({{Role::plain}, {place_of(gear, 2), place_of(gear + 1, 6)}});
}

}  // namespace

Frame Rules::draw(Phase phase, Contact contact) {
  Teeth motion = phase == Phase::score ? Teeth{} : pending;
  if (phase == Phase::turn) motion = teeth_turned(*this);
  Panel row{.title = {"Gears", "톱니바퀴"},
            .cells = Grid<Cell>(4, 4 * kGears - 1, Cell{.role = Role::absent}),
            .has_axes = false,
            .focus = hub_of(phase == Phase::contact ? contact.neighbour : command.gear)};
  for (int gear = 0; gear < kGears; ++gear) draw_gear(row, *this, gear, phase, motion[gear]);
  if (phase == Phase::contact) {
    const int left = std::min(contact.driver, contact.neighbour);
    for (const Position at : {place_of(left, 2), place_of(left + 1, 6)})
      row.cells[at].role = contact.drove ? Role::frontier : Role::danger;
  }
  return {.caption = describe(*this, phase, contact, motion),
          .panels = {std::move(row)},
          .legend = {{number_cell(1, Role::wall), {"gear number", "톱니바퀴 번호"}},
                     {Cell{.role = Role::item, .shape = Shape::east}, {"clockwise", "시계 방향"}},
                     {Cell{.role = Role::item, .shape = Shape::west},
                      {"counter-clockwise", "반시계 방향"}},
                     {number_cell(1, Role::frontier), {"drives", "회전 전달"}},
                     {number_cell(1, Role::danger), {"stops", "전달 안 됨"}},
                     {number_cell(1, Role::changed), {"turned", "회전함"}},
                     {number_cell(1, Role::counted), {"scores", "득점"}}}};
}

Board Rules::board() const {
  return {.cells = Board::Cells::from(kGears, kTeeth,
                                      [&](Position at) { return pole(at.row, at.col) == kSouth; }),
          .phase = commands_given == 0 ? Board::kStart : 1,
          .step_name = Text{"command {}", "{}번째 회전"}.with(commands_given)};
}

}  // namespace gridwalk::gears
