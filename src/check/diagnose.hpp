#pragma once

#include <functional>
#include <span>
#include <vector>

#include "check/examiner.hpp"

namespace gridwalk {

/// A known mistake that accounts for everything that a program was seen to do.
struct Diagnosis {
  const Mistake* mistake = nullptr;
  const Form* form = nullptr;  ///< Null for a slip of presentation.
  Text detail;
  bool by_crashes = false;  ///< It predicted where the program crashes, but no wrong output.
};

struct Evidence {
  const Trial& failure;
  /// The cases that the program passed before it failed.
  int passed = 0;
  std::function<TestCase(int)> passed_case;
  /// Further inputs to choose from, smallest first.
  std::span<const std::string> probes;
};

/// Tests every known mistake against the evidence, and runs the program on the probes that would
/// refute the survivors or tell them apart. Returns nothing rather than guess.
std::vector<Diagnosis> diagnose(const Problem& problem, const Evidence& evidence,
                                Examiner& examiner, Runner::Mode mode);

}  // namespace gridwalk
