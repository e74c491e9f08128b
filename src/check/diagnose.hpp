#pragma once

#include <functional>
#include <span>
#include <vector>

#include "check/diagnosis.hpp"
#include "check/examiner.hpp"

namespace gridwalk {

struct Evidence {
  const Trial& failure;
  /// The cases that the program passed before it failed.
  int passed = 0;
  std::function<TestCase(int)> passed_case;
  /// Further inputs to choose from, smallest first.
  std::span<const std::string> probes;
  /// Other runs that have been made already.
  std::span<const Trial> trials;
  /// Inputs that each attack a rule of their own. A name must hold on all of them.
  std::span<const std::string> edges;
};

/// Tests every known mistake against the evidence, and runs the program on the probes that would
/// refute the survivors or tell them apart. If none is left, it tries forms that are made to fit,
/// and then pairs. Returns nothing rather than guess.
std::vector<Diagnosis> diagnose(const Problem& problem, const Evidence& evidence,
                                Examiner& examiner, Runner::Mode mode);

}  // namespace gridwalk
