#include "fine-dust/rules.hpp"

namespace gridwalk::fine_dust {

Board Rules::board(std::optional<Phase> after) const {
  Board kept{.cells = dust, .free = purifier, .stand_in = kPurifier};
  if (!after) return kept;
  kept.phase = after == Phase::spreading ? 1 : 2;
  kept.step_name = after == Phase::spreading
                       ? Text{"the spreading of second {}", "{}초의 확산"}.with(second)
                       : Text{"the wind of second {}", "{}초의 바람"}.with(second);
  return kept;
}

}  // namespace gridwalk::fine_dust
