#pragma once

#include <vector>

#include "check/examiner.hpp"

namespace gridwalk {

bool is_alike(const Trial& a, const Trial& b);

/// Whether two more runs fail alike. If not, it adds a note.
bool is_repeatable(const Trial& failure, Examiner& examiner, std::vector<Advice>& advice);

}  // namespace gridwalk
