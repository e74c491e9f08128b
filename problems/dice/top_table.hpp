// Finds the table of a program that looks up the next top face from the top face and the direction.
#pragma once

#include "dice/rules.hpp"

namespace gridwalk::dice {

std::optional<Form> fit_top_table(const std::vector<Observation>& observations);

}  // namespace gridwalk::dice
