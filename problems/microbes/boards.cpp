#include "microbes/rules.hpp"

namespace gridwalk::microbes {

Board Rules::board() const {
  Board kept{.cells = {input.side, input.side},
             .phase = hour == 0 ? Board::kStart : 1,
             .step_name = Text{"hour {}", "{}시간째"}.with(hour)};
  for (const Colony& colony : colonies) kept.cells[colony.at] += colony.count;
  return kept;
}

}  // namespace gridwalk::microbes
