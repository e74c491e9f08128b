#include "ai-vacuum/rules.hpp"

namespace gridwalk::ai_vacuum {
namespace {

constexpr Position kOrigin{1, 1};

std::string name_of(Position at) { return to_string(at + kOrigin); }

/// What decided a trip, from the least telling to the most.
enum class Cause : std::uint8_t { on_dust, cut_off, nearest, tie, leaves_dust };

Cause cause_of(const Rules& game, const Trip& trip) {
  if (trip.route.empty()) return Cause::cut_off;
  if (trip.route.size() == 1) return Cause::on_dust;
  if (game.room[trip.route.back()] > 0) return Cause::leaves_dust;
  return trip.goal.rank > 0 ? Cause::tie : Cause::nearest;
}

Text describe_moves(const Rules& game) {
  const std::array<Text, 5> causes{{
      {"Robot {0} stays at {1}, as that cell is dusty.",
       "{0}번 청소기는 자기 칸 {1}에 먼지가 있어 그대로 있습니다."},
      {"Robot {0} finds no dust to go to, and stays at {1}.",
       "{0}번 청소기는 갈 수 있는 먼지를 찾지 못해 {1}에 그대로 있습니다."},
      {"Robot {0} goes to {1}, the nearest dust that it finds.",
       "{0}번 청소기는 찾은 먼지 중 가장 가까운 {1} 칸으로 갑니다."},
      {"Robot {0} goes to {1}, chosen among equally near dust for {2}.",
       "{0}번 청소기는 거리가 같은 먼지 중 {1} 칸으로 갑니다({2})."},
      {"Robot {0} goes to {1}, although its own cell is dusty.",
       "{0}번 청소기는 자기 칸에 먼지가 있는데도 {1} 칸으로 갑니다."},
  }};
  int moved = 0;
  std::size_t told = 0;
  for (std::size_t i = 0; i < game.trips.size(); ++i) {
    moved += game.trips[i].route.size() > 1 ? 1 : 0;
    if (cause_of(game, game.trips[i]) > cause_of(game, game.trips[told])) told = i;
  }
  const Trip& trip = game.trips[told];
  return Text{"{} of {} moved. ", "{1}대 중 {0}대 이동. "}.with(moved, game.robots.size()) +
         causes[static_cast<int>(cause_of(game, trip))].with(told + 1, name_of(game.robots[told]),
                                                             trip.goal.reason);
}

/// It tells of the robot that left the most dust behind it, as that choice mattered most.
Text describe_cleaning(const Rules& game) {
  const auto dust_behind = [&](std::size_t robot) {
    const Position behind = step(game.robots[robot], opposite(game.facings[robot].best));
    return game.room.contains(behind) ? game.room[behind] : 0;
  };
  std::size_t told = 0;
  Text fault;
  for (std::size_t i = 0; i < game.robots.size(); ++i) {
    if (dust_behind(i) > dust_behind(told)) told = i;
    const Position at = game.robots[i];
    if (game.room[at] <= 0 || game.room[at] < game.before[at]) continue;
    fault = Text{" Yet the dust under the robot at {} is untouched.",
                 " 그런데 {}의 청소기는 자기 칸을 치우지 않습니다."}
                .with(name_of(at));
  }
  const Chosen<Direction>& facing = game.facings[told];
  const Text tie = facing.rank > 1 ? Text{" in a tie", "동률이라 "} : Text{};
  return Text{"{0} of dust is removed. Robot {1} at {2} faces {3} (chosen{4} for {5}).{6}",
              "먼지를 모두 {0}만큼 치웁니다. {2}의 {1}번 청소기는 {3}을 봅니다({4}{5}).{6}"}
      .with(Rules::dust_in(game.before) - Rules::dust_in(game.room), told + 1,
            name_of(game.robots[told]), screen_name(facing.best), tie, facing.reason, fault);
}

Text describe_build_up(const Rules& game) {
  for (const Position at : game.room.positions()) {
    if (game.room[at] <= 0 || game.room[at] > game.before[at]) continue;
    return Text{"{} gains nothing, although it is dusty.",
                "{} 칸은 먼지가 있는데도 더 쌓이지 않습니다."}
        .with(name_of(at));
  }
  if (game.room == game.before) return {"no dust is left to build on.", "남은 먼지가 없습니다."};
  return {"each cell that still has dust gains 5.", "먼지가 남은 칸마다 5씩 더 쌓입니다."};
}

/// It tells of a cell that gets a wrong share, or else of the one with the most dust around it.
Text describe_spread(const Rules& game) {
  Run unseen;
  Rules right{{game.input, unseen}};
  right.before = game.before;
  std::optional<Position> told;
  for (const Position at : game.before.find_all(0)) {
    const int around = right.dust_around(at);
    if (game.room[at] != right.share_of(around)) {
      return Text{"{} gets {}, although its neighbours had {}.",
                  "{0} 칸은 이웃 칸 먼지의 합이 {2}인데 {1}만큼 받습니다."}
          .with(name_of(at), game.room[at], around);
    }
    if (!told || around > right.dust_around(*told)) told = at;
  }
  if (!told) return {"no cell is clean, so none gets any.", "깨끗한 칸이 없어 퍼지지 않습니다."};
  return Text{
      "each clean cell gets a tenth of the dust beside it, rounded down: {} gets {}/10 = {}.",
      "깨끗한 칸마다 이웃 칸 먼지 합의 1/10(소수점 버림)이 생깁니다. {} 칸은 {}/10 = {}입니다."}
      .with(name_of(*told), right.dust_around(*told), game.room[*told]);
}

Text describe_total(const Rules& game) {
  const Text words = game.answer() == Rules::dust_in(game.room)
                         ? Text{" The total is {0}.", " 먼지의 합은 {0}입니다."}
                         : Text{" Yet it prints {1} for a total of {0}.",
                                " 그런데 먼지의 합은 {0}인데 출력은 {1}입니다."};
  return words.with(Rules::dust_in(game.room), game.answer());
}

Text name_of(Phase phase) {
  if (phase == Phase::move) return {"move", "이동"};
  if (phase == Phase::clean) return {"cleaning", "청소"};
  if (phase == Phase::build_up) return {"build-up", "먼지 축적"};
  return {"spread", "먼지 확산"};
}

Text describe(const Rules& game, Phase phase) {
  if (phase == Phase::start) {
    return Text{"The room starts with {0} and {2} of dust.",
                "청소기 {1}대로 시작합니다. 먼지의 합은 {2}입니다."}
        .with(counted(std::ssize(game.robots), "robot"), game.robots.size(),
              Rules::dust_in(game.room));
  }
  const Text heading = Text{"Round {}, {}: ", "{}회차, {}: "}.with(game.round, name_of(phase));
  if (phase == Phase::move) return heading + describe_moves(game);
  if (phase == Phase::clean) return heading + describe_cleaning(game);
  if (phase == Phase::build_up) return heading + describe_build_up(game);
  return heading + describe_spread(game) + describe_total(game);
}

Panel room_panel(const Rules& game, Phase phase) {
  Panel panel = board_panel({"Room", "방"}, game.room, [&](Position at) -> Cell {
    const int dust = game.room[at];
    if (dust == kObject) return {Role::wall};
    if (dust != game.before[at]) return number_cell(dust, Role::changed);
    return dust == 0 ? Cell{} : number_cell(dust);
  });
  for (std::size_t i = 0; i < game.robots.size(); ++i) {
    Cell& cell = panel.cells[game.robots[i]];
    cell.role = Role::actor;
    if (phase == Phase::clean) cell.shape = arrow(game.facings[i].best);
    if (phase == Phase::move && game.trips[i].route.size() > 1) {
      const std::vector<Position>& route = game.trips[i].route;
      panel.paths.push_back({.points = {route.rbegin(), route.rend()}});
    }
  }
  panel.origin = kOrigin;
  panel.focus = game.robots.front();
  return panel;
}

}  // namespace

Frame Rules::draw(Phase phase) const {
  Frame frame{.caption = describe(*this, phase)};
  frame.panels.push_back(room_panel(*this, phase));
  frame.readouts.push_back({{"Dust", "먼지의 합"}, std::to_string(dust_in(room))});
  frame.legend.push_back(
      {Cell{Role::actor, "n"}, {"robot, on n of dust", "청소기와 그 칸의 먼지"}});
  frame.legend.push_back({Cell{Role::wall}, {"object", "물건"}});
  frame.legend.push_back({Cell{Role::changed, "n"}, {"changed", "바뀐 칸"}});
  frame.legend.push_back({Stroke{}, {"route", "이동 경로"}});
  return frame;
}

Board Rules::board(Phase phase) const {
  Board kept{.cells = Board::Cells::from(room),
             .phase = static_cast<int>(phase),
             .step_name = Text{"the {} of round {}", "{1}회차의 {0}"}.with(name_of(phase), round),
             .free = input.room.find_all(kObject),
             .stand_in = kObject};
  for (const Position at : kept.free) kept.cells[at] = 0;
  return kept;
}

}  // namespace gridwalk::ai_vacuum
