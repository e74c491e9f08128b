#include "follow/targets.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace gridwalk {
namespace {

std::vector<Position> cells_that_count(const Board& board, const Board& before, bool minds_spent) {
  Grid<char> skipped(board.cells.rows(), board.cells.cols());
  for (const Position at : board.spent) skipped[at] = minds_spent ? 0 : 1;
  std::vector<Position> cells = skipped.find_all(0);
  std::partition(cells.begin(), cells.end(), [&](Position at) {
    return board.cells[at] != 0 || (before.cells.contains(at) && before.cells[at] != 0);
  });
  return cells;
}

bool differs_from(const Target& target, const Board& other) {
  return std::any_of(target.cells.begin(), target.cells.end(), [&](Position at) {
    return target.board->cells[at] != (other.cells.contains(at) ? other.cells[at] : 0);
  });
}

}  // namespace

std::vector<Target> targets_of(std::span<const Board> boards, bool minds_spent) {
  std::vector<Target> targets;
  std::map<int, const Board*> last_of_phase;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    const Board& board = boards[i];
    const Board& before = boards[i == 0 ? 0 : i - 1];
    Target target{&board, cells_that_count(board, before, minds_spent)};
    const Board* earlier = std::exchange(last_of_phase[board.phase], &board);
    target.changed = differs_from(target, before);
    target.new_in_phase = differs_from(target, earlier != nullptr ? *earlier : boards.front());
    target.unmistakable =
        target.changed && (i + 1 == boards.size() || boards[i + 1].phase == board.phase ||
                           differs_from(target, boards[i + 1]));
    if (i == 0) target.unmistakable = true;
    if (!differs_from(target, {})) target.unmistakable = target.new_in_phase = false;
    targets.push_back(std::move(target));
  }
  return targets;
}

}  // namespace gridwalk
