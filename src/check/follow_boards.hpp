#pragma once

#include <optional>
#include <span>
#include <string>

#include "check/examiner.hpp"
#include "follow/follow.hpp"

namespace gridwalk {

/// Runs the program on the counterexample and on a dozen other small inputs, chosen from `probes`
/// and from its neighbours, and follows the boards that it keeps or prints.
std::optional<Follower> follow_boards(const Problem& problem, const Trial& counterexample,
                                      std::span<const std::string> probes, Examiner& examiner,
                                      Runner& runner);

}  // namespace gridwalk
