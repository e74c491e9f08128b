#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace gridwalk::cli {

enum ExitCode : int { kDone = 0, kRejected = 1, kUnusable = 2, kFailed = 3 };

/// The command line, parsed. Each command reads the members that it declares in arguments.cpp.
struct Options {
  std::string problem;
  std::string file = "-";
  std::string language;
  bool example = false;
  bool json = false;
  bool approach = false;

  std::uint64_t seed = 1;
  std::string family;
  bool list_families = false;
  std::optional<int> random;
  std::string output;
  bool force = false;

  std::vector<std::string> sources;
  std::vector<std::string> command;  ///< What follows "--".
  std::string cases;
  std::string input;
  std::string save;
  std::string report;
  std::optional<int> jobs;
  std::optional<double> time_limit;
  std::optional<int> memory_limit;
  std::map<std::string, std::string> tools;
  bool no_allowance = false;
  bool no_sanitizer = false;
  bool no_shrink = false;
  bool cold = false;
  bool watch = false;
  std::string invoked_as = "gridwalk";  ///< For commands that a report suggests.

  std::optional<std::int64_t> step;
  std::string steps;
  std::optional<std::int64_t> case_number;
  std::string mistake;
  bool boards = false;
};

}  // namespace gridwalk::cli
