// BOJ 17144: dust spreads over a room while a purifier drives it round two loops.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::fine_dust {

inline constexpr int kShortestSide = 6;
inline constexpr int kLongestSide = 50;
inline constexpr int kMostSeconds = 1000;
inline constexpr int kMostDust = 1000;
inline constexpr int kPurifier = -1;

struct Input {
  Grid<int> room;
  int seconds = 0;
};

inline void require_purifier(Reader& in, const Grid<int>& room) {
  if (const auto count = room.count(kPurifier); count != 2)
    in.refuse(in.place(), Text{"purifier: found {} of -1, expected 2",
                               "공기청정기: -1인 {}가 있습니다. 2개여야 합니다"}
                              .with(counted(count, "cell", "칸")));

  const std::vector<Position> cells = room.find_all(kPurifier);
  const Position upper = cells.front();
  const Position lower = cells.back();
  if (upper.col != 0 || lower != step(upper, Direction::south)) {
    in.refuse(
        in.place_of(lower),
        Text{"purifier: found ({}, {}) and ({}, {}), expected one cell above the other in column 1",
             "공기청정기: ({}, {})과 ({}, {})에 있습니다. 1열에 위아래로 붙어 있어야 합니다"}
            .with(upper.row + 1, upper.col + 1, lower.row + 1, lower.col + 1));
  }
  const int margin = std::min(upper.row, room.rows() - 1 - lower.row);
  if (margin == 0) {
    in.refuse(in.place_of(upper),
              {"purifier: found it in the top or bottom row, expected room for both loops",
               "공기청정기: 맨 위나 맨 아래 행에 있어 바람이 돌 자리가 없습니다"});
  }
  if (margin == 1)
    in.broken_promise(in.place_of(upper),
                      {"purifier: is only one cell from the top or bottom row",
                       "공기청정기: 맨 위나 맨 아래 행에서 한 칸만 떨어져 있습니다"});
}

inline Input read(Reader& in) {
  constexpr Range kJudgeSide{kShortestSide, kLongestSide};
  in.line("R C T");
  const int rows = in.number(side_field("R (rows|행 수)", kJudgeSide, {4, 2000}));
  const int cols = in.number(side_field("C (columns|열 수)", kJudgeSide, {2, 2000}));
  const int seconds =
      in.number(Field("T (seconds|시간)", {1, kMostSeconds}, {0, 1'000'000}).drawn_up_to(10'000));

  in.limit(Field("R x C x T", {0, 2 * kBillion}).drawn_up_to(5'000'000),
           std::int64_t{rows} * cols * seconds);

  constexpr Field kCell{"cell|칸", {kPurifier, kMostDust}, {kPurifier, kBillion}};
  Input input{in.grid<int>(rows, cols, kCell), seconds};
  require_purifier(in, input.room);
  return input;
}

inline void write(const Input& input, Output& out) {
  out.line(input.room.rows(), input.room.cols(), input.seconds);
  out.grid(input.room);
}

void solve(const Input& input, Output& out);

using Dust = Grid<std::int64_t>;
/// Cells in the order of the wind, from the purifier's outlet to its intake.
using Loop = std::vector<Position>;

enum class Phase : std::uint8_t { spreading, wind };

struct Rules : RulesFor<Input> {
  /// Here and in `loops`, the upper and then the lower.
  const std::vector<Position> purifier = input.room.find_all(kPurifier);
  std::array<Loop, 2> loops{loop_from(purifier[0], Direction::north),
                            loop_from(purifier[1], Direction::south)};
  Dust dust = Dust::from(input.room.rows(), input.room.cols(),
                         [this](Position at) { return std::max(input.room[at], 0); });
  Dust before;  ///< As this phase began.
  std::array<Phase, 2> phases{Phase::spreading, Phase::wind};
  int second = 0;

  Clause hemmed_in{run, "dust cannot spread to a wall or the purifier"};
  Clause purified{run, "dust is blown into the purifier"};

  Step<std::int64_t(std::int64_t)> share_of = [](std::int64_t amount) { return amount / 5; };
  Step<bool(Position)> costs_a_share = [this](Position neighbour) { return is_open(neighbour); };
  Step<void(Position, std::int64_t)> spread_from = [this](Position from, std::int64_t amount) {
    const std::int64_t share = share_of(amount);
    if (share == 0) return;
    for (const Direction direction : kDirections) {
      const Position to = step(from, direction);
      if (!hemmed_in.decides(!is_open(to))) dust[to] += share;
      if (costs_a_share(to)) dust[from] -= share;
    }
  };
  Step<void()> spread = [this] {
    for (const Position at : dust.positions()) spread_from(at, before[at]);
  };
  Step<void(const Loop&)> blow_clean_air = [this](const Loop& loop) { dust[loop.front()] = 0; };
  Step<std::int64_t()> answer = [this] { return total(); };

  bool is_purifier(Position at) const { return at == purifier[0] || at == purifier[1]; }
  bool is_open(Position at) const { return dust.contains(at) && !is_purifier(at); }
  std::int64_t total() const {
    return std::accumulate(dust.cells().begin(), dust.cells().end(), std::int64_t{0});
  }

  /// The wind goes from wall to wall: east, then `outwards`, west, and back to where it started.
  Loop loop_from(Position start, Direction outwards) const {
    Loop loop;
    Position at = start;
    for (const Direction wind : {Direction::east, outwards, Direction::west, opposite(outwards)}) {
      while (input.room.contains(step(at, wind)) && step(at, wind) != start) {
        at = step(at, wind);
        loop.push_back(at);
      }
    }
    return loop;
  }

  void blow() {
    for (const Loop& loop : loops) {
      for (std::size_t i = 1; i < loop.size(); ++i) dust[loop[i]] = before[loop[i - 1]];
      purified.decides(before[loop.back()] > 0);
      blow_clean_air(loop);
    }
  }

  void play() {
    if (input.seconds == 0) run.print(answer());
    run.board([&] { return board(); });
    run.step([&] { return draw_start(); });
    for (second = 1; second <= input.seconds; ++second) {
      for (const Phase phase : phases) {
        before = dust;
        phase == Phase::spreading ? spread() : blow();
        if (second == input.seconds && phase == phases.back()) run.print(answer());
        run.board([&] { return board(phase); });
        run.step([&] { return phase == Phase::spreading ? draw_spread() : draw_wind(); });
      }
    }
  }

  Frame draw_start() const;
  Frame draw_spread() const;
  Frame draw_wind() const;
  Board board(std::optional<Phase> after = {}) const;
};

}  // namespace gridwalk::fine_dust
