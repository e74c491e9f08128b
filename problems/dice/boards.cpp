#include "dice/rules.hpp"

namespace gridwalk::dice {

Board Rules::board() const {
  return {.cells = Board::Cells::from(map),
          .phase = move.number == 0 ? Board::kStart : 1,
          .step_name = Text{"command {}", "{}번째 명령"}.with(move.number),
          .settles_answer = false};  // The die may be wrong under a right map.
}

}  // namespace gridwalk::dice
