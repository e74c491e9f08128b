// Two ways from a failure to the smallest one.
#pragma once

#include <chrono>
#include <span>

#include "check/diagnose.hpp"

namespace gridwalk {

/// The simplest input found on which the diagnosed rule goes wrong. It costs no run of the program,
/// so it can afford to start from many places. Empty if there is none.
std::string smallest_for_rule(const Problem& problem, const Diagnosis& diagnosis,
                              const std::string& failing, std::span<const std::string> starts);

struct ShrinkingTerms {
  std::function<bool(const Trial&)> keeps;  ///< Optional: what a smaller failure must still show.
  std::chrono::seconds most_time{15};
};

/// Shrinks by running the program. The result has the same verdict, from an ordinary process.
Trial smallest_for_program(const Problem& problem, const Trial& failure,
                           std::span<const std::string> starts, Examiner& examiner,
                           Runner::Mode mode, const ShrinkingTerms& terms = {});

}  // namespace gridwalk
