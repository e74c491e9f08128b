#include "medusa/rules.hpp"

namespace gridwalk::medusa {
namespace {

Grid<int> head_counts(const Rules& game) {
  Grid<int> heads(game.input.town.rows(), game.input.town.cols());
  for (const Warrior& warrior : game.warriors) ++heads[warrior.at];
  return heads;
}

/// "left", and why if there was a choice.
Text describe_way(const Chosen<Direction>& way) {
  const Text words =
      way.rivals.empty() ? Text{"{}", "{}으로"} : Text{"{} (chosen for {})", "{}으로({})"};
  return words.with(screen_name(way.best), way.reason);
}

Text describe_walk(const Rules& game) {
  const Text way = describe_way(game.walked.way);
  const Text walk = game.walked.way.rivals.empty()
                        ? Text{"Medusa steps {}, the only step on a shortest route.",
                               "메두사가 최단 경로의 유일한 방향인 {} 갑니다."}
                        : Text{"shortest routes fork, and Medusa steps {}.",
                               "최단 경로가 갈라져 메두사가 {} 갑니다."};
  if (game.trampled == 0) return walk.with(way);
  return walk.with(way) + Text{" She tramples {}.", " 그 칸의 전사 {1}명이 사라집니다."}.with(
                              counted(game.trampled, "warrior"), game.trampled);
}

Text describe_look(const Rules& game) {
  int hidden = 0;
  for (const Warrior& warrior : game.warriors) hidden += game.gaze().in_shadow(warrior.at) ? 1 : 0;
  const Text tie = game.looked.rank > 1 ? Text{" in a tie", "동률이라 "} : Text{};
  Text look = Text{"she looks {0} (chosen{1} for {2}) and turns {3} to stone.",
                   "{0}을 바라보고({1}{2}) {3}명을 돌로 만듭니다."}
                  .with(screen_name(game.looked.best), tie, game.looked.reason,
                        game.count_seen(game.gaze()));
  if (hidden == 0) return look;
  return look +
         Text{" Hidden behind others: {}.", " {}명은 다른 전사에게 가려집니다."}.with(hidden);
}

/// Of all the steps, it tells of the last that was a choice.
Text describe_chase(const Rules& game) {
  if (game.strides.empty()) return {"no warrior moves.", "움직이는 전사가 없습니다."};
  const int steps = static_cast<int>(game.strides.size());
  Text chase = Text{"the warriors take {}.", "전사들이 모두 {1}칸 움직입니다."}.with(
      counted(steps, "step"), steps);
  const Stride* choice = nullptr;
  for (const Stride& stride : game.strides) {
    if (!stride.way.rivals.empty()) choice = &stride;
  }
  if (choice == nullptr) return chase;
  return chase + Text{" From {} one goes {}.", " {}에서는 {} 갑니다."}.with(
                     to_string(choice->from), describe_way(choice->way));
}

Text describe_stop(const Rules& game) {
  if (!game.stopped) return {};
  return Text{" Her gaze stops one at {}.", " {}의 전사는 시선에 막혀 멈춥니다."}.with(
      to_string(*game.stopped));
}

Text describe_attack(const Rules& game) {
  if (game.attacked == 0)
    return {"no warrior has reached her.", "메두사에게 닿은 전사가 없습니다."};
  return Text{"she is attacked by {}, now gone.",
              "메두사에게 닿은 전사 {1}명이 공격하고 사라집니다."}
      .with(counted(game.attacked, "warrior"), game.attacked);
}

Text describe(const Rules& game, Phase phase) {
  if (phase == Phase::start) {
    return Text{"Medusa sets out from {} for the park at {}.",
                "메두사가 {}의 집에서 {}의 공원으로 출발합니다."}
        .with(to_string(game.medusa), to_string(game.input.park));
  }
  const Text turn = Text{"Turn {}: ", "{}턴: "}.with(game.turn);
  if (phase == Phase::walk) return turn + describe_walk(game);
  if (phase == Phase::look) return turn + describe_look(game);
  if (phase == Phase::chase) return turn + describe_chase(game) + describe_stop(game);
  return turn + describe_attack(game);
}

Panel town_panel(const Rules& game, Phase phase) {
  const bool gazing = phase == Phase::look || phase == Phase::chase;
  const Grid<int> heads = head_counts(game);
  Panel town = board_panel({"Town", "마을"}, heads, [&](Position at) {
    Cell cell = heads[at] == 0 ? Cell{} : number_cell(heads[at], Role::item);
    if (game.input.town[at] == kOffRoad) cell.role = Role::wall;
    if (gazing && game.gaze().in_cone(at))
      cell.role = game.gaze().sees(at) ? Role::changed : Role::visited;
    return cell;
  });
  town.cells[game.medusa].role = Role::actor;
  town.cells[game.medusa].shape = gazing ? arrow(game.looked.best) : Shape::disc;
  town.markers.push_back({Role::counted, game.input.park});
  town.focus = game.medusa;
  if (phase == Phase::walk) town.paths.push_back({.points = {game.walked.from, game.medusa}});
  if (phase == Phase::chase) {
    for (const Stride& stride : game.strides)
      town.paths.push_back({.points = {stride.from, stride.to()}});
  }
  return town;
}

Frame frame_of(const Rules& game, Phase phase, Text caption) {
  Frame frame{.caption = std::move(caption)};
  frame.panels.push_back(town_panel(game, phase));
  frame.readouts.push_back({{"Warriors", "전사"}, std::to_string(game.warriors.size())});
  const auto key = [&](const Cell& sample, const char* english, const char* korean) {
    frame.legend.push_back({sample, {english, korean}});
  };
  key({.role = Role::actor, .shape = Shape::disc}, "Medusa", "메두사");
  key({Role::item, "n"}, "warriors", "전사 수");
  key({Role::wall}, "off the road", "도로가 아닌 칸");
  key({Role::changed}, "in her sight", "시야");
  key({Role::visited}, "hidden", "가려진 칸");
  frame.legend.push_back({Marker{Role::counted}, {"park", "공원"}});
  frame.legend.push_back({Stroke{}, {"steps", "이동"}});
  return frame;
}

}  // namespace

Frame Rules::draw(Phase phase) const { return frame_of(*this, phase, describe(*this, phase)); }

Frame Rules::draw_end() const {
  if (medusa != input.park) {
    return frame_of(*this, Phase::start,
                    {"No road leads to the park.", "공원까지 이어지는 도로가 없습니다."});
  }
  return frame_of(*this, Phase::walk,
                  Text{"Turn {}: Medusa steps into the park, which ends the walk at once.",
                       "{}턴: 메두사가 공원에 도착해 바로 끝납니다."}
                      .with(turn));
}

Board Rules::board(Phase phase) const {
  Board kept{.cells = Board::Cells::from(head_counts(*this)),
             .settles_answer = false};  // Her place and her gaze may be wrong under right warriors.
  if (phase == Phase::chase) {
    kept.phase = 1;
    kept.step_name =
        Text{"the moves of Medusa and the warriors in turn {}", "{}턴의 메두사와 전사 이동"}.with(
            turn);
  } else if (phase == Phase::attack) {
    kept.phase = 2;
    kept.step_name = Text{"the attack of turn {}", "{}턴의 공격"}.with(turn);
  }
  return kept;
}

}  // namespace gridwalk::medusa
