#include "pipes/rules.hpp"

namespace gridwalk::pipes {

Board Rules::board() const {
  Board kept{.kind = Board::Kind::growing_marks,
             .cells = Board::Cells::from(hour_reached.rows(), hour_reached.cols(),
                                         [&](Position at) { return hour_reached[at] != 0; }),
             .step_name = Text{"hour {}", "{}시간째"}.with(hour),
             .may_run_ahead = true};
  for (const Position at : hour_reached.positions()) {
    if (input.map[at] == 0) kept.free.push_back(at);
  }
  return kept;
}

}  // namespace gridwalk::pipes
