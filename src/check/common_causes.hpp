// Mistakes that any problem can have, and that no wrong rule describes. They have no forms.
#pragma once

#include "problem/problem.hpp"

namespace gridwalk {

/// `debug-output`, whether or not the answers among it are right.
const Mistake& extra_output();
const Mistake& endless_loop();
/// `endless-loop`, for calls that never return.
const Mistake& endless_recursion();
const Mistake& state_between_cases();
const Mistake& cases_missing();

}  // namespace gridwalk
