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

/// How many cells change over a run.
std::int64_t liveliness_of(const BoardedInput& input);

/// Empty if the problem has no boards, or the input has several cases or is too large to trace.
std::vector<Board> boards_worth_following(const Problem& problem, const std::string& input);

/// Some that are just simpler than the counterexample, which a program that is nearly always wrong
/// still gets right, and some of `probes`, from calm to lively.
std::vector<BoardedInput> witness_inputs(const Problem& problem, const std::string& counterexample,
                                         std::span<const std::string> probes);

/// Many more, for when those were too few that the program passes, or too few that it fails.
std::vector<BoardedInput> further_witness_inputs(const Problem& problem,
                                                 std::span<const std::string> probes);

}  // namespace gridwalk
