#include "ancient-ruins/rules.hpp"

namespace gridwalk::ancient_ruins {

// A piece that touches two of its kind is in a relic, and so are they. That finds every piece of
// every relic without a search, which matters because each turn looks at 27 sites.
std::vector<Position> relic_cells(const Grid<int>& site) {
  const std::span<const int> kinds = site.cells();
  std::uint32_t found = 0;  // A bit for each cell, in reading order.
  for (int cell = 0; cell < kSide * kSide; ++cell) {
    std::uint32_t alike = 0;
    int neighbours = 0;
    const auto look = [&](bool is_inside, int other) {
      if (!is_inside || kinds[other] != kinds[cell]) return;
      alike |= 1U << other;
      ++neighbours;
    };
    look(cell >= kSide, cell - kSide);
    look(cell < kSide * (kSide - 1), cell + kSide);
    look(cell % kSide > 0, cell - 1);
    look(cell % kSide < kSide - 1, cell + 1);
    if (neighbours >= 2 && kinds[cell] != kHole) found |= alike | 1U << cell;
  }
  if (found == 0) return {};
  return site.where([&](Position at) { return (found >> site.index(at) & 1U) != 0; });
}

}  // namespace gridwalk::ancient_ruins
