#include "time-wall/rules.hpp"

namespace gridwalk::time_wall {
namespace {

Text name_of(Spot spot) {
  const Text at = Text::verbatim(to_string(spot.at));
  if (spot.face == Face::floor) return Text{"floor {}", "바닥 {}"}.with(at);
  if (spot.face == Face::top) return Text{"top {}", "윗면 {}"}.with(at);
  return Text{"{} side {}", "{} 면 {}"}.with(compass_name(facing_of(spot.face)), at);
}

Text name_of_barrier(const Input& input, Position at) {
  if (!input.floor().contains(at)) return {"the border", "가장자리"};
  if (at == input.exit) return {"the exit", "탈출구"};
  if (input.cube.contains(at)) return {"the cube", "정육면체"};
  return {"an obstacle", "장애물"};
}

Text describe_growths(const Rules& game) {
  constexpr std::size_t kMostTold = 3;
  Text told;
  for (std::size_t i = 0; i < std::min(kMostTold, game.growths.size()); ++i) {
    const auto [number, to, stopped] = game.growths[i];
    const Text event = stopped ? Text{"stops for good before {}", "{} 앞에서 확산을 멈춥니다"}.with(
                                     name_of_barrier(game.input, to))
                               : Text{"grows into {}", "{}로 퍼집니다"}.with(to_string(to));
    told = told + Text{" Anomaly {} (v = {}) {}.", " {}번 이상 현상(v = {})이 {}."}.with(
                      number, game.anomalies[number - 1].period, event);
  }
  if (game.growths.size() <= kMostTold) return told;
  return told + Text{" And {} more.", " 그 밖에 {}건."}.with(game.growths.size() - kMostTold);
}

/// Of the steps over an edge, it tells of the one onto the floor, or else of the last.
Text describe_crossing(const Rules& game) {
  Text told;
  for (const int visit : game.latest) {
    const Spot to = game.visits[visit].spot;
    const Spot from = game.visits[game.visits[visit].before].spot;
    if (from.face == to.face) continue;
    told = Text{" An edge leads from {} to {}.", " {}에서 모서리를 넘으면 {}입니다."}.with(
        name_of(from), name_of(to));
    if (to.face == Face::floor) break;
  }
  return told;
}

Text describe_move(const Rules& game) {
  const Text reach =
      game.latest.empty()
          ? Text{" No new cell is in reach.", " 새로 갈 수 있는 칸이 없습니다."}
          : Text{" The traveller can reach {}.", " 새로 갈 수 있는 칸은 {1}개입니다."}.with(
                counted(std::ssize(game.latest), "new cell"), game.latest.size());
  if (!game.barred) return reach + describe_crossing(game);
  return reach + describe_crossing(game) +
         Text{" An anomaly has closed {}.", " {}은 이상 현상에 막혀 있습니다."}.with(
             to_string(*game.barred));
}

Text describe(const Rules& game, Phase phase) {
  if (phase == Phase::start) {
    return Text{"The traveller starts at {}. The exit is at {}.",
                "{}에서 출발합니다. 탈출구는 {}입니다."}
        .with(name_of({Face::top, game.input.start}), name_of({Face::floor, game.input.exit}));
  }
  if (phase != Phase::end) {
    const Text turn = Text{"Turn {}:", "{}턴:"}.with(game.turn) + describe_growths(game);
    return phase == Phase::move ? turn + describe_move(game) : turn;
  }
  if (game.escape_turn() == kUnreached)
    return {"No way leads to the exit.", "탈출구까지 가는 길이 없습니다."};
  return Text{"The exit is first reached on turn {}, by the way that is marked.",
              "표시한 길을 따라 {}턴에 처음으로 탈출구에 닿습니다."}
      .with(game.escape_turn());
}

/// Where a spot of the cube lies once the sides are folded up around the top.
Position unfolded(int size, Spot spot) {
  if (spot.face == Face::top) return spot.at + Position{size, size};
  return Rectangle{{}, 3 * size, 3 * size}.turned(spot.at + Position{2 * size, size},
                                                  quarters_to(facing_of(spot.face)));
}

Cell cell_of(const Rules& game, Spot spot, Phase phase) {
  if (game.input.map[spot] == kUnderCube) return {Role::wall, "C"};
  if (game.input.map[spot] == kObstacle) return {Role::wall};
  const int turn = game.arrival[spot];
  if (turn == kUnreached) return {};
  const bool is_latest = turn == game.turn - (phase == Phase::growth ? 1 : 0);
  return number_cell(turn, is_latest && phase != Phase::end ? Role::frontier : Role::visited);
}

Panel cube_panel(const Rules& game, Phase phase) {
  const int size = game.cube.rows;
  Panel net{.title = {"Cube, unfolded", "정육면체 전개도"},
            .cells = Grid<Cell>(3 * size, 3 * size, Cell{Role::absent}),
            .has_axes = false};
  for (const Face face : kCubeFaces) {
    for (const Position at : Positions(size, size))
      net.cells[unfolded(size, {face, at})] = cell_of(game, {face, at}, phase);
  }
  return net;
}

Panel floor_panel(const Rules& game, Phase phase) {
  Panel floor = board_panel({"Floor", "바닥"}, game.closed_on, [&](Position at) {
    Cell cell = cell_of(game, {Face::floor, at}, phase);
    if (game.closed_on[at] != Rules::kOpen) cell.role = Role::danger;
    return cell;
  });
  for (const Anomaly& anomaly : game.anomalies) {
    if (!anomaly.stopped) floor.cells[anomaly.head].shape = arrow(anomaly.way);
  }
  floor.markers.push_back({Role::item, game.input.exit});
  return floor;
}

bool ever_escapes(const Input& input) {
  Run unwatched;
  Rules whole{{input, unwatched}};
  whole.play();
  return whole.escape_turn() != kUnreached;
}

}  // namespace

Frame Rules::draw(Phase phase) const {
  Panel net = cube_panel(*this, phase);
  Panel floor = floor_panel(*this, phase);
  if (phase == Phase::end) {
    for (const Spot spot : route()) {
      Cell& cell =
          spot.face == Face::floor ? floor.cells[spot.at] : net.cells[unfolded(cube.rows, spot)];
      cell.role = Role::counted;
    }
  }
  Frame frame{.caption = describe(*this, phase)};
  frame.panels.push_back(std::move(net));
  frame.panels.push_back(std::move(floor));
  const auto key = [&](const Cell& sample, const char* english, const char* korean) {
    frame.legend.push_back({sample, {english, korean}});
  };
  key({Role::frontier, "t"}, "just reached, on turn t", "방금(t턴) 도착");
  key({Role::visited, "t"}, "reached earlier", "이전에 도착");
  key({Role::counted, "t"}, "a quickest way", "최단 경로");
  key({Role::danger}, "anomaly", "이상 현상");
  key({Role::wall}, "obstacle", "장애물");
  key({Role::wall, "C"}, "under the cube", "정육면체 자리");
  frame.legend.push_back({Marker{Role::item}, {"exit", "탈출구"}});
  return frame;
}

/// Programs keep the anomalies in many ways, but nearly all mark the floor as they search it.
Board Rules::board() const {
  const Grid<int>& floor = arrival[Face::floor];
  Board kept{.kind = Board::Kind::growing_marks,
             .cells = {floor.rows(), floor.cols()},
             .phase = turn == 0 ? Board::kStart : 1,
             .step_name = Text{"the move of turn {}", "{}턴의 이동"}.with(turn),
             .settles_answer = false};  // The right cells may be reached on the wrong turns.
  for (const Position at : floor.positions()) {
    kept.cells[at] = floor[at] == kUnreached ? 0 : 1;
    if (input.floor()[at] != kFree) kept.free.push_back(at);
  }
  kept.may_run_ahead = turn == 0 && ever_escapes(input);
  return kept;
}

}  // namespace gridwalk::time_wall
