#include "magic-forest/rules.hpp"

namespace gridwalk::magic_forest {
namespace {

constexpr Position kFirstCell{1 - kSkyRows, 1};

bool is_own_exit(const Rules& forest, Position at) { return forest.exits[at] == forest.bodies[at]; }

Cell forest_cell(const Rules& forest, Position at) {
  const int number = forest.bodies[at];
  if (number == 0) return {.role = at.row < kSkyRows ? Role::absent : Role::plain};
  Cell cell = body_cell(number);
  if (!is_own_exit(forest, at)) return cell;
  for (const Direction direction : kDirections) {
    const Position centre = step(at, opposite(direction));
    if (forest.bodies.contains(centre) && forest.bodies[centre] == number)
      cell.shape = arrow(direction);
  }
  return cell;
}

/// The whole forest and the rows above it, so that the panel's positions are those of the rules.
Panel forest_panel(const Rules& forest) {
  Panel panel = board_panel({"Forest", "숲"}, forest.bodies,
                            [&](Position at) { return forest_cell(forest, at); });
  panel.origin = kFirstCell;
  panel.focus = forest.golem.centre;
  return panel;
}

Frame frame_of(const Rules& forest, Panel panel, Text caption) {
  return {.caption = std::move(caption),
          .panels = {std::move(panel)},
          .readouts = {{{"Total", "합계"}, std::to_string(forest.total)}},
          .legend = {{Cell{Role::visited}, {"start", "출발 위치"}},
                     {Cell{Role::actor, "n"}, {"falling golem", "내려온 골렘"}},
                     {Cell{.shape = Shape::east}, {"exit", "출구"}},
                     {Stroke{}, {"way taken", "이동 경로"}},
                     {Cell{Role::frontier, "n"}, {"spirit's reach", "정령이 갈 수 있는 칸"}},
                     {Cell{Role::counted, "n"}, {"where it ends", "정령의 최종 위치"}}}};
}

Text describe_leg(Move move, std::int64_t length) {
  if (move.way == Direction::south)
    return Text{"drops {0}", "{1}칸 하강"}.with(counted(length, "row"), length);
  const Text side = compass_name(move.way);
  Text roll =
      Text{"rolls {0} {2}", "{2}으로 {1}번 회전"}.with(counted(length, "column"), length, side);
  if (!move.had_choice) return roll;
  return roll + Text{" (both sides open: {} first)", "(양쪽 다 가능해 {} 우선)"}.with(side);
}

/// Runs of like moves, as many as suit one line.
Text describe_moves(const std::vector<Move>& moves) {
  constexpr int kMostLegs = 4;
  if (moves.empty()) return {"cannot move", "움직이지 못함"};
  Text legs;
  auto first = moves.begin();
  for (int leg = 0; leg < kMostLegs && first != moves.end(); ++leg) {
    auto last = first;
    while (last != moves.end() && *last == *first) ++last;
    legs = legs + Text::verbatim(leg == 0 ? "" : ", ") + describe_leg(*first, last - first);
    first = last;
  }
  if (first == moves.end()) return legs;
  return legs + Text{", and goes {} lower", ", 이후 {}칸 더 내려감"}.with(moves.end() - first);
}

/// From the lowest cell back to the centre. Exits are one-way, which path_back() does not know.
std::vector<Position> way_back(const Rules& forest, Position lowest) {
  const Grid<int>& distance = forest.reach.distance;
  std::vector<Position> way{lowest};
  for (int left = distance[lowest] - 1; left >= 0; --left) {
    for (const Direction direction : kDirections) {
      const Position from = step(way.back(), direction);
      if (!distance.contains(from) || distance[from] != left) continue;
      if (!forest.can_walk(from, way.back())) continue;
      way.push_back(from);
      break;
    }
  }
  return way;
}

Text describe_way(const Rules& forest, const std::vector<Position>& way) {
  const int last_golem = forest.bodies[way.front()];
  int crossings = 0;
  for (std::size_t i = 1; i < way.size(); ++i) {
    if (forest.bodies[way[i]] == forest.bodies[way[i - 1]]) continue;
    ++crossings;
    if (!is_own_exit(forest, way[i])) {
      return Text{"leaves golem {} at {}, although that is not its exit",
                  "{}번 골렘의 출구가 아닌 {}에서 건너갑니다"}
          .with(forest.bodies[way[i]], to_string(way[i] + kFirstCell));
    }
  }
  if (crossings == 0)
    return {"finds no lower golem through the exit", "더 낮은 골렘으로 건너가지 못합니다"};
  return Text{"takes {0} to golem {2}", "출구를 {1}번 지나 {2}번 골렘으로 갑니다"}.with(
      counted(crossings, "exit"), crossings, last_golem);
}

}  // namespace

Frame Rules::draw_start() const {
  return frame_of(*this, forest_panel(*this),
                  {"The forest is empty. Golems come from above row 1.",
                   "숲이 비어 있습니다. 골렘은 1행 위에서 내려옵니다."});
}

Frame Rules::draw_fall(Arrival arrival) const {
  Panel panel = forest_panel(*this);
  std::vector<Position> trail{{start_row, arrival.col}};
  for (const Move move : moves) {
    if (move.way != Direction::south) trail.push_back(step(trail.back(), move.way));
    trail.push_back(step(trail.back(), Direction::south));
  }
  panel.cells[trail.front()].role = Role::visited;
  panel.paths.push_back({.points = std::move(trail)});
  for (const Position at : plus_around(golem.centre))
    panel.cells[at] = number_cell(golem.number, Role::actor);
  panel.cells[step(golem.centre, golem.exit)].shape = arrow(golem.exit);

  const Text exit = golem.exit == arrival.exit
                        ? Text{"Its exit faces {1}.", "출구는 {1}입니다."}
                        : Text{"Its exit turns from {} to {}.", "출구가 {}에서 {}으로 바뀝니다."};
  return frame_of(*this, std::move(panel),
                  Text{"Golem {}, from column {}, {}. ", "{}번 골렘({}열): {}. "}.with(
                      golem.number, arrival.col + 1, describe_moves(moves)) +
                      exit.with(compass_name(arrival.exit), compass_name(golem.exit)));
}

Frame Rules::draw_emptied() const {
  return frame_of(
      *this, forest_panel(*this),
      Text{"Golem {} sticks out above row 1, so the forest is emptied and its spirit scores "
           "nothing.",
           "{}번 골렘이 1행 위로 튀어나와 숲을 비웁니다. 이 정령은 합계에 넣지 않습니다."}
          .with(golem.number));
}

Frame Rules::draw_walk(Position lowest) const {
  Panel panel = forest_panel(*this);
  for (const Position at : bodies.positions()) {
    if (reach.distance[at] != kUnreached) panel.cells[at].role = Role::frontier;
  }
  panel.cells[lowest].role = Role::counted;
  const std::vector<Position> way = way_back(*this, lowest);
  panel.paths.push_back({.points = way});

  const Text stays = row_number(golem.centre) > 1
                         ? Text{"Golem {} stays.", "{}번 골렘이 자리를 잡습니다."}
                         : Text{"Golem {} stays, although it sticks out.",
                                "{}번 골렘이 숲 밖으로 튀어나왔는데도 남습니다."};
  return frame_of(
      *this, std::move(panel),
      stays.with(golem.number) +
          Text{" Its spirit {}, and ends in row {}.", " 정령은 {}. 최종 위치는 {}행입니다."}.with(
              describe_way(*this, way), row_number(lowest)));
}

Frame Rules::draw_end() const {
  return frame_of(*this, forest_panel(*this),
                  Text{"No golem is left to come. The spirits' rows add up to {}.",
                       "골렘이 모두 내려왔습니다. 정령들의 행 번호를 더하면 {}입니다."}
                      .with(total));
}

Board Rules::board() const {
  Board kept{.kind = Board::Kind::marks,
             .cells = {input.rows, input.cols},
             .phase = golem.number == 0 ? Board::kStart : 1,
             .step_name = Text{"the landing of golem {}", "{}번 골렘의 착지"}.with(golem.number),
             .settles_answer = false};
  for (const Position at : kept.cells.positions())
    kept.cells[at] = bodies[step(at, Direction::south, kSkyRows)] == 0 ? 0 : 1;
  return kept;
}

}  // namespace gridwalk::magic_forest
