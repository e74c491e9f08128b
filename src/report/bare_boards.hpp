#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "problem/problem.hpp"

namespace gridwalk {

/// Gives `print` the right board of each step from `first` to `last`, as rows of numbers with an
/// empty line between two boards.
void print_bare_boards(const Problem& problem, const std::any& input, std::int64_t first,
                       std::int64_t last, const std::function<void(const std::string&)>& print);

}  // namespace gridwalk
