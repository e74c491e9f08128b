// BOJ 14502: three new walls keep a virus out of as many cells as they can.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::laboratory {

inline constexpr int kShortestSide = 3;
inline constexpr int kLongestSide = 8;
inline constexpr int kFewestViruses = 2;
inline constexpr int kMostViruses = 10;
inline constexpr int kNewWalls = 3;

inline constexpr std::uint8_t kEmpty = 0;
inline constexpr std::uint8_t kWall = 1;
inline constexpr std::uint8_t kVirus = 2;

using Map = Grid<std::uint8_t>;

struct Input {
  Map map;
};

inline Input read(Reader& in) {
  constexpr Range kJudgeSide{kShortestSide, kLongestSide};
  constexpr Range kSolverSide{1, 25};
  constexpr std::int64_t kMostCells = kSolverSide.max * kSolverSide.max;
  in.line("N M");
  const int rows = in.number(side_field("N (rows|행 수)", kJudgeSide, kSolverSide));
  const int cols = in.number(side_field("M (columns|열 수)", kJudgeSide, kSolverSide));
  Input input{in.grid<std::uint8_t>(rows, cols, {"cell|칸", {kEmpty, kVirus}})};

  // The pictures come from trying every three empty cells.
  in.limit(Field("empty cells|빈 칸 수", {kNewWalls, kMostCells}).drawn_up_to(70),
           input.map.count(kEmpty));
  in.limit({"virus cells|바이러스 칸 수", {kFewestViruses, kMostViruses}, {0, kMostCells}},
           input.map.count(kVirus));
  return input;
}

inline void write(const Input& input, Output& out) {
  out.line(input.map.rows(), input.map.cols());
  out.grid(input.map);
}

void solve(const Input& input, Output& out);

/// One choice of walls, and what comes of it.
struct Attempt {
  std::vector<Position> walls;
  Map map;  ///< With the walls, before the virus spreads.
  std::int64_t safe = 0;
};

struct Rules : RulesFor<Input> {
  Map map = input.map;
  std::vector<Position> sites = map.find_all(kEmpty);  ///< Where a wall may be built.
  Attempt attempt;
  Attempt best{.map = map};
  std::int64_t tried = 0;

  Clause hopeless{run, "no walls save a cell"};

  /// Walls are chosen in reading order, so that each three are tried once.
  Step<bool(Position, Position)> may_follow = [](Position last, Position next) {
    return last < next;
  };
  Step<bool(Position)> may_build = [](Position) { return true; };
  Step<std::vector<Position>()> viruses = [this] { return map.find_all(kVirus); };
  Step<bool(Position)> can_infect = [this](Position at) { return map[at] == kEmpty; };
  Step<std::int64_t()> safe_area = [this] { return map.count(kEmpty); };
  Step<void()> undo_spread = [this] { map = attempt.map; };
  Step<void(Position, std::uint8_t)> take_down = [this](Position wall, std::uint8_t under) {
    map[wall] = under;
  };

  Flood outbreak() const {
    return flood(map, viruses(), [this](Position, Position to) { return can_infect(to); });
  }

  void try_walls() {
    attempt.map = map;
    const Flood spread = outbreak();
    for (const Position at : spread.reached) map[at] = kVirus;
    attempt.safe = safe_area();
    if (++tried == 1 || attempt.safe > best.safe) best = attempt;
    undo_spread();
  }

  void choose_walls() {
    std::vector<Position>& walls = attempt.walls;
    if (walls.size() == kNewWalls) return try_walls();
    for (const Position site : sites) {
      if ((!walls.empty() && !may_follow(walls.back(), site)) || !may_build(site)) continue;
      const std::uint8_t under = std::exchange(map[site], kWall);
      walls.push_back(site);
      choose_walls();
      walls.pop_back();
      take_down(site, under);
    }
  }

  void play() {
    run.step([&] { return draw_start(); });
    choose_walls();

    hopeless.decides(best.safe == 0);
    map = best.map;
    const Flood spread = outbreak();
    const int waves = spread.reached.empty() ? 0 : spread.distance[spread.reached.back()];
    run.step([&] { return draw_walls(); });
    for (int wave = 1; wave <= waves; ++wave) run.step([&] { return draw_wave(spread, wave); });
    run.print(best.safe);
    run.step([&] { return draw_count(spread); });
  }

  Frame draw_start() const;
  Frame draw_walls() const;
  Frame draw_wave(const Flood& spread, int wave) const;
  Frame draw_count(const Flood& spread) const;
};

}  // namespace gridwalk::laboratory
