// Codetree, destroy-the-turret: each turn the weakest turret fires at the strongest, on a board
// whose opposite edges are joined.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::turrets {

inline constexpr int kShortestSide = 4;
inline constexpr int kLongestSide = 10;
inline constexpr int kMostTurns = 1000;
inline constexpr int kMostPower = 5000;

struct Input {
  int turns = 0;
  Grid<int> power;  ///< 0 for a broken turret.
};

inline Input read(Reader& in) {
  constexpr Range kJudgeSide{kShortestSide, kLongestSide};
  // On a narrower board the eight neighbours would not be eight cells.
  constexpr Range kSolverSide{3, 1000};
  in.line("N M K");
  const int rows = in.number(side_field("N (rows|행 수)", kJudgeSide, kSolverSide));
  const int cols = in.number(side_field("M (columns|열 수)", kJudgeSide, kSolverSide));
  const int turns =
      in.number(Field("K (turns|턴 수)", {1, kMostTurns}, {0, 1'000'000}).drawn_up_to(10'000));
  in.limit(Field("N x M x K", {0, 20'000'000}).drawn_up_to(1'000'000),
           std::int64_t{rows} * cols * turns);

  Grid<int> power = in.grid<int>(rows, cols, {"power|공격력", {0, kMostPower}, {0, kBillion}});
  if (std::ssize(power.cells()) - power.count(0) < 2)
    in.broken_promise(in.place_of({}), {"map: the judge gives at least two unbroken turrets",
                                        "지도: 문제에서는 부서지지 않은 포탑이 2개 이상입니다"});
  return {turns, std::move(power)};
}

inline void write(const Input& input, Output& out) {
  out.line(input.power.rows(), input.power.cols(), input.turns);
  out.grid(input.power);
}

using Cells = std::vector<Position>;
using Order = std::vector<Direction>;

enum class Phase : std::uint8_t { start, boost, attack, repair };

struct Rules : RulesFor<Input> {
  Grid<int> power = input.power;
  Grid<int> last_attack{power.rows(), power.cols()};    ///< A turn, or 0.
  Grid<int> last_involved{power.rows(), power.cols()};  ///< As the attacker or as a victim.
  const int boost = power.rows() + power.cols();

  int turn = 0;
  Chosen<Position> attacker;
  Chosen<Position> target;
  Grid<int> before_attack;
  int damage = 0;
  Cells laser;  ///< From the attacker to the target, or empty if a bomb is thrown.
  Cells splashed;
  Cells repaired;  ///< Kept only if the repair will be drawn.

  Preference<Position> weakest{
      run,
      "attacker",
      {{{"the least power", "공격력이 가장 낮음"}, [this](Position at) { return power[at]; }},
       {{"the later attack", "더 최근에 공격함"}, [this](Position at) { return -last_attack[at]; }},
       {{"the larger row + column", "행과 열의 합이 더 큼"},
        [](Position at) { return -(at.row + at.col); }},
       larger_column()}};
  Preference<Position> strongest{
      run,
      "target",
      {{{"the most power", "공격력이 가장 높음"}, [this](Position at) { return -power[at]; }},
       {{"the longer time without attacking", "공격하지 않은 지 더 오래됨"},
        [this](Position at) { return last_attack[at]; }},
       {{"the smaller row + column", "행과 열의 합이 더 작음"},
        [](Position at) { return at.row + at.col; }},
       smaller_column()}};
  Preference<Direction> heading{run, "laser", {first_in_order("RDLU")}};

  Clause bombing{run, "no path leads to the target, so a bomb is thrown"};
  Clause laser_wrapping{run, "the laser crosses an edge"};
  Clause blast_wrapping{run, "the blast reaches a turret across an edge"};
  Clause sparing{run, "the attacker stands in its own blast"};
  Clause early_end{run, "one turret is left before the turns run out"};

  Step<bool()> goes_on = [this] { return !early_end.decides(count_standing() < 2); };
  Step<Chosen<Position>()> choose_attacker = [this] { return weakest.pick(standing()); };
  Step<Chosen<Position>()> choose_target = [this] {
    Cells others = standing();
    std::erase(others, attacker.best);
    return strongest.pick(others);
  };
  Step<Position(Position)> wrap_laser = [this](Position at) { return wrapped(at); };
  Step<Position(Position)> wrap_blast = [this](Position at) { return wrapped(at); };
  Step<Cells()> aim_laser = [this] { return shortest_path(attacker.best, target.best, order()); };
  Step<Cells()> throw_bomb = [this] { return in_blast(); };
  Step<bool(Position)> is_spared = [this](Position at) {
    return sparing.decides(at == attacker.best);
  };
  Step<bool(Position)> is_repaired = [this](Position at) {
    return power[at] > 0 && last_involved[at] != turn;
  };

  bool stands(Position at) const { return power.contains(at) && power[at] > 0; }
  std::int64_t count_standing() const { return std::ssize(power.cells()) - power.count(0); }
  Position wrapped(Position at) const {
    return power.contains(at) ? at : power.positions().wrapped(at);
  }
  Order order() const { return heading.sorted({kDirections.begin(), kDirections.end()}); }
  int greatest_power() const {
    return *std::max_element(power.cells().begin(), power.cells().end());
  }

  Cells standing() const;
  /// Both ends included, or empty if there is none.
  Cells shortest_path(Position from, Position to, const Order& directions) const;
  Cells along_laser() const;
  Cells in_blast() const;
  void hurt(Position at, int loss);

  void boost_attacker();
  void attack();
  void repair();
  void play();

  Frame draw_start() const;
  Frame draw_boost() const;
  Frame draw_target() const;
  Frame draw_attack() const;
  Frame draw_repair() const;
  Frame draw_end() const;
  Board board(Phase after) const;
};

}  // namespace gridwalk::turrets
