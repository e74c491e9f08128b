#include "core/rectangle.hpp"

namespace gridwalk {

std::vector<Position> Rectangle::cells() const {
  std::vector<Position> all;
  all.reserve(static_cast<std::size_t>(rows) * cols);
  for (const Position offset : Positions(rows, cols)) all.push_back(corner + offset);
  return all;
}

Position Rectangle::turned(Position at, int quarters) const {
  if (!contains(at)) return at;
  Position offset = at - corner;
  for (int left = quarters & 3; left > 0; --left) offset = {offset.col, rows - 1 - offset.row};
  return corner + offset;
}

}  // namespace gridwalk
