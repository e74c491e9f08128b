#include "turrets/rules.hpp"

namespace gridwalk::turrets {
namespace {

constexpr Role kAttacker = Role::actor;
constexpr Role kTarget = Role::danger;
constexpr Role kSplashed = Role::frontier;
constexpr Role kRepaired = Role::changed;
constexpr Role kRival = Role::item;
constexpr Position kFirstCell{1, 1};

std::string name_of(Position at) { return to_string(at + kFirstCell); }

Text turrets_in(const Cells& cells) { return counted(std::ssize(cells), "turret", "포탑"); }

Panel power_panel(const Rules& game) {
  return board_panel({"Power", "공격력"}, game.power, [&](Position at) {
    return game.stands(at) ? number_cell(game.power[at]) : Cell{.role = Role::wall};
  });
}

Frame frame_of(const Rules& game, Panel power, Text caption) {
  Panel history = board_panel({"Last attack", "마지막 공격 턴"}, game.power, [&](Position at) {
    return game.stands(at) ? number_cell(game.last_attack[at]) : Cell{.role = Role::wall};
  });
  power.origin = history.origin = kFirstCell;
  power.focus = history.focus = game.attacker.best;
  return {.caption = std::move(caption),
          .panels = {std::move(power), std::move(history)},
          .readouts = {{{"Unbroken", "남은 포탑"}, std::to_string(game.standing().size())}},
          .legend = {{Cell{kAttacker}, {"attacker", "공격자"}},
                     {Cell{kTarget}, {"target", "공격 대상"}},
                     {Cell{kRival}, {"tied", "동률"}},
                     {Cell{kSplashed}, {"half damage", "절반 피해"}},
                     {Cell{kRepaired}, {"repaired", "정비"}},
                     {Cell{Role::wall}, {"broken", "부서짐"}}}};
}

Text in_turn(const Rules& game, const Text& event) {
  return Text{"Turn {}: {}", "{}턴: {}"}.with(game.turn, event);
}

/// Power is the first criterion, so any later one settles a tie.
bool was_tied(const Chosen<Position>& choice) { return choice.rank > 1; }

Panel choice_panel(const Rules& game, const Chosen<Position>& choice, Role role) {
  Panel panel = power_panel(game);
  if (was_tied(choice)) {
    for (const Position at : choice.rivals) panel.cells[at].role = kRival;
  }
  panel.cells[game.attacker.best].role = kAttacker;
  panel.cells[choice.best].role = role;
  return panel;
}

Text reason_for(const Chosen<Position>& choice) {
  if (!was_tied(choice)) return choice.reason;
  return Text{"{} at equal power", "공격력이 같은 포탑 중 {}"}.with(choice.reason);
}

void point_along_laser(const Rules& game, Panel& panel) {
  for (std::size_t i = 1; i < game.laser.size(); ++i) {
    const Position from = game.laser[i - 1];
    for (const Direction direction : kDirections) {
      if (game.wrapped(step(from, direction)) == game.laser[i])
        panel.cells[from].shape = arrow(direction);
    }
  }
}

Text describe_weapon(const Rules& game) {
  const Cells& laser = game.laser;
  if (laser.empty())
    return {"no path is found, so a bomb is thrown", "경로를 찾지 못해 포탄을 던집니다"};
  // The attack may have broken turrets on the path, so other paths are sought on the board before
  // it.
  Run unseen;
  Rules earlier{{game.input, unseen}};
  earlier.power = game.before_attack;
  const Order order = game.order();
  const Cells first = earlier.shortest_path(laser.front(), laser.back(), order);
  if (first.empty())
    return {"a laser is fired, although no path exists", "경로가 없는데도 레이저를 쏩니다"};
  const Cells last =
      earlier.shortest_path(laser.front(), laser.back(), {order.rbegin(), order.rend()});

  Text weapon{"the laser takes the shortest path that is first in {}",
              "레이저가 최단 경로 중 {}로 가장 앞서는 길을 따라갑니다"};
  if (first == last)
    weapon = {"the laser takes the only shortest path", "레이저가 하나뿐인 최단 경로를 따라갑니다"};
  if (laser != first) {
    weapon = {"the laser misses the shortest path that is first in {}",
              "레이저가 최단 경로 중 {}로 가장 앞서는 길을 벗어납니다"};
  }
  return weapon.with(game.heading.criteria.front().words);
}

/// Empty unless the attacker stands beside the target of its bomb.
Text describe_own_blast(const Rules& game) {
  if (!game.laser.empty()) return {};
  const Position attacker = game.attacker.best;
  if (std::count(game.splashed.begin(), game.splashed.end(), attacker) > 0)
    return {" Yet that includes the attacker.", " 그런데 공격자까지 피해를 입습니다."};
  for (const Position offset : kAround) {
    if (game.wrapped(game.target.best + offset) == attacker)
      return {" The attacker is spared.", " 공격자는 피해를 입지 않습니다."};
  }
  return {};
}

}  // namespace

Frame Rules::draw_start() const {
  return frame_of(*this, power_panel(*this),
                  Text{"The board starts with {} unbroken. Its opposite edges are joined.",
                       "{}로 시작합니다. 격자의 마주 보는 가장자리는 이어져 있습니다."}
                      .with(turrets_in(standing())));
}

Frame Rules::draw_boost() const {
  const Text alone = standing().size() == 1 ? Text{" Yet no other turret is left.",
                                                   " 그런데 다른 포탑은 남아 있지 않습니다."}
                                            : Text{};
  const Text event =
      Text{"{} is the attacker, for {}. It gains {} and has {}.{}",
           "공격자는 {}입니다({}). 공격력이 {} 올라 {}이 됩니다.{}"}
          .with(name_of(attacker.best), reason_for(attacker), boost, power[attacker.best], alone);
  return frame_of(*this, choice_panel(*this, attacker, kAttacker), in_turn(*this, event));
}

Frame Rules::draw_target() const {
  Text event{"{} is the target, for {}.", "공격 대상은 {}입니다({})."};
  if (!stands(target.best))
    event = {"{} is the target, although it is broken.", "이미 부서진 {} 포탑을 겨눕니다."};
  if (target.best == attacker.best)
    event = {"{} is the target, although it is the attacker.", "공격자 {} 자신을 겨눕니다."};
  return frame_of(*this, choice_panel(*this, target, kTarget),
                  in_turn(*this, event.with(name_of(target.best), reason_for(target))));
}

Frame Rules::draw_attack() const {
  Panel panel = power_panel(*this);
  for (const Position at : splashed) panel.cells[at] = number_cell(power[at], kSplashed);
  panel.cells[attacker.best].role = kAttacker;
  panel.cells[target.best] = number_cell(power[target.best], kTarget);
  point_along_laser(*this, panel);

  Text event =
      Text{"{}. It deals {} to the target", "{}. 대상은 {}"}.with(describe_weapon(*this), damage);
  if (!splashed.empty()) {
    const Text splash = laser.empty() ? Text{" and {1} to {0} beside it", ", 주변의 {}는 {}"}
                                      : Text{" and {1} to {0} on the way", ", 경로의 {}는 {}"};
    event = event + splash.with(turrets_in(splashed), damage / 2);
  }
  event = event + Text{".", "만큼 피해를 입습니다."} + describe_own_blast(*this);
  return frame_of(*this, std::move(panel), in_turn(*this, event));
}

Frame Rules::draw_repair() const {
  Panel panel = power_panel(*this);
  Text event{"repair adds 1 to {} that had no part in the attack.",
             "공격과 무관했던 {}가 정비로 공격력을 1 얻습니다."};
  if (repaired.empty()) event = {"no turret is left to repair.", "정비할 포탑이 없습니다."};
  for (const Position at : repaired) {
    panel.cells[at].role = kRepaired;
    if (before_attack[at] == 0 || last_involved[at] == turn) {
      event = {"repair adds 1 to {}, although some were broken or hit.",
               "부서졌거나 피해를 입은 포탑까지 {}가 정비로 공격력을 1 얻습니다."};
    }
  }
  return frame_of(*this, std::move(panel), in_turn(*this, event.with(turrets_in(repaired))));
}

Frame Rules::draw_end() const {
  const Text cause =
      turn == input.turns
          ? Text{"The turns are used up", "모든 턴이 끝났습니다"}
          : Text{"With {} left, the game ends early", "{}만 남아 일찍 끝납니다"}.with(
                turrets_in(standing()));
  return frame_of(*this, power_panel(*this),
                  Text{"{}. The greatest power is {}.", "{}. 가장 높은 공격력은 {}입니다."}.with(
                      cause, greatest_power()));
}

Board Rules::board(Phase after) const {
  // Many programs leave a broken turret below 0.
  Board kept{.cells = Board::Cells::from(power),
             .phase = static_cast<int>(after),
             .spent = power.find_all(0)};
  if (after == Phase::boost) kept.step_name = {"the boost of turn {}", "{}턴의 공격자 강화"};
  if (after == Phase::attack) kept.step_name = {"the attack of turn {}", "{}턴의 공격"};
  if (after == Phase::repair) kept.step_name = {"the repair of turn {}", "{}턴의 정비"};
  kept.step_name = kept.step_name.with(turn);
  return kept;
}

}  // namespace gridwalk::turrets
