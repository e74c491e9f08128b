// Codetree, escape-unknown-space: down a cube and across the floor, ahead of growing anomalies.
#pragma once

#include "problem/contract.hpp"
#include "time-wall/space.hpp"

namespace gridwalk::time_wall {

inline constexpr int kSmallestFloor = 5;
inline constexpr int kLargestFloor = 20;
inline constexpr int kSmallestCube = 2;
inline constexpr int kLargestCube = 10;
inline constexpr int kMostAnomalies = 10;
inline constexpr int kLongestPeriod = 1000;
inline constexpr int kFree = 0;
inline constexpr int kObstacle = 1;
inline constexpr int kUnderCube = 3;
inline constexpr std::array kByCode = in_order("RLDU");

struct Anomaly {
  Position head;
  Direction way = Direction::east;
  int period = 1;
  bool stopped = false;
};

struct Input {
  Space map;  ///< The start and the exit are free cells in it.
  Rectangle cube;
  Position start;  ///< On the top.
  Position exit;
  std::vector<Anomaly> anomalies;

  const Grid<int>& floor() const { return map[Face::floor]; }
  /// The cube's cells and those around them.
  Rectangle ring() const { return {cube.corner - Position{1, 1}, cube.rows + 2, cube.cols + 2}; }
  Spot below(Spot spot) const { return beside(cube, spot, Direction::south); }
  bool is_free(Spot spot) const { return map.contains(spot) && map[spot] == kFree; }
  bool stops_anomaly(Position at) const { return !is_free({Face::floor, at}) || at == exit; }
};

Input read(Reader& in);
void write(const Input& input, Output& out);
Text unsafe(const Input& input);
/// The cells of the sides that stand above a gap. The statement promises just one.
std::vector<Spot> doors_of(const Input& input);

/// The first arrival on a spot. Cells only ever close, so a later one is never better.
struct Visit {
  Spot spot;
  int before = 0;  ///< The visit that it came from.
};

struct Growth {
  int number = 0;  ///< Of the anomaly, from 1.
  Position to;
  bool stopped = false;
};

enum class Phase : std::uint8_t { start, growth, move, end };

/// It follows every place where the traveller could be, turn by turn.
struct Rules : RulesFor<Input> {
  static constexpr int kOpen = -1;

  Rectangle cube = input.cube;
  std::vector<Anomaly> anomalies = input.anomalies;
  Grid<int> closed_on{input.floor().rows(), input.floor().cols(), kOpen};  ///< Which turn.
  Space arrival{input.floor().rows(), input.cube.rows, kUnreached};  ///< The turn of each visit.
  std::vector<Visit> visits;
  std::vector<int> latest;  ///< The visits of the last move.
  int turn = 0;

  // What has happened since the last picture.
  std::vector<Growth> growths;
  std::optional<Position> barred;

  Clause meets_obstacle{run, "an anomaly stops before an obstacle"};
  Clause meets_exit{run, "an anomaly stops before the exit"};
  Clause meets_border{run, "an anomaly stops at the border"};
  Clause just_too_late{run, "a cell closes on the turn of the step into it"};
  Clause just_in_time{run, "a cell closes on the turn of the step out of it"};
  Clause climbs{run, "a step leads back up to the top"};
  Clause no_escape{run, "the exit is out of reach"};

  Step<void()> grow = [this] { grow_those_due(turn); };
  Step<bool(Position)> stops_before = [this](Position at) { return input.stops_anomaly(at); };
  Step<bool(Position)> is_closed = [this](Position at) { return closed_on[at] != kOpen; };
  Step<Spot(Spot, Direction)> neighbour = [this](Spot from, Direction way) {
    return beside(cube, from, way);
  };
  Step<void(int)> move_on = [this](int visit) {
    const Spot from = visits[visit].spot;
    just_in_time.decides(from.face == Face::floor && closed_on[from.at] == turn);
    for (const Direction way : kByCode) {
      const Spot to = neighbour(from, way);
      if (!may_enter(to)) continue;
      climbs.decides(from.face != Face::top && to.face == Face::top);
      arrive({to, visit});
    }
  };

  int escape_turn() const { return arrival[Face::floor][input.exit]; }

  void grow_those_due(int time) {
    int number = 0;
    for (Anomaly& anomaly : anomalies) {
      ++number;
      if (anomaly.stopped || time % anomaly.period != 0) continue;
      const Position to = step(anomaly.head, anomaly.way);
      anomaly.stopped = stops_before(to);
      growths.push_back({number, to, anomaly.stopped});
      if (!anomaly.stopped) {
        anomaly.head = to;
        closed_on[to] = turn;
      } else if (!meets_border.decides(!closed_on.contains(to))) {
        meets_exit.decides(to == input.exit);
        meets_obstacle.decides(input.floor()[to] == kObstacle);
      }
    }
  }

  bool may_enter(Spot to) {
    if (!input.is_free(to) || arrival[to] != kUnreached) return false;
    if (to.face != Face::floor || !is_closed(to.at)) return true;
    just_too_late.decides(closed_on[to.at] == turn);
    barred = to.at;
    return false;
  }

  void arrive(Visit visit) {
    arrival[visit.spot] = turn;
    latest.push_back(static_cast<int>(visits.size()));
    visits.push_back(visit);
  }

  /// A quickest way, from the exit back to the start. Empty if there is none.
  std::vector<Spot> route() const {
    std::vector<Spot> spots;
    for (Visit visit : visits) {
      if (visit.spot.face != Face::floor || visit.spot.at != input.exit) continue;
      for (spots = {visit.spot}; arrival[visit.spot] > 0; spots.push_back(visit.spot))
        visit = visits[visit.before];
    }
    return spots;
  }

  void report(Phase phase) {
    // Programs stop at different points of the last move, so it has no board.
    if (phase != Phase::growth && phase != Phase::end && escape_turn() == kUnreached)
      run.board([&] { return board(); });
    run.step([&] { return draw(phase); });
    growths.clear();
    barred.reset();
  }

  void play() {
    for (const Anomaly& anomaly : anomalies) closed_on[anomaly.head] = 0;
    arrive({{Face::top, input.start}});
    report(Phase::start);
    while (escape_turn() == kUnreached && !no_escape.decides(latest.empty())) {
      ++turn;
      grow();
      if (!growths.empty()) report(Phase::growth);
      for (const int visit : std::exchange(latest, {})) move_on(visit);
      report(Phase::move);
    }
    run.print(escape_turn());
    report(Phase::end);
  }

  Frame draw(Phase phase) const;
  Board board() const;
};

}  // namespace gridwalk::time_wall
