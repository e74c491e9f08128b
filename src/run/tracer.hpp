#pragma once

#include <string>
#include <vector>

#include "core/command_line.hpp"

namespace gridwalk {

/// A build of a program that tells what it does.
///
/// It writes the log of trace_log.hpp to the file that GRIDWALK_LOG names. If GRIDWALK_FOLLOW is
/// "arrays", it logs their changes. If it is "places", it logs its visits every 20 ms.
struct Tracer {
  CommandLine command;  ///< Empty if the program cannot be traced.
  std::vector<std::string> environment;
  bool follows_arrays = true;
  /// It also takes the file behind standard input and then pairs of an input and its log, and runs
  /// them all.
  bool takes_batches = false;
  /// Its behaviour may be undefined, and then differ from that of the build that is judged.
  bool may_differ = false;
  double seconds_to_start = 0;
};

}  // namespace gridwalk
