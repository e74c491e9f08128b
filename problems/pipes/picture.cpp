#include "pipes/rules.hpp"

namespace gridwalk::pipes {
namespace {

Sides unanswered_openings(const Rules& game, Position at) {
  Sides loose = 0;
  for (const Direction direction : kDirections) {
    const Position next = step(at, direction);
    if (!game.input.map.contains(next) || !opens(game.pipe_at(next), opposite(direction))) {
      loose |= side(direction);
    }
  }
  return loose & game.pipe_at(at);
}

/// Whether the input's pipes lead to `at` from a cell that was reached before this hour.
bool is_fed(const Rules& game, Position at) {
  const auto& map = game.input.map;
  for (const Direction direction : kDirections) {
    const Position from = step(at, direction);
    if (!map.contains(from) || game.hour_reached[from] == 0 || game.hour_reached[from] == game.hour)
      continue;
    if (opens(kOpenings[map[at]], direction) && opens(kOpenings[map[from]], opposite(direction)))
      return true;
  }
  return false;
}

/// The first cell that was entered or left out against the input's pipes, or nothing.
Text describe_stray(const Rules& game) {
  for (const Position at : game.frontier) {
    if (is_fed(game, at)) continue;
    return Text{"he enters {}, although the input's pipes do not lead there.",
                "입력의 파이프가 이어져 있지 않은데도 {} 칸에 들어갑니다."}
        .with(to_string(at));
  }
  for (const Position at : game.input.map.positions()) {
    if (game.hour_reached[at] != 0 || !is_fed(game, at)) continue;
    return Text{"he does not enter {}, although the input's pipes lead there.",
                "입력의 파이프가 이어져 있는데도 {} 칸에 들어가지 않습니다."}
        .with(to_string(at));
  }
  return {};
}

Text describe_miscount(const Rules& game, std::int64_t cells) {
  const std::int64_t reached = std::ssize(game.hour_reached.cells()) - game.hour_reached.count(0);
  if (cells == reached) return {};
  return Text{" It counts {} for {} reached.", " 도착한 곳은 {2}칸인데 {0}칸으로 셉니다."}.with(
      cells, counted(reached, "cell"), reached);
}

Text hour_label(const Rules& game) {
  // No walk is so long, so that is no limit at all.
  const bool limited = game.input.hours < std::int64_t{kLongestSide} * kLongestSide;
  return (limited ? Text{"Hour {} of {}: ", "{1}시간 중 {0}시간째: "}
                  : Text{"Hour {}: ", "{}시간째: "})
      .with(game.hour, game.input.hours);
}

Text describe_hour(const Rules& game) {
  if (game.hour == 0)
    return {"he has just escaped, and is not underground yet.",
            "방금 탈출해서 아직 지하에 들어가지 않았습니다."};
  const std::int64_t arrivals = std::ssize(game.frontier);
  if (game.hour == 1) {
    if (arrivals == 0)
      return {"no time, or no pipe under the manhole: he is nowhere.",
              "시간이 없거나 맨홀 아래에 파이프가 없어 갈 곳이 없습니다."};
    return Text{"he enters at the manhole {}, which takes the first hour.",
                "첫 한 시간이 지나면 맨홀 {}에 있습니다."}
        .with(to_string(game.input.manhole));
  }
  if (Text stray = describe_stray(game); !stray.empty()) return stray;
  if (arrivals == 0) {
    return {"no opening meets a new pipe, so later hours add nothing.",
            "새로 이어진 파이프가 없어서 시간이 더 지나도 그대로입니다."};
  }
  return Text{"{0} more, through pipes that open towards each other.",
              "서로 마주 보고 열린 파이프를 지나 {1}칸에 새로 도착합니다."}
      .with(counted(arrivals, "cell"), arrivals);
}

}  // namespace

Frame Rules::draw(std::int64_t cells) const {
  std::optional<Position> newest;
  Panel map = board_panel({"Tunnels", "지하 터널"}, input.map, [&](Position at) {
    Cell cell{.arms = pipe_at(at)};
    if (hour_reached[at] != 0) {
      cell.role = hour_reached[at] == hour ? Role::frontier : Role::visited;
      cell.loose_arms = unanswered_openings(*this, at);
      if (hour_reached[at] == hour) newest = at;
    }
    return cell;
  });
  map.row_axis = "R";
  map.col_axis = "C";
  map.markers.push_back({Role::actor, input.manhole});
  map.focus = newest.value_or(input.manhole);

  const Sides level = sides("LR");
  return {
      .caption = hour_label(*this) + describe_hour(*this) + describe_miscount(*this, cells),
      .panels = {std::move(map)},
      .readouts = {{{"Count", "칸 수"}, std::to_string(cells)}},
      .legend = {
          {Marker{Role::actor}, {"manhole", "맨홀"}},
          {Cell{.role = Role::frontier, .arms = level}, {"reached this hour", "이번 시간에 도착"}},
          {Cell{.role = Role::visited, .arms = level}, {"reached earlier", "이전에 도착"}},
          {Cell{.arms = level}, {"not reached", "미도착"}},
          {Cell{.role = Role::visited, .arms = level, .loose_arms = sides("R")},
           {"opening that meets none", "맞은편이 막힌 입구"}}}};
}

Board Rules::board() const {
  Board kept{.kind = Board::Kind::growing_marks,
             .cells = Board::Cells::from(hour_reached.rows(), hour_reached.cols(),
                                         [&](Position at) { return hour_reached[at] != 0; }),
             .step_name = Text{"hour {}", "{}시간째"}.with(hour),
             .may_run_ahead = true};
  for (const Position at : hour_reached.positions()) {
    if (input.map[at] == 0) kept.free.push_back(at);
  }
  return kept;
}

}  // namespace gridwalk::pipes
