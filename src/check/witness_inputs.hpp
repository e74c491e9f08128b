// The inputs on which a program is watched, to learn which of its arrays follows the boards.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "problem/problem.hpp"

namespace gridwalk {

struct BoardedInput {
  std::string text;
  std::vector<Board> boards;
};

/// Empty if the problem has no boards, or the input has several cases or is too large to trace.
std::vector<Board> boards_worth_following(const Problem& problem, const std::string& input);

/// Some that are just simpler than the counterexample, which a program that is nearly always wrong
/// still gets right, and some of `probes`, from calm to lively.
std::vector<BoardedInput> witness_inputs(const Problem& problem, const std::string& counterexample,
                                         std::span<const std::string> probes);

}  // namespace gridwalk
