#pragma once

#include <string_view>
#include <vector>

#include "judge/advice.hpp"

namespace gridwalk {

/// What to do about those of GCC's or Clang's errors that learners meet most.
/// Most of them are in code that Visual C++ takes.
std::vector<Advice> hints_for(std::string_view compiler_errors);

}  // namespace gridwalk
