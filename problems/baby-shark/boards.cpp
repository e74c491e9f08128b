#include "baby-shark/rules.hpp"

namespace gridwalk::baby_shark {

Board Rules::board() const {
  const auto meals = sea.count(0) - input.sea.count(0) - 1;
  return {.cells = Board::Cells::from(sea),
          .phase = meals == 0 ? Board::kStart : 1,
          .step_name = Text{"the shark's meal {}", "상어의 {}번째 식사"}.with(meals),
          .free = {shark},
          .stand_in = kShark};
}

}  // namespace gridwalk::baby_shark
