// Running sums along the diagonals price every spray at once, so a year is O(n^2) whatever k is.
#include "tree-kill/rules.hpp"

namespace gridwalk::tree_kill {
namespace {

/// The forest as one line of cells, inside a border of walls.
struct Woods {
  const Input& input;
  int width = input.forest.cols() + 2;
  int size = width * width;
  std::array<int, 4> sides{-width, -1, 1, width};
  std::array<int, 4> diagonals{-width - 1, -width + 1, width - 1, width + 1};
  std::vector<std::int64_t> trees = std::vector<std::int64_t>(size, kWall);
  std::vector<int> free_from = std::vector<int>(size);  ///< A year.

  void grow_and_seed(int year) {
    const auto is_free = [&](int at) { return trees[at] == 0 && free_from[at] <= year; };
    std::vector<std::int64_t> next = trees;
    for (int at = 0; at < size; ++at) {
      if (trees[at] <= 0) continue;
      int shares = 0;
      for (const int side : sides) {
        next[at] += trees[at + side] > 0 ? 1 : 0;
        shares += is_free(at + side) ? 1 : 0;
      }
      if (shares == 0) continue;
      const std::int64_t share = next[at] / shares;
      for (const int side : sides) next[at + side] += is_free(at + side) ? share : 0;
    }
    trees = std::move(next);
  }

  std::vector<std::int64_t> hauls() const {
    std::vector<std::int64_t> haul = trees;
    // Of the unbroken trees from each cell onwards.
    std::vector<std::int64_t> sum(size);
    std::vector<int> length(size);
    for (const int diagonal : diagonals) {
      for (int i = 0; i < size; ++i) {
        const int at = diagonal < 0 ? i : size - 1 - i;
        if (trees[at] <= 0) continue;
        const int next = at + diagonal;
        sum[at] = trees[at] + sum[next];
        length[at] = 1 + length[next];
        haul[at] += sum[next];
        if (length[next] > input.reach) haul[at] -= sum[next + diagonal * input.reach];
      }
    }
    return haul;
  }

  void spray(int centre, int year) {
    const auto clear = [&](int at) {
      const bool had_trees = trees[at] > 0;
      if (had_trees) trees[at] = 0;
      free_from[at] = year + input.period + 1;
      return had_trees;
    };
    clear(centre);
    for (const int diagonal : diagonals) {
      int distance = 1;
      while (distance <= input.reach && clear(centre + diagonal * distance)) ++distance;
    }
  }
};

}  // namespace

std::int64_t total_killed(const Input& input) {
  Woods woods{input};
  for (const Position at : input.forest.positions())
    woods.trees[(at.row + 1) * woods.width + at.col + 1] = input.forest[at];

  std::int64_t killed = 0;
  for (int year = 1; year <= input.years && killed <= kMostKilled; ++year) {
    woods.grow_and_seed(year);
    const std::vector<std::int64_t> hauls = woods.hauls();
    const auto best = std::max_element(hauls.begin(), hauls.end());
    if (*best <= 0) break;
    killed += *best;
    woods.spray(static_cast<int>(best - hauls.begin()), year);
  }
  return killed;
}

void solve(const Input& input, Output& out) { out.line(total_killed(input)); }

}  // namespace gridwalk::tree_kill
