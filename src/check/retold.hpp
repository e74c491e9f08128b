#pragma once

#include <optional>
#include <span>
#include <string>

#include "judge/runner.hpp"
#include "problem/problem.hpp"

namespace gridwalk {

/// A note, if a program that fails answers Codetree's version of the problem rightly.
std::optional<Advice> answers_codetree(const Problem& problem, std::span<const std::string> probes,
                                       Runner& runner);

}  // namespace gridwalk
