#include "snake/rules.hpp"

namespace gridwalk::snake {

void mistakes(Mistakes<Rules>& known) {
  known.add("tail-moves-first", [](Rules& game) {
    game.hits_body = [&](Position next) {
      return next != game.body.back() && game.occupied.contains(next);
    };
  });
  known.add("start-unmarked", [](Rules& game) { game.occupied.erase(Position{}); });
  known.add("apple-stays", [](Rules& game) { game.eat = [](Position) {}; });
  known.add("apple-swapped", [](Input& input) {
    for (Position& at : input.apples) std::swap(at.row, at.col);
  });
  known.add("apple-from-0", [](Input& input, Run& run) {
    for (Position& at : input.apples) {
      at = at + Position{1, 1};
      if (std::max(at.row, at.col) >= input.side) run.out_of_range();
    }
  });
  known.add("turns-early", [](Input& input) {
    for (Turn& turn : input.turns) --turn.second;
  });
  known.add("turns-swapped", [](Input& input) {
    for (Turn& turn : input.turns) turn.letter = turn.letter == 'L' ? 'D' : 'L';
  });
  known.add("second-minus", [](Rules& game) { game.answer = [&] { return game.second - 1; }; });
  known.add("stops-at-last-turn",
            [](Rules& game) { game.goes_on = [&] { return !game.turns_to_come.empty(); }; });
}

}  // namespace gridwalk::snake
