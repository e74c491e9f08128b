#include "laboratory/rules.hpp"
#include "text/strings.hpp"

namespace gridwalk::laboratory {
namespace {

Cell look_of(std::uint8_t cell) {
  if (cell == kVirus) return {.role = Role::danger, .shape = Shape::disc};
  return {cell == kWall ? Role::wall : Role::plain};
}

Cell new_wall() { return {.role = Role::actor, .label = "W"}; }

Panel map_panel(const Attempt& attempt) {
  Panel panel = board_panel({"Laboratory", "연구소"}, attempt.map,
                            [&](Position at) { return look_of(attempt.map[at]); });
  for (const Position at : attempt.walls) panel.cells[at] = new_wall();
  return panel;
}

/// Each cell infected up to `wave` shows the wave that reached it.
Panel outbreak_panel(const Attempt& attempt, const Flood& spread, int wave) {
  Panel panel = map_panel(attempt);
  for (const Position at : spread.reached) {
    const int distance = spread.distance[at];
    if (distance == 0 || distance > wave) continue;
    panel.cells[at] = number_cell(distance, distance == wave ? Role::frontier : Role::danger);
  }
  return panel;
}

std::ptrdiff_t count_of(const Panel& panel, Role role) {
  const auto cells = panel.cells.cells();
  return std::count_if(cells.begin(), cells.end(),
                       [&](const Cell& cell) { return cell.role == role; });
}

Frame frame_of(Panel panel, Text caption) {
  const auto uninfected = count_of(panel, Role::plain) + count_of(panel, Role::counted);
  return {.caption = std::move(caption),
          .panels = {std::move(panel)},
          .readouts = {{{"Empty cells", "빈 칸"}, std::to_string(uninfected)}},
          .legend = {{look_of(kVirus), {"virus", "바이러스"}},
                     {look_of(kWall), {"wall", "벽"}},
                     {new_wall(), {"new wall", "새 벽"}},
                     {number_cell(2, Role::frontier), {"this wave", "이번에 감염"}},
                     {number_cell(1, Role::danger), {"earlier wave", "앞서 감염"}},
                     {Cell{Role::counted}, {"safe", "안전 영역"}}}};
}

/// An empty cell that the virus, having been beside it before `wave`, has not entered.
Text describe_spared(const Attempt& attempt, const Flood& spread, int wave) {
  for (const Position at : attempt.map.find_all(kEmpty)) {
    if (spread.distance[at] != kUnreached) continue;
    for (const Direction direction : kDirections) {
      const Position next = step(at, direction);
      if (!attempt.map.contains(next)) continue;
      const int distance = attempt.map[next] == kVirus ? 0 : spread.distance[next];
      if (distance == kUnreached || distance >= wave) continue;
      return Text{" It leaves out {}, although that is beside a virus.",
                  " {} 칸은 바이러스 옆인데도 퍼지지 않습니다."}
          .with(to_string(at));
    }
  }
  return {};
}

/// What is wrong with these walls on the input's map, or nothing.
Text describe_misplaced(const std::vector<Position>& walls, const Map& map) {
  for (const Position at : walls) {
    if (map[at] == kVirus)
      return Text{" {} holds a virus.", " {} 칸은 바이러스가 있는 칸입니다."}.with(to_string(at));
    if (std::count(walls.begin(), walls.end(), at) > 1)
      return Text{" It uses {} more than once.", " {} 칸을 여러 번 고릅니다."}.with(to_string(at));
  }
  return {};
}

}  // namespace

Frame Rules::draw_start() const {
  return frame_of(map_panel({.map = map}),
                  Text{"The search places three new walls. Cells that it picks from: {}.",
                       "{}칸 중에서 골라 벽 세 개를 세워 봅니다."}
                      .with(sites.size()));
}

Frame Rules::draw_walls() const {
  std::vector<std::string> places;
  for (const Position at : best.walls) places.push_back(to_string(at));
  return frame_of(map_panel(best),
                  tried == 0
                      ? Text{"No choice of walls is tried.", "벽을 세워 보는 경우가 없습니다."}
                      : Text{"Choices tried: {}. The first of the best builds on {}.",
                             "{}가지를 시도했습니다. 가장 좋은 배치 중 첫 번째는 {}입니다."}
                                .with(tried, joined(places, ", ")) +
                            describe_misplaced(best.walls, input.map));
}

Frame Rules::draw_wave(const Flood& spread, int wave) const {
  Panel panel = outbreak_panel(best, spread, wave);
  const auto reached = count_of(panel, Role::frontier);
  return frame_of(
      std::move(panel),
      Text{fmt::format("Wave {}: the virus spreads to {} beside it.", wave,
                       counted(reached, "empty cell")),
           fmt::format("{}번째 확산: 바이러스가 이웃한 빈 칸 {}개로 퍼집니다.", wave, reached)} +
          describe_spared(best, spread, wave));
}

Frame Rules::draw_count(const Flood& spread) const {
  Panel panel = outbreak_panel(best, spread, INT32_MAX);
  for (Cell& cell : panel.cells.cells()) {
    if (cell.role == Role::plain) cell.role = Role::counted;
  }
  const auto left = count_of(panel, Role::counted);
  const Text count = best.safe == left
                         ? Text{" Safe cells counted: {}.", " 안전 영역을 세면 {}칸입니다."}
                         : Text{" Safe cells counted: {}, although {} are left.",
                                " 남은 칸은 {1}개인데 {0}칸으로 셉니다."};
  return frame_of(std::move(panel),
                  Text{"The virus spreads no further.", "바이러스가 더 퍼지지 않습니다."} +
                      describe_spared(best, spread, INT32_MAX) + count.with(best.safe, left));
}

}  // namespace gridwalk::laboratory
