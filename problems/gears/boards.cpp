#include "gears/rules.hpp"

namespace gridwalk::gears {

Board Rules::board() const {
  return {.cells = Board::Cells::from(kGears, kTeeth,
                                      [&](Position at) { return pole(at.row, at.col) == kSouth; }),
          .phase = commands_given == 0 ? Board::kStart : 1,
          .step_name = Text{"command {}", "{}번째 회전"}.with(commands_given)};
}

}  // namespace gridwalk::gears
