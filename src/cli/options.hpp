#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "grade/grading.hpp"

namespace gridwalk::cli {

enum ExitCode : int { kDone = 0, kRejected = 1, kUnusable = 2, kFailed = 3 };

/// The command line, parsed. Each command reads the members that it declares in arguments.cpp.
struct Options : Grading {
  std::string problem;
  std::string file = "-";
  std::string language;
  bool example = false;
  bool json = false;
  bool markdown = false;
  std::string judge;
  bool approach = false;

  std::string family;
  bool list_families = false;

  std::string output;
  bool force = false;

  std::vector<std::string> sources;
  std::vector<std::string> command;  ///< What follows "--".
  std::string cases;
  std::string input;
  std::string save;
  std::string report;
  std::string summary;
  std::optional<int> jobs;
  bool fresh = false;
  bool watch = false;
  std::string invoked_as = "gridwalk";  ///< For commands that a report suggests.

  std::optional<std::int64_t> step;
  std::string steps;
  std::optional<std::int64_t> case_number;
  std::string mistake;
  bool boards = false;
};

}  // namespace gridwalk::cli
