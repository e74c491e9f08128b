#include "tornado/rules.hpp"

namespace gridwalk::tornado {

Board Rules::board() const {
  const int moves = side * side - 1 - moves_left;
  Board kept{.cells = sand,
             .phase = moves == 0 ? Board::kStart : 1,
             .step_name = Text{"the tornado's move {}", "토네이도의 {}번째 이동"}.with(moves),
             .spent = passed.find_all(1)};
  kept.spent.push_back(at);
  return kept;
}

}  // namespace gridwalk::tornado
