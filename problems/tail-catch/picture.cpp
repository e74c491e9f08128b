#include "tail-catch/rules.hpp"

namespace gridwalk::tail_catch {
namespace {

Direction heading_of(const Team& team) {
  Direction way = Direction::north;
  while (step(team.head(), way) != team.track.back()) way = clockwise(way);
  return way;
}

Text describe_advance(const Rules& game) {
  Text told{"every team advances one cell.", "모든 팀이 한 칸 전진합니다."};
  for (const Team& team : game.teams) {
    if (!team.fills_track()) continue;
    const Text event = game.has_person(team.head())
                           ? Text{" At {} a head takes the cell that its tail leaves.",
                                  " {}에서는 꼬리가 비운 칸에 머리가 들어갑니다."}
                           : Text{" Yet the head at {} is erased with the old tail.",
                                  " 그런데 {}의 머리가 이전 꼬리와 함께 지워집니다."};
    return told + event.with(to_string(team.head()));
  }
  return told;
}

Text describe_hit(const Hit& hit) {
  return Text{
      " It hits {}, counted as number {} of that team, for {}. The team turns about, and is numbered anew.",
      " {0}의 사람이 맞아 팀의 {1}번째로 {3}점을 얻고, 그 팀은 방향을 바꿔 순서가 뒤집힙니다."}
      .with(to_string(hit.at), hit.place, counted(hit.points(), "point"), hit.points());
}

Text describe_ball(const Rules& game) {
  if (game.flight.empty())
    return {"the ball's line lies off the board.", "공이 격자 밖으로 지나갑니다."};
  const auto [from, way] = game.ball;
  const Text line = way == Direction::east || way == Direction::west
                        ? Text{"row {}", "{}행"}.with(from.row)
                        : Text{"column {}", "{}열"}.with(from.col);
  Text told = Text{"the ball flies {} along {}.", "공이 {1}을 따라 {0}으로 날아갑니다."}.with(
      screen_name(way), line);
  for (const Hit& hit : game.hits) told = told + describe_hit(hit);
  if (!game.hits.empty()) return told;
  if (!game.stops_ball(game.flight.back()))
    return told + Text{" It hits nobody.", " 아무도 맞지 않습니다."};
  return told + Text{" Yet empty track stops it at {}.", " 그런데 {}의 빈 트랙에서 멈춥니다."}.with(
                    to_string(game.flight.back()));
}

Text describe(const Rules& game, Phase phase) {
  if (phase == Phase::start) {
    return Text{"The game starts with {}. Each person's number counts from the head.",
                "{1}개 팀으로 시작합니다. 숫자는 머리부터 센 순서입니다."}
        .with(counted(std::ssize(game.teams), "team"), game.teams.size());
  }
  return Text{"Round {}: ", "{}라운드: "}.with(game.round) +
         (phase == Phase::advance ? describe_advance(game) : describe_ball(game));
}

}  // namespace

Frame Rules::draw(Phase phase) const {
  Panel field = board_panel({"Tracks", "트랙"}, map, [&](Position at) {
    return map[at] == kNothing ? Cell{} : Cell{Role::visited};
  });
  for (const Team& team : teams) {
    for (int index = 1; index < team.size; ++index)
      field.cells[team.track[index]] = number_cell(index + 1, Role::item);
    if (has_person(team.head()))
      field.cells[team.head()] = {.role = Role::actor, .shape = arrow(heading_of(team))};
  }
  if (phase == Phase::ball && !flight.empty()) {
    field.paths.push_back({{Role::danger}, flight});
    field.focus = flight.back();
    for (const Hit& hit : hits) field.markers.push_back({Role::counted, hit.at});
  }
  Frame frame{.caption = describe(*this, phase)};
  frame.panels.push_back(std::move(field));
  frame.readouts.push_back({{"Score", "점수"}, std::to_string(score)});
  frame.legend.push_back({Cell{.role = Role::actor, .shape = Shape::east}, {"head", "머리"}});
  frame.legend.push_back({Cell{Role::item, "j"}, {"number j, as of now", "현재 j번째 사람"}});
  frame.legend.push_back({Cell{Role::visited}, {"empty track", "빈 트랙"}});
  frame.legend.push_back({Stroke{Role::danger}, {"ball", "공"}});
  frame.legend.push_back({Marker{Role::counted}, {"hit", "맞은 사람"}});
  return frame;
}

Board Rules::board(Phase phase) const {
  const Text name = phase == Phase::advance ? Text{"the advance of round {}", "{}라운드의 이동"}
                                            : Text{"the ball of round {}", "{}라운드의 공 던지기"};
  return {.cells = Board::Cells::from(map),
          .phase = static_cast<int>(phase),
          .step_name = name.with(round),
          .settles_answer = false};  // A wrong ball may still turn the right team about.
}

}  // namespace gridwalk::tail_catch
