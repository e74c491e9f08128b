// Codetree, ai-robot: robots drive to the nearest dust and clean, while the rest builds up.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::ai_vacuum {

inline constexpr int kShortestSide = 2;
inline constexpr int kLongestSide = 30;
inline constexpr int kMostRobots = 50;
inline constexpr int kMostRounds = 50;
inline constexpr int kMostDust = 100;  ///< At the start.
inline constexpr int kObject = -1;
inline constexpr int kSuction = 20;  ///< The most that one robot takes from one cell.
inline constexpr int kBuildUp = 5;
inline constexpr int kSpreadDivisor = 10;

/// Positions count from 0; the judge's text counts from 1.
struct Input {
  Grid<int> room;  ///< Dust, or kObject.
  int rounds = 0;
  std::vector<Position> robots;
};

Input read(Reader& in);
void write(const Input& input, Output& out);
Text unsafe(const Input& input);

struct Trip {
  std::vector<Position> route;  ///< From its end back to its start. Empty if no dust was found.
  Chosen<Position> goal;
};

enum class Phase : std::uint8_t { start, move, clean, build_up, spread };

struct Rules : RulesFor<Input> {
  Grid<int> room = input.room;
  Grid<int> before = room;  ///< As this phase found it.
  std::vector<Position> robots = input.robots;
  Grid<int> robots_on{room.rows(), room.cols()};
  Position acting;  ///< Where the robot stands whose turn it is.
  int round = 0;

  // What has happened in this round, by robot.
  std::vector<Trip> trips;
  std::vector<Chosen<Direction>> facings;

  /// Measured once a search of this round has failed, so that others who are walled off need none.
  std::optional<Grid<int>> to_dust;

  Clause stays_on_dust{run, "a robot stays, as its own cell is dusty"};
  Clause cut_off{run, "a robot can reach no dust"};
  Clause blocked{run, "a robot stands in the way of another"};
  Clause cleans_under{run, "a robot cleans under another"};
  Clause passes_hundred{run, "dust builds up past 100"};
  Clause spreads_under{run, "dust spreads under a robot"};
  Preference<Position> best_goal{run, "nearest dust", {smaller_row(), smaller_column()}};
  Preference<Direction> best_facing{run,
                                    "facing",
                                    {{{"the most dust removed", "치우는 먼지가 가장 많음"},
                                      [this](Direction facing) { return -yield_of(facing); }},
                                     first_in_order("RDLU")}};

  Step<bool(Position)> may_enter = [this](Position at) {
    return room[at] != kObject && !blocked.decides(robots_on[at] > 0);
  };
  Step<bool(Position)> attracts = [this](Position at) { return room[at] > 0; };
  /// Nothing beyond a dusty cell can be nearer than it.
  Step<Flood()> search = [this] {
    return flood(room, {acting},
                 [this](Position from, Position to) { return !attracts(from) && may_enter(to); });
  };
  Step<std::vector<Position>(Direction)> cells_cleaned = [this](Direction facing) {
    std::vector<Position> cells;
    cells.reserve(kDirections.size());
    cells.push_back(acting);
    for (const Direction side : kDirections) {
      const Position at = step(acting, side);
      if (side != opposite(facing) && room.contains(at)) cells.push_back(at);
    }
    return cells;
  };
  Step<int(Position)> removable = [this](Position at) { return std::clamp(room[at], 0, kSuction); };
  Step<int(Position)> worth_of = [this](Position at) { return removable(at); };
  Step<bool(Position)> builds_up = [this](Position at) { return room[at] > 0; };
  Step<int(Position)> spreading_from = [this](Position at) { return std::max(before[at], 0); };
  Step<int(int)> share_of = [](int around) { return around / kSpreadDivisor; };
  Step<std::int64_t()> answer = [this] { return dust_in(room); };

  static std::int64_t dust_in(const Grid<int>& cells) {
    std::int64_t dust = 0;
    for (const int cell : cells.cells()) dust += std::max(cell, 0);
    return dust;
  }

  int yield_of(Direction facing) const {
    int yield = 0;
    for (const Position at : cells_cleaned(facing)) yield += worth_of(at);
    return yield;
  }

  /// As they would be if no robot stood in the way.
  Grid<int> distances_to_dust() const {
    const std::vector<Position> dusty = room.where([this](Position at) { return room[at] > 0; });
    return flood(room, dusty, [this](Position from, Position) { return room[from] != kObject; })
        .distance;
  }

  Trip plan_trip() {
    if (cut_off.decides(to_dust && (*to_dust)[acting] == kUnreached)) return {};
    const Flood found = search();
    std::vector<Position> nearest;
    for (const Position at : found.reached) {
      if (!nearest.empty() && found.distance[at] > found.distance[nearest.front()]) break;
      if (attracts(at)) nearest.push_back(at);
    }
    if (cut_off.decides(nearest.empty())) {
      if (!to_dust) to_dust = distances_to_dust();
      return {};
    }
    const Chosen<Position> goal = best_goal.pick(nearest);
    stays_on_dust.decides(goal.best == acting);
    return {path_back(found.distance, goal.best), goal};
  }

  void move() {
    trips.clear();
    to_dust.reset();
    for (Position& robot : robots) {
      acting = robot;
      --robots_on[robot];
      trips.push_back(plan_trip());
      if (!trips.back().route.empty()) robot = trips.back().goal.best;
      ++robots_on[robot];
    }
  }

  void clean() {
    facings.clear();
    for (const Position robot : robots) {
      acting = robot;
      facings.push_back(best_facing.pick(kDirections));
      for (const Position at : cells_cleaned(facings.back().best)) {
        cleans_under.decides(at != robot && robots_on[at] > 0 && room[at] > 0);
        room[at] -= removable(at);
      }
    }
  }

  void build_up() {
    for (const Position at : room.positions()) {
      if (builds_up(at)) room[at] += kBuildUp;
      passes_hundred.decides(room[at] > kMostDust);
    }
  }

  int dust_around(Position at) const {
    int dust = 0;
    for (const Direction side : kDirections) {
      if (room.contains(step(at, side))) dust += spreading_from(step(at, side));
    }
    return dust;
  }

  void spread() {
    for (const Position at : room.positions()) {
      if (before[at] != 0) continue;
      room[at] = share_of(dust_around(at));
      spreads_under.decides(room[at] > 0 && robots_on[at] > 0);
    }
  }

  void end_phase(Phase phase) {
    if (phase != Phase::move) run.board([&] { return board(phase); });
    run.step([&] { return draw(phase); });
    before = room;
  }

  void play_round() {
    ++round;
    move();
    end_phase(Phase::move);
    clean();
    end_phase(Phase::clean);
    build_up();
    end_phase(Phase::build_up);
    spread();
    run.print(answer());
    end_phase(Phase::spread);
  }

  void start() {
    for (const Position robot : robots) ++robots_on[robot];
    end_phase(Phase::start);
  }

  void play() {
    start();
    while (round < input.rounds) play_round();
  }

  Frame draw(Phase phase) const;
  Board board(Phase phase) const;
};

}  // namespace gridwalk::ai_vacuum
