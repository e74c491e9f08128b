#include "dragon/rules.hpp"

namespace gridwalk::dragon {

Board Rules::board(int index, int generation) const {
  Board kept{.kind = Board::Kind::growing_marks,
             .cells = {kLastCoordinate + 1, kLastCoordinate + 1},
             .step_name = Text{"generation {1} of curve {0}", "{}번 커브의 {}세대"}.with(
                 index + 1, generation)};
  Points points = marked;
  points.insert(points.end(), curves[index].begin(), curves[index].begin() + (1 << generation) + 1);
  for (const Position at : points) {
    if (kept.cells.contains(at)) kept.cells[at] = 1;
  }
  return kept;
}

}  // namespace gridwalk::dragon
