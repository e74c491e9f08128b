// Codetree, ancient-ruin-exploration: the best rotation joins pieces into relics, turn after turn.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::ancient_ruins {

inline constexpr int kSide = 5;
inline constexpr int kKinds = 7;
inline constexpr int kMostTurns = 10;
inline constexpr int kFewestSpares = 10;
inline constexpr int kMostSpares = 300;
inline constexpr int kHole = 0;

struct Input {
  int turns = 0;
  Grid<int> site;
  std::vector<int> spares;
};

Input read(Reader& in);
void write(const Input& input, Output& out);

/// The site and the spares that are left once the game is over, unless the spares run out.
std::optional<Input> played_out(const Input& input);

/// Holes make no relic.
std::vector<Position> relic_cells(const Grid<int>& site);

struct Rotation {
  Position centre;
  int quarters = 0;  ///< Clockwise.
  int value = 0;

  Rectangle square() const { return {centre - Position{1, 1}, 3, 3}; }
  Grid<int> applied_to(const Grid<int>& site) const {
    return with_turned(site, square(), quarters);
  }
};

inline Text smaller_angle() { return {"the smaller angle", "각도가 더 작음"}; }

enum class Phase : std::uint8_t { start, rotation, removal, refill };

struct Rules : RulesFor<Input> {
  Grid<int> site = input.site;
  int spares_used = 0;
  int turn = 0;
  std::vector<int> scores;

  // What has happened in this turn.
  std::vector<Rotation> rotations;
  Chosen<int> chosen;  ///< An index into them.
  int round = 0;       ///< Of removing and refilling.
  std::vector<Position> holes;

  Clause dead_end{run, "no rotation makes a relic, so the game ends early"};
  Clause chain{run, "a refill makes a relic"};
  Clause last_spare{run, "the last spare piece is used"};
  Preference<int> best_rotation{
      run,
      "rotation",
      {{{"the greater value", "가치가 더 큼"}, [this](int i) { return -rotations[i].value; }},
       {smaller_angle(), [this](int i) { return rotations[i].quarters; }},
       {smaller_column().words, [this](int i) { return rotations[i].centre.col; }},
       {smaller_row().words, [this](int i) { return rotations[i].centre.row; }}}};
  Preference<Position> fill_order{run, "refill", {smaller_column(), larger_row()}};

  Step<int(const Grid<int>&)> value_of = [](const Grid<int>& rotated) {
    return static_cast<int>(relic_cells(rotated).size());
  };
  Step<bool()> gives_up = [this] { return dead_end.decides(best().value == 0); };
  Step<void()> rotate = [this] { site = best().applied_to(site); };
  Step<bool()> collects = [this] { return !relic_cells(site).empty(); };

  const Rotation& best() const { return rotations[chosen.best]; }

  void choose_rotation() {
    rotations.clear();
    for (const Position centre : Rectangle{{1, 1}, kSide - 2, kSide - 2}.cells()) {
      for (int quarters = 1; quarters <= 3; ++quarters) {
        Rotation rotation{centre, quarters};
        rotation.value = value_of(rotation.applied_to(site));
        rotations.push_back(rotation);
      }
    }
    std::vector<int> all(rotations.size());
    std::iota(all.begin(), all.end(), 0);
    chosen = best_rotation.choose(std::move(all));
  }

  void remove_relics() {
    holes = relic_cells(site);
    for (const Position at : holes) site[at] = kHole;
    scores.back() += static_cast<int>(holes.size());
  }

  void refill() {
    for (const Position at : fill_order.sorted(holes)) {
      if (spares_used == std::ssize(input.spares)) run.out_of_range();
      site[at] = input.spares[spares_used++];
    }
    last_spare.decides(spares_used == std::ssize(input.spares));
  }

  void report(Phase phase) {
    run.board([&] { return board(phase); });
    run.step([&] { return draw(phase); });
  }

  void play() {
    report(Phase::start);
    for (turn = 1; turn <= input.turns; ++turn) {
      choose_rotation();
      if (gives_up()) break;
      scores.push_back(0);
      rotate();
      report(Phase::rotation);
      for (round = 1; collects(); ++round) {
        chain.decides(round > 1);
        remove_relics();
        report(Phase::removal);
        refill();
        report(Phase::refill);
      }
    }
    run.print_list(scores);
    run.step([&] { return draw_end(); });
  }

  Frame draw(Phase phase) const;
  Frame draw_end() const;
  Board board(Phase phase) const;
};

}  // namespace gridwalk::ancient_ruins
