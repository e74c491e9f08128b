#include "snake/rules.hpp"

namespace gridwalk::snake {

Board Rules::board() const {
  Board kept{.kind = Board::Kind::marks,
             .cells = {input.side, input.side},
             .phase = second == 0 ? Board::kStart : 1,
             .step_name = Text{"the move of second {}", "{}초의 이동"}.with(second)};
  for (const Position at : body) kept.cells[at] = 1;
  return kept;
}

}  // namespace gridwalk::snake
