#include "royal-knights/rules.hpp"

namespace gridwalk::royal_knights {
namespace {

constexpr std::size_t kMostNamed = 5;

/// "knight 2" or "knights 2, 3".
Text names_of(const Group& group) {
  if (group.size() > kMostNamed) return Text{"{} knights", "기사 {}명"}.with(group.size());
  std::string numbers;
  for (const int who : group) numbers += (numbers.empty() ? "" : ", ") + std::to_string(who + 1);
  return Text{group.size() == 1 ? "knight {}" : "knights {}", "{}번 기사"}.with(numbers);
}

bool has_moved(const Rules& duel, int who) {
  return duel.knights[who].area != duel.before[who].area;
}

int loss_of(const Rules& duel, int who) {
  return duel.before[who].health - duel.knights[who].health;
}

Text describe_block(const Rules& duel, int stopped) {
  Text obstacle{"would leave the board", "판을 벗어나게 되어"};
  const Rectangle target = duel.before[stopped].area.moved(duel.heading);
  if (target.fits(duel.input.ground.positions())) {
    obstacle = duel.input.count_in(target, kWall) > 0
                   ? Text{"would hit a wall", "벽에 막혀"}
                   : Text{"has fallen, yet it is in the way", "탈락했는데도 길을 막아"};
  }
  Group moved;
  for (const int who : duel.chain) {
    if (has_moved(duel, who)) moved.push_back(who);
  }
  const Text result =
      moved.empty()
          ? Text{"so nobody moves", "아무도 움직이지 않습니다"}
          : Text{"yet {} moved", "명령이 실패했는데도 {}가 움직였습니다"}.with(names_of(moved));
  return Text{"knight {} {}, {}.", "{}번 기사가 {} {}."}.with(stopped + 1, obstacle, result);
}

Text describe_move(const Rules& duel) {
  const Group pushed(duel.chain.begin() + 1, duel.chain.end());
  Text move =
      pushed.empty()
          ? Text{"it moves alone.", "혼자 움직입니다."}
          : Text{"it moves and pushes {}.", "움직이면서 {}를 밉니다."}.with(names_of(pushed));
  for (const int who : duel.chain) {
    if (!duel.knights[who].fallen) continue;
    return move + Text{" Yet knight {} has fallen.", " 그런데 {}번 기사는 이미 탈락했습니다."}.with(
                      who + 1);
  }
  return move;
}

Text describe_wound(const Rules& duel, int who) {
  Text wound = Text{"knight {} loses {} on {}", "{0}번 기사가 {2}를 밟아 체력 {1} 감소"}.with(
      who + 1, loss_of(duel, who), counted(duel.traps_under(who), "trap", "함정"));
  if (who == duel.chain.front())
    wound = wound + Text{" although it got the order", "(명령을 받은 기사인데도)"};
  if (!has_moved(duel, who))
    wound = wound + Text{" although it stood still", "(밀리지 않았는데도)"};
  if (duel.knights[who].health > 0) return wound;
  return wound + (duel.takes_room(who)
                      ? Text{", yet stays with no health", "(체력이 없는데도 남음)"}
                      : Text{" and falls", "(탈락)"});
}

Text describe_traps(const Rules& duel) {
  constexpr int kMostTold = 2;
  const int ordered = duel.chain.front();
  Text text;
  int wounds = 0;
  for (int who = 0; who < duel.headcount(); ++who) {
    const bool is_due = who != ordered && has_moved(duel, who) && duel.traps_under(who) > 0;
    if ((!is_due && loss_of(duel, who) == 0) || ++wounds > kMostTold) continue;
    text = text + (wounds == 1 ? Text{} : Text{"; ", ", "}) + describe_wound(duel, who);
  }
  if (wounds == 0) text = {"no pushed knight is on a trap", "함정 위로 밀려난 기사가 없습니다"};
  if (wounds > kMostTold)
    text = text + Text{" (and {} more)", " (외 {}명)"}.with(wounds - kMostTold);
  if (duel.traps_under(ordered) == 0 || loss_of(duel, ordered) > 0)
    return text + Text::verbatim(".");
  return text + Text{". Traps spare the knight who got the order.",
                     ". 명령을 받은 기사는 함정 위에서도 피해가 없습니다."};
}

Text describe_end(const Rules& duel) {
  Text fallen;
  for (int who = 0; who < duel.headcount(); ++who) {
    if (!duel.knights[who].fallen) continue;
    if (duel.counted_damage(who) != 0) {
      fallen = {" Yet that includes a fallen knight.",
                " 그런데 탈락한 기사의 피해도 들어 있습니다."};
      break;
    }
    fallen = {" Fallen knights do not count.", " 탈락한 기사의 피해는 세지 않습니다."};
  }
  return Text{"The orders are over, and the damage adds up to {}.",
              "명령이 모두 끝났고 피해의 합은 {}입니다."}
             .with(duel.answer()) +
         fallen;
}

Text describe(const Rules& duel, Phase phase, int stopped) {
  if (phase == Phase::start) {
    return {"The knights take their places. A trap under one does no harm yet.",
            "기사들이 자리를 잡습니다. 처음부터 밟고 있는 함정에는 피해를 입지 않습니다."};
  }
  if (phase == Phase::end) return describe_end(duel);
  if (phase == Phase::trapped)
    return Text{"Order {}, traps: ", "{}번째 명령, 함정: "}.with(duel.orders_given) +
           describe_traps(duel);
  const Text order = Text{"Order {}, knight {} {}: ", "{}번째 명령, {}번 기사 {}: "}.with(
      duel.orders_given, duel.chain.front() + 1, screen_name(duel.heading));
  if (phase == Phase::moved) return order + describe_move(duel);
  if (phase == Phase::blocked) return order + describe_block(duel, stopped);
  return order + Text{"it has fallen, so nothing happens.", "이미 탈락해서 아무 일도 없습니다."};
}

Panel field_of(const Rules& duel, Phase phase, int stopped) {
  const Grid<int>& ground = duel.input.ground;
  Panel field = board_panel({"Board", "체스판"}, ground, [&](Position at) {
    return Cell{.role = ground[at] == kWall ? Role::wall : Role::plain};
  });
  field.origin = {1, 1};
  for (const Position at : ground.find_all(kTrap)) field.markers.push_back({Role::item, at});

  const auto paint = [&](int who, Role role) {
    if (!duel.takes_room(who)) return;
    for (const Position at : duel.knights[who].area.cells())
      field.cells[at] = body_cell(who + 1, role);
  };
  for (int who = 0; who < duel.headcount(); ++who) paint(who, Role::plain);
  if (phase == Phase::start || phase == Phase::end) return field;
  for (const int who : duel.chain)
    paint(who, who == duel.chain.front() ? Role::actor : Role::frontier);
  if (phase == Phase::blocked) {
    for (const Position at : duel.knights[stopped].area.cells())
      field.markers.push_back({Role::danger, at});
  }
  field.focus = duel.knights[duel.chain.front()].area.corner;
  return field;
}

Panel roster_of(const Rules& duel, Phase phase) {
  Panel roster{.title = {"Knight, health, damage", "기사, 체력, 피해"},
               .cells = Grid<Cell>(duel.headcount(), 3),
               .has_axes = false};
  for (int who = 0; who < duel.headcount(); ++who) {
    const Knight& knight = duel.knights[who];
    const bool is_hurt = phase != Phase::end && loss_of(duel, who) > 0;
    roster.cells[{who, 0}] = body_cell(who + 1, knight.fallen ? Role::visited : Role::plain);
    roster.cells[{who, 1}] = number_cell(knight.health, is_hurt ? Role::changed : Role::plain);
    roster.cells[{who, 2}] =
        number_cell(duel.damage(who), duel.counted_damage(who) > 0 ? Role::counted : Role::plain);
  }
  return roster;
}

}  // namespace

Frame Rules::draw(Phase phase, int stopped) const {
  return {.caption = describe(*this, phase, stopped),
          .panels = {field_of(*this, phase, stopped), roster_of(*this, phase)},
          .readouts = {{{"Damage that counts", "피해 합계"}, std::to_string(answer())}},
          .legend = {{Cell{Role::actor, "n"}, {"got the order", "명령을 받음"}},
                     {Cell{Role::frontier, "n"}, {"pushed", "밀림"}},
                     {Marker{Role::danger}, {"stopped", "막힘"}},
                     {Marker{Role::item}, {"trap", "함정"}},
                     {Cell{Role::wall}, {"wall", "벽"}},
                     {Cell{Role::changed, "n"}, {"just hurt", "방금 피해를 입음"}},
                     {Cell{Role::visited, "n"}, {"fallen", "탈락"}},
                     {Cell{Role::counted, "n"}, {"counts", "합계에 포함"}}}};
}

Board Rules::board(Phase phase) const {
  // Every order ends with a board of phase 2, so that a program which blocks the wrong orders
  // still keeps time.
  const bool is_move = phase == Phase::moved;
  const Text name = is_move ? Text{"the move of order {}", "{}번째 명령의 이동"}
                            : Text{"the end of order {}", "{}번째 명령의 마무리"};
  Board kept{.cells = {input.ground.rows(), input.ground.cols()},
             .step_name = name.with(orders_given),
             .settles_answer = false};  // Health may be wrong under a right board.
  if (phase != Phase::start) kept.phase = is_move ? 1 : 2;
  for (int who = 0; who < headcount(); ++who) {
    if (!takes_room(who)) continue;
    for (const Position at : knights[who].area.cells()) kept.cells[at] = who + 1;
  }
  return kept;
}

}  // namespace gridwalk::royal_knights
