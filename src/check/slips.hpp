#pragma once

#include <string_view>
#include <vector>

#include "problem/problem.hpp"

namespace gridwalk {

/// A mistake of presentation, which any problem has: the answers are right, or never appear.
struct Slip {
  Mistake mistake;  ///< It has no forms.
  bool (*explains)(std::string_view expected, std::string_view actual) = nullptr;
};

/// The most specific first, and so debug output last.
const std::vector<Slip>& slips();

}  // namespace gridwalk
