#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "check/suite.hpp"
#include "core/command_line.hpp"
#include "judge/advice.hpp"

namespace gridwalk {

/// The choices that can change the result of a check.
struct Grading {
  std::uint64_t seed = 1;
  std::optional<int> random;
  std::optional<double> time_limit;
  std::optional<int> memory_limit;
  std::map<std::string, std::string> tools;
  bool no_allowance = false;
  bool no_sanitizer = false;
  bool no_shrink = false;
  bool cold = false;
  // Sources, for a problem outside the catalog:
  std::string against;
  std::string generator;
};

/// The learner's own inputs, as the judge would give them.
struct OwnCases {
  std::vector<TestCase> cases;
  std::map<std::string, std::string> answers;  ///< By input. Only outside the catalog.
  std::vector<Advice> advice;                  ///< About files that are themselves at fault.
  bool in_place_of_suite = false;
};

struct Solution {
  std::string file;                  ///< Empty for a command.
  const Problem* problem = nullptr;  ///< Null outside the catalog.
  CommandLine command;
};

}  // namespace gridwalk
