#include "array-sort/rules.hpp"

namespace gridwalk::array_sort {

Board Rules::board() const {
  return {.cells = Board::Cells::from(array),
          .phase = second == 0 ? Board::kStart : 1,
          .step_name = Text{"the {1} operation of second {0}", "{}초의 {} 연산"}.with(
              second, axis.rows ? 'R' : 'C')};
}

}  // namespace gridwalk::array_sort
