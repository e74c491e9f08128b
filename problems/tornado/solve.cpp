// The board gets a margin that catches whatever falls off, so no move tests a bound, and a heading
// is just a distance in memory. No cell is entered twice, so none needs emptying.
#include <algorithm>
#include <numeric>

#include "tornado/rules.hpp"

namespace gridwalk::tornado {
namespace {

constexpr int kMargin = 2;

/// Unsigned, because that divides faster. Piles outgrow the cells that the input may have.
using Pile = std::uint64_t;

/// Makes `moves` moves in a straight line, and returns where they end.
Pile* sweep(Pile* at, int moves, std::ptrdiff_t ahead, std::ptrdiff_t aside) {
  for (; moves > 0; --moves) {
    at += ahead;
    const Pile sand = *at;
    const Pile one = sand / 100;
    const Pile two = sand / 50;
    const Pile five = sand / 20;
    const Pile seven = sand * 7 / 100;
    const Pile ten = sand / 10;
    for (const std::ptrdiff_t side : {aside, -aside}) {
      at[side - ahead] += one;
      at[side] += seven;
      at[side + ahead] += ten;
      at[2 * side] += two;
    }
    at[ahead] += sand - 2 * (one + two + seven + ten) - five;
    at[2 * ahead] += five;
  }
  return at;
}

}  // namespace

void solve(const Input& input, Output& out) {
  const int side = input.sand.rows();
  const std::ptrdiff_t stride = side + 2 * kMargin;
  std::vector<Pile> piles;
  piles.reserve(stride * stride);
  piles.resize(stride * stride);
  const auto row_start = [&](int row) { return &piles[(row + kMargin) * stride + kMargin]; };
  for (int row = 0; row < side; ++row)
    std::copy_n(input.sand.row(row).begin(), side, row_start(row));

  Pile* at = row_start(side / 2) + side / 2;
  for (int length = 1; length < side; length += 2) {
    at = sweep(at, length, -1, stride);
    at = sweep(at, length, stride, 1);
    at = sweep(at, length + 1, 1, stride);
    at = sweep(at, length + 1, -stride, 1);
  }
  sweep(at, side - 1, -1, stride);

  // In memory, the margin is what lies before, between and after the board's rows.
  Pile lost = 0;
  Pile* gap = piles.data();
  for (int row = 0; row < side; ++row) {
    lost = std::accumulate(gap, row_start(row), lost);
    gap = row_start(row) + side;
  }
  out.line(static_cast<std::int64_t>(std::accumulate(gap, piles.data() + piles.size(), lost)));
}

}  // namespace gridwalk::tornado
