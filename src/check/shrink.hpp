#pragma once

#include <functional>
#include <string>

#include "problem/problem.hpp"

namespace gridwalk {

/// The order of simplicity: fewer values first, then smaller ones. It is strict, so shrinking ends.
bool is_simpler(std::string_view a, std::string_view b);

enum class Answer : std::uint8_t { fails, passes, give_up };

/// Simplifies a safe input for as long as `test` says that it still fails. The problem
/// proposes; only candidates that are safe, simpler and new reach `test`.
std::string shrink(const Problem& problem, std::string input,
                   const std::function<Answer(const std::string&)>& test);

}  // namespace gridwalk
