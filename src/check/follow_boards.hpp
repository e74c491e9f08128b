#pragma once

#include <optional>
#include <span>
#include <string>

#include "check/examiner.hpp"
#include "follow/follow.hpp"

namespace gridwalk {

struct Followed {
  std::optional<Follower> follower;
  /// Another small failure, if the follower is about that one and not the counterexample.
  std::optional<Trial> livelier;
};

struct FollowingTerms {
  double deadline = 0;  ///< In the runner's seconds_spent().
  bool insist = false;
};

/// Runs the program on the counterexample and on a dozen other small inputs, chosen from `probes`
/// and from its neighbours, and follows the boards that it keeps or prints.
///
/// If that shows nothing and it is to `insist`, it tries more inputs. Shrinking flattens the
/// values, and a fault may leave no mark on a board of zeros, so one of them may take the
/// counterexample's place.
Followed follow_boards(const Problem& problem, const Trial& counterexample,
                       std::span<const std::string> probes, Examiner& examiner, Runner& runner,
                       const FollowingTerms& terms = {});

}  // namespace gridwalk
