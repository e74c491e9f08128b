// Programs that move a face or two wrongly in the roll to one side.
#pragma once

#include "dice/rules.hpp"

namespace gridwalk::dice {

/// For each face, in the order of Die's members, the face whose number it gets.
using RollTable = std::array<int, 6>;

void roll_by_table(Rules& game, Direction direction, const RollTable& table);
std::optional<Form> fit_roll_table(const std::vector<Observation>& observations);

}  // namespace gridwalk::dice
