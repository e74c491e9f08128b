#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "os/process.hpp"
#include "run/limited_run.hpp"
#include "run/program.hpp"
#include "run/run_clock.hpp"

namespace gridwalk {

/// Where a program runs: an empty folder, with the test case in a file beside it.
class Workplace {
 public:
  /// Seen from the program, in place of /dev/stdin and /dev/stdout where the system has none.
  static constexpr std::string_view kCase = "../case";
  static constexpr std::string_view kPrinted = "../printed";

  Workplace(os::Supervisor& supervisor, const Program& program, RunClock& clock)
      : supervisor_(supervisor), program_(program), clock_(clock), folder_(supervisor) {}

  /// A file that the program's folder does not show.
  std::filesystem::path file(std::string_view name) const { return folder_.path() / name; }

  /// Clears away what the last run left and lays out `input`. Returns how to start `command` here.
  os::Launch prepare(const CommandLine& command, std::string_view input) const;
  Execution run(const os::Launch& launch, Limits limits, const Overtime& overtime = {}) const;

 private:
  os::Supervisor& supervisor_;
  const Program& program_;
  RunClock& clock_;
  os::ScratchFolder folder_;
};

}  // namespace gridwalk
