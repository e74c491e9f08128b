#include "robot-vacuum/rules.hpp"

namespace gridwalk::robot_vacuum {
namespace {

/// Told from what happened, so that it also describes a wrong rule truthfully.
Text describe(const Rules& robot, Event event, bool turned) {
  const std::uint8_t here = robot.room[robot.at()];
  switch (event) {
    case Event::started:
      if (here == kDirty)
        return {"The robot starts facing {} and counts its cell, but leaves it dirty.",
                "로봇이 {}을 보고 시작해 현재 칸을 세지만 청소했다고 표시하지 않습니다."};
      return {"The robot starts facing {} and cleans its cell.",
              "로봇이 {}을 보고 시작해 현재 칸을 청소합니다."};
    case Event::turned:
      return {"Dirt is near: turn to face {}. None lies ahead, so stay.",
              "주변에 청소할 칸이 있어 {}으로 돕니다. 앞 칸은 청소할 칸이 아니라 그대로 있습니다."};
    case Event::advanced:
      return turned ? Text{"Dirt is near: turn to face {}. It lies ahead, so advance and clean.",
                           "주변에 청소할 칸이 있어 {}으로 돕니다. 앞 칸으로 전진해 청소합니다."}
                    : Text{"Dirt lies ahead: advance {} without turning, and clean.",
                           "앞에 청소할 칸이 있어 돌지 않고 {}으로 전진해 청소합니다."};
    case Event::backed:
      if (here == kWall)
        return {"No dirt is near: back up into a wall, still facing {}.",
                "주변에 청소할 칸이 없어 {}을 본 채로 벽 속으로 후진합니다."};
      return {"No dirt is near: back up one cell, still facing {}.",
              "주변에 청소할 칸이 없어 {}을 본 채로 한 칸 후진합니다."};
    case Event::blocked: break;
  }
  if (robot.stopped && robot.room[step(robot.at(), opposite(robot.heading))] != kWall)
    return {"No dirt is near: stop, although no wall is behind.",
            "주변에 청소할 칸이 없자 뒤가 벽이 아닌데도 멈춥니다."};
  return robot.stopped ? Text{"No dirt is near and the way back is blocked: stop.",
                              "주변에 청소할 칸이 없고 뒤가 막혀 있어 멈춥니다."}
                       : Text{"It cannot back up, but carries on from an earlier cell.",
                              "후진할 수 없는데도 앞서 지난 칸으로 돌아가 계속합니다."};
}

/// Only the latest moves, since the whole trail would cover the room.
Path recent_path(const std::vector<Position>& trail, const Panel& panel) {
  constexpr std::size_t kLength = 12;
  Path path;
  for (auto at = trail.rbegin(); at != trail.rend() && path.points.size() < kLength; ++at) {
    if (!panel.cells.contains(*at - panel.origin)) break;
    path.points.push_back(*at - panel.origin);
  }
  return path;
}

}  // namespace

Frame Rules::draw(Event event, Direction old_heading) const {
  const std::array<Cell, 3> looks{{{}, {Role::wall}, {Role::visited}}};
  Panel view = window_panel({"Room", "방"}, room, at(), kLongestSide,
                            [&](Position cell) { return looks[room[cell]]; });
  const Position robot = at() - view.origin;
  view.cells[robot] = {.role = Role::frontier, .shape = arrow(heading)};
  view.paths.push_back(recent_path(trail, view));
  if (stopped) view.markers.push_back({Role::danger, step(robot, opposite(heading))});
  view.row_axis = "r";
  view.col_axis = "c";
  return {.caption = describe(*this, event, heading != old_heading).with(compass_name(heading)),
          .panels = {std::move(view)},
          .readouts = {{{"Cleaned", "청소한 칸"}, std::to_string(cleaned)},
                       {{"Heading d", "방향 d"}, std::to_string(index_of(heading))}},
          .legend = {{Cell{.role = Role::frontier, .shape = Shape::north}, {"robot", "로봇"}},
                     {looks[kDirty], {"dirty", "청소 전"}},
                     {looks[kClean], {"clean", "청소함"}},
                     {looks[kWall], {"wall", "벽"}},
                     {Stroke{}, {"latest moves", "최근 경로"}},
                     {Marker{Role::danger}, {"blocked", "막힘"}}}};
}

Board Rules::board() const {
  return {.kind = Board::Kind::growing_marks,
          .cells = Board::Cells::from(room.rows(), room.cols(),
                                      [&](Position cell) { return room[cell] == kClean; }),
          .step_name = Text{"the cleaning of {}", "{} 칸 청소"}.with(to_string(at())),
          .free = room.find_all(kWall)};
}

}  // namespace gridwalk::robot_vacuum
