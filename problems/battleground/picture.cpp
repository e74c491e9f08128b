#include "battleground/rules.hpp"

namespace gridwalk::battleground {
namespace {

constexpr Position kOrigin{1, 1};

std::string name_of(Position at) { return to_string(at + kOrigin); }

Direction way_between(Position from, Position to) {
  for (const Direction way : kDirections) {
    if (step(from, way) == to) return way;
  }
  return Direction::north;
}

/// Empty unless a wrong rule has lost the new heading.
Text describe_heading(const Player& one, Direction way) {
  if (one.heading == way) return {};
  return Text{" Yet the player still faces {}.", " 그런데 여전히 {}을 보고 있습니다."}.with(
      screen_name(one.heading));
}

Text describe_arming(const Rules& game, const Player& one, int gun_before) {
  const Pile& pile = game.piles[one.at];
  if (!pile.empty() && pile.back() > one.gun) {
    return Text{" Yet a stronger gun, of power {}, is left lying there.",
                " 그런데 더 센 총(공격력 {})을 그 칸에 남겨 둡니다."}
        .with(pile.back());
  }
  if (one.gun == gun_before) {
    if (pile.empty()) return {" No gun lies there.", " 그 칸에는 총이 없습니다."};
    return {" No gun there is stronger than the one in hand.", " 그 칸에 더 센 총은 없습니다."};
  }
  const Text arming = gun_before == kNoGun ? Text{" A gun of power {0} is picked up.",
                                                  " 공격력 {0}인 총을 줍습니다."}
                                           : Text{" A gun of power {0} replaces the {1} in hand.",
                                                  " 공격력 {1}인 총을 {0}인 총으로 바꿉니다."};
  return arming.with(one.gun, gun_before);
}

Text describe_walk(const Rules& game) {
  const Player& one = game.player(game.mover.number);
  const Direction way = way_between(game.mover.at, one.at);
  const Text walk = way == game.mover.heading
                        ? Text{"player {} steps {} to {}.", "{}번이 {}의 {}로 갑니다."}
                        : Text{"player {} turns back at the edge, and steps {} to {}.",
                               "{}번이 격자 끝에서 뒤로 돌아 {}의 {}로 갑니다."};
  return walk.with(one.number, screen_name(way), name_of(one.at)) + describe_heading(one, way);
}

Text describe_fight(const Rules& game) {
  const auto& [winner, loser, reason] = game.fought;
  const int margin = winner.strength() - loser.strength();
  Text fight = Text{"player {0} ({1} + {2}) beats player {3} ({4} + {5}) by {6}, and earns {7}.",
                    "{0}번({1} + {2})이 {3}번({4} + {5})을 이기고({6}) {7}포인트를 얻습니다."}
                   .with(winner.number, winner.skill, winner.gun, loser.number, loser.skill,
                         loser.gun, reason, margin);
  if (game.player(winner.number).points == winner.points + margin) return fight;
  return fight +
         Text{" Yet the earlier {} is lost.", " 그런데 전에 얻은 {}포인트가 사라집니다."}.with(
             winner.points);
}

/// Why the loser did not go this way.
Text describe_obstacle(const Rules& game, Direction way) {
  const Player& loser = game.fought.loser;
  const Position at = step(loser.at, way);
  if (!game.standing.contains(at)) return {"the edge", "격자 밖"};
  const int other = game.other_on(at, loser);
  if (other == kNobody) return {"skipped although free", "비었는데도 건너뜀"};
  return Text{"player {}", "{}번이 있음"}.with(other);
}

Text describe_retreat(const Rules& game) {
  const Player& before = game.fought.loser;
  const Player& loser = game.player(before.number);
  if (loser.at == before.at)
    return Text{"player {} finds no room to retreat.", "{}번이 물러날 칸이 없습니다."}.with(
        loser.number);

  const Direction way = way_between(before.at, loser.at);
  Text passed;
  for (Direction tried = before.heading; tried != way; tried = clockwise(tried)) {
    if (!passed.empty()) passed = passed + Text{"; ", ", "};
    passed = passed + screen_name(tried) + Text::verbatim(": ") + describe_obstacle(game, tried);
  }
  const Text drop = before.gun == kNoGun ? Text{} : Text{" drops the gun and", " 총을 내려놓고"};
  const Text retreat = passed.empty()
                           ? Text{"player {0}{1} retreats straight on to {2}.",
                                  "진 {0}번이{1} 보던 방향 그대로 {2}로 물러납니다."}
                           : Text{"player {0}{1} turns clockwise ({3}) to retreat to {2}.",
                                  "진 {0}번이{1} 시계 방향으로 돌아({3}) {2}로 물러납니다."};
  Text all = retreat.with(loser.number, drop, name_of(loser.at), passed);
  for (const Player& other : game.players) {
    if (other.at != loser.at || other.number == loser.number) continue;
    all = all +
          Text{" Yet player {} is there.", " 그런데 그 칸에는 {}번이 있습니다."}.with(other.number);
  }
  return all + describe_heading(loser, way) + describe_arming(game, loser, kNoGun);
}

Text describe(const Rules& game, Phase phase) {
  if (phase == Phase::walk)
    return describe_walk(game) +
           describe_arming(game, game.player(game.mover.number), game.mover.gun);
  if (phase == Phase::meet)
    return describe_walk(game) + Text{" Someone is there, so a fight comes before any rearming.",
                                      " 다른 플레이어가 있어서 총을 줍기 전에 먼저 싸웁니다."};
  if (phase == Phase::fight) return describe_fight(game);
  if (phase == Phase::retreat) return describe_retreat(game);
  const Player& winner = game.fought.winner;
  return Text{"player {} has won, and stays on {}.", "이긴 {}번은 {}에 남습니다."}.with(
             winner.number, name_of(winner.at)) +
         describe_arming(game, game.player(winner.number), winner.gun);
}

/// "5,3,1", with a "+" for those that do not fit.
Cell pile_cell(const Pile& pile) {
  constexpr std::size_t kRoom = 5;
  Cell cell{pile.empty() ? Role::plain : Role::item};
  for (const int gun : Pile(pile.rbegin(), pile.rend())) {
    const std::string more = (cell.label.empty() ? "" : ",") + std::to_string(gun);
    if (!cell.label.empty() && cell.label.size() + more.size() > kRoom) {
      cell.label += '+';
      break;
    }
    cell.label += more;
  }
  return cell;
}

Panel players_panel(const Rules& game) {
  Panel field{.title = {"Players", "플레이어"},
              .cells = Grid<Cell>(game.piles.rows(), game.piles.cols()),
              .origin = kOrigin};
  for (const Player& one : game.players) {
    Cell& cell = field.cells[one.at];
    if (cell.label.empty()) {
      cell = number_cell(one.number);
      cell.shape = arrow(one.heading);
    } else {
      cell = {Role::danger, cell.label + "," + std::to_string(one.number)};
    }
  }
  return field;
}

Panel roster_of(const Rules& game) {
  Panel roster{.title = {"Player, skill, gun, points", "번호, 능력치, 총, 포인트"},
               .cells = Grid<Cell>(static_cast<int>(game.players.size()), 4),
               .has_axes = false};
  for (const Player& one : game.players) {
    const int row = one.number - 1;
    roster.cells[{row, 0}] = number_cell(one.number);
    roster.cells[{row, 1}] = number_cell(one.skill);
    if (one.gun != kNoGun) roster.cells[{row, 2}] = number_cell(one.gun, Role::item);
    roster.cells[{row, 3}] = number_cell(one.points, Role::counted);
  }
  return roster;
}

Frame frame_of(const Rules& game, Text caption) {
  Frame frame{.caption = std::move(caption)};
  frame.panels.push_back(players_panel(game));
  frame.panels.push_back(board_panel({"Guns on the ground", "바닥의 총"}, game.piles,
                                     [&](Position at) { return pile_cell(game.piles[at]); }));
  frame.panels.back().origin = kOrigin;
  frame.panels.push_back(roster_of(game));
  const auto key = [&](const Cell& sample, const char* english, const char* korean) {
    frame.legend.push_back({sample, {english, korean}});
  };
  key({Role::actor, "n"}, "acting", "행동한 플레이어");
  key({Role::danger, "a,b"}, "on one cell", "한 칸에서 만남");
  key({Role::item, "n"}, "gun's power (+: more beneath)", "총의 공격력(+: 더 있음)");
  key({Role::counted, "n"}, "points", "포인트");
  frame.legend.push_back({Stroke{}, {"step", "이동"}});
  return frame;
}

}  // namespace

Frame Rules::draw_start() const {
  return frame_of(
      *this, {"The players take their places, all unarmed.", "플레이어들이 총 없이 시작합니다."});
}

Frame Rules::draw(Phase phase) const {
  Frame frame =
      frame_of(*this, Text{"Round {}: ", "{}라운드: "}.with(round) + describe(*this, phase));
  const Player& fighter = phase == Phase::retreat ? fought.loser : fought.winner;
  const Player& before = phase == Phase::walk || phase == Phase::meet ? mover : fighter;
  const Position at = player(before.number).at;
  Panel& field = frame.panels.front();
  if (field.cells[at].role == Role::plain) field.cells[at].role = Role::actor;
  if (at != before.at) field.paths.push_back({.points = {before.at, at}});
  field.focus = frame.panels[1].focus = at;
  frame.panels.back().focus = {before.number - 1, 0};
  return frame;
}

Frame Rules::draw_round_end() const {
  const Text ending = round == input.rounds ? Text{"Round {} is over, and with it the game.",
                                                   "{}라운드가 끝나 게임을 마칩니다."}
                                            : Text{"Round {} is over.", "{}라운드가 끝났습니다."};
  return frame_of(*this, ending.with(round));
}

/// One to a round, not to a turn: in a program that makes no turn rightly, the loop over the rounds
/// is taken for the clock.
Board Rules::board() const {
  return {.cells = Board::Cells::from(standing),
          .phase = round == 0 ? Board::kStart : 1,
          .step_name = Text{"round {}", "{}라운드"}.with(round),
          .settles_answer = false};  // The guns are not on it.
}

}  // namespace gridwalk::battleground
