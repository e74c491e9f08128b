#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "judge/limits.hpp"
#include "os/process.hpp"

namespace gridwalk {

/// A runtime that stays loaded and runs one case for each request.
///
/// The host's last four arguments are the input and output files and two descriptors. For each byte
/// on the first it runs the program, then writes '1' to the second if that ended cleanly, or else
/// '0'. It judges nothing: whatever is not a clean and cheap run is left to an ordinary process.
class WarmHost {
 public:
  WarmHost(os::Supervisor& supervisor, os::Launch launch, Limits limits);

  struct Result {
    std::optional<std::string> output;  ///< Only of a clean and cheap run.
    double seconds = 0;                 ///< CPU time, to a few hundredths.
    bool overran = false;               ///< It used up `most_seconds`.
  };
  /// Runs the program on what the input file now holds. For a glance it waits a second at most.
  Result run_case(bool is_glance, std::optional<double> most_seconds);
  /// Whether the next case will also pay for loading the runtime.
  bool is_new() const { return !started_; }
  /// False once it has died or overrun, after which it must be replaced.
  bool is_alive() const { return alive_; }

 private:
  std::filesystem::path output_;
  Limits limits_;
  std::optional<os::Child> child_;
  bool alive_ = true;
  bool started_ = false;
};

}  // namespace gridwalk
