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

  /// The program's output for what the input file now holds. In a hurry it waits a second at most.
  std::optional<std::string> run_case(bool hurried);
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
