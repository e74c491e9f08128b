// The map never changes, so union-find sizes every region once. Opposite faces add up to 7, so
// three numbers describe the die.
#include <utility>

#include "dice-2/rules.hpp"

namespace gridwalk::dice_2 {
namespace {

class Regions {
 public:
  explicit Regions(const Grid<std::uint8_t>& map) : links_(map.cells().size(), -1) {
    const auto cells = map.cells();
    for (const Position at : map.positions()) {
      const auto cell = static_cast<int>(map.index(at));
      if (at.col > 0 && cells[cell - 1] == cells[cell]) join(cell - 1, cell);
      if (at.row > 0 && cells[cell - map.cols()] == cells[cell]) join(cell - map.cols(), cell);
    }
  }

  std::int64_t size_around(int cell) { return -links_[root(cell)]; }

 private:
  int root(int cell) { return links_[cell] < 0 ? cell : links_[cell] = root(links_[cell]); }

  void join(int a, int b) {
    a = root(a);
    b = root(b);
    if (a == b) return;
    if (links_[a] > links_[b]) std::swap(a, b);
    links_[a] += std::exchange(links_[b], a);
  }

  std::vector<int> links_;  ///< A cell's parent, or minus the region's size at its root.
};

}  // namespace

void solve(const Input& input, Output& out) {
  Regions regions(input.map);
  // The faces are named from the die's own heading, so every roll is the same one.
  int bottom = 6;
  int ahead = 3;
  int right = 5;
  Position at;
  Position heading{0, 1};
  std::int64_t score = 0;
  for (int move = 0; move < input.moves; ++move) {
    if (!input.map.contains(at + heading)) {
      heading = Position{} - heading;
      ahead = 7 - ahead;
      right = 7 - right;
    }
    at = at + heading;
    ahead = 7 - std::exchange(bottom, ahead);

    const int number = input.map[at];
    score += number * regions.size_around(static_cast<int>(input.map.index(at)));
    if (bottom > number) {
      heading = {heading.col, -heading.row};
      right = 7 - std::exchange(ahead, right);
    } else if (bottom < number) {
      heading = {-heading.col, heading.row};
      ahead = 7 - std::exchange(right, ahead);
    }
  }
  out.line(score);
}

}  // namespace gridwalk::dice_2
