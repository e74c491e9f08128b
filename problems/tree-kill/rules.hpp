// Codetree, tree-kill-all: a forest grows and seeds, and each year one cross of it is sprayed.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::tree_kill {

inline constexpr int kShortestSide = 5;
inline constexpr int kLongestSide = 20;
inline constexpr int kMostYears = 1000;
inline constexpr int kLongestReach = 20;
inline constexpr int kLongestPeriod = 10;
inline constexpr int kMostTrees = 100;
inline constexpr int kWall = -1;
/// No cell holds more than a year's kill, so below this the next year cannot overflow.
inline constexpr std::int64_t kMostKilled = 1'000'000 * kBillion;

inline constexpr std::array<Position, 4> kDiagonals{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

struct Input {
  Grid<int> forest;  ///< Trees, or kWall.
  int years = 0;
  int reach = 0;   ///< Of the spray along each diagonal.
  int period = 0;  ///< The years that its poison lasts.
};

Input read(Reader& in);
void write(const Input& input, Output& out);
Text unsafe(const Input& input);
void solve(const Input& input, Output& out);
/// The answer, or any number above kMostKilled if it is that large.
std::int64_t total_killed(const Input& input);

enum class Phase : std::uint8_t { start, growth, seeding, spraying };

struct Rules : RulesFor<Input> {
  using Forest = Grid<std::int64_t>;

  Forest forest = Forest::from(input.forest);
  Forest before = forest;                                  ///< As this phase found it.
  Grid<int> poisoned_until{forest.rows(), forest.cols()};  ///< A year, or 0 if never sprayed.
  int year = 0;
  std::int64_t killed = 0;
  std::int64_t killed_before = 0;
  std::optional<Chosen<Position>> target;  ///< Of this year's spray.

  Clause too_few{run, "a cell has fewer trees than free neighbours"};
  Clause gifts_add_up{run, "two parents seed one cell"};
  Clause poison_gone{run, "a cell is seeded in the first year after its poison"};
  Clause wall_stays{run, "a ray ends at a wall"};
  Clause bare_end{run, "a ray poisons the treeless cell that ends it"};
  Clause renewed{run, "a poisoned cell is sprayed again"};
  Clause no_trees{run, "no tree is left to spray"};
  Preference<Position> best_target{run,
                                   "spray",
                                   {{{"the most trees", "나무가 가장 많음"},
                                     [this](Position centre) { return -haul_of(centre); }},
                                    smaller_row(),
                                    smaller_column()}};

  Step<bool(Position)> is_free = [this](Position at) {
    return before[at] == 0 && !is_poisoned(at);
  };
  Step<std::int64_t(Position)> parents_on = [this](Position at) { return before[at]; };
  Step<int(Position)> shares_of = [this](Position parent) {
    return forest.count_beside(parent, is_free);
  };
  // Any treeless cell ends a ray, both in counting what it would kill and in spraying.
  Step<bool(Position)> count_ends_at = [](Position /*treeless*/) { return true; };
  Step<bool(Position)> spray_ends_at = count_ends_at;
  Step<void(Position)> cover = [this](Position at) {
    if (wall_stays.decides(forest[at] == kWall)) return;
    bare_end.decides(forest[at] == 0);
    renewed.decides(is_poisoned(at));
    poison(at);
  };
  Step<int()> last_poisoned_year = [this] { return year + input.period; };
  Step<void()> spray_without_trees = [] {};

  bool was_wooded(Position at) const { return before[at] > 0; }
  bool is_poisoned(Position at) const { return poisoned_until[at] >= year; }

  /// Visits the centre and its four rays, each with the cell that ends it.
  template <class Visit>
  void follow_rays(Position centre, const Step<bool(Position)>& ends_at, Visit visit) const {
    visit(centre);
    for (const Position diagonal : kDiagonals) {
      for (int distance = 1; distance <= input.reach; ++distance) {
        const Position at = centre + diagonal * distance;
        if (!forest.contains(at)) break;
        const bool is_last = !was_wooded(at) && ends_at(at);
        visit(at);
        if (is_last) break;
      }
    }
  }

  std::int64_t haul_of(Position centre) const {
    std::int64_t haul = 0;
    follow_rays(centre, count_ends_at,
                [&](Position at) { haul += was_wooded(at) ? before[at] : 0; });
    return haul;
  }

  void poison(Position at) {
    forest[at] = 0;
    poisoned_until[at] = last_poisoned_year();
  }

  void grow() {
    before = forest;
    for (const Position at : forest.positions()) {
      if (was_wooded(at))
        forest[at] += forest.count_beside(at, [this](Position next) { return was_wooded(next); });
    }
  }

  void seed_from(Position parent, std::int64_t trees) {
    const int shares = shares_of(parent);
    if (shares == 0 || too_few.decides(trees < shares)) return;
    for (const Direction direction : kDirections) {
      const Position at = step(parent, direction);
      if (!forest.contains(at) || !is_free(at)) continue;
      gifts_add_up.decides(forest[at] > 0);
      poison_gone.decides(year > 1 && poisoned_until[at] == year - 1);
      forest[at] += trees / shares;
    }
  }

  void seed() {
    before = forest;
    for (const Position at : forest.positions()) {
      if (const std::int64_t trees = parents_on(at); trees > 0) seed_from(at, trees);
    }
  }

  void spray() {
    before = forest;
    killed_before = killed;
    target.reset();
    std::vector<Position> wooded = forest.where([this](Position at) { return was_wooded(at); });
    if (no_trees.decides(wooded.empty())) {
      spray_without_trees();
      return;
    }
    target = best_target.choose(std::move(wooded));
    killed += haul_of(target->best);
    follow_rays(target->best, spray_ends_at, cover);
  }

  void report(Phase phase) {
    run.board([&] { return board(phase); });
    run.step([&] { return draw(phase); });
  }

  void play() {
    report(Phase::start);
    while (year < input.years) {
      ++year;
      grow();
      report(Phase::growth);
      seed();
      report(Phase::seeding);
      spray();
      if (killed > kMostKilled) run.abandon();
      if (year == input.years) run.print(killed);
      report(Phase::spraying);
    }
  }

  Frame draw(Phase phase) const;
  Board board(Phase phase) const;
};

}  // namespace gridwalk::tree_kill
