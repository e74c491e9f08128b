#include "robot-vacuum/rules.hpp"

namespace gridwalk::robot_vacuum {

Board Rules::board() const {
  return {.kind = Board::Kind::growing_marks,
          .cells = Board::Cells::from(room.rows(), room.cols(),
                                      [&](Position cell) { return room[cell] == kClean; }),
          .step_name = Text{"the cleaning of {}", "{} 칸 청소"}.with(to_string(at())),
          .free = room.find_all(kWall)};
}

}  // namespace gridwalk::robot_vacuum
