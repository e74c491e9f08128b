#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/command_line.hpp"
#include "os/supervisor.hpp"

namespace gridwalk::os {

/// Limits that the system itself enforces, as far as it can.
struct Ceilings {
  std::optional<double> seconds;
  std::optional<std::int64_t> megabytes;  ///< Of writable memory, whether it is touched or not.
  std::int64_t stack_megabytes = 256;
};

struct Launch {
  CommandLine command;
  std::filesystem::path folder;
  /// A real file, so that it can be opened again as /dev/stdin, or left unread. Empty for none.
  std::filesystem::path input;
  std::vector<std::string> environment;  ///< All of it, as NAME=VALUE.
  Ceilings ceilings;
  bool muted = false;  ///< Its output and its errors go nowhere.
};

/// What a process and its descendants have used. The system may know none of it.
struct Usage {
  double seconds = 0;
  std::int64_t kilobytes = 0;
  bool runnable = false;
};

struct Exit {
  int code = 0;
  int signal = 0;  ///< On Windows, the code of the exception that ended it.
  Usage usage;
  /// It overflowed a smaller stack than its ceiling, and gets the whole of that from now on.
  bool lacked_stack = false;
  bool lacked_library = false;  ///< So it never started.
};

/// A running process, which the destructor ends with all that it has started.
class Child {
 public:
  enum class Wiring : std::uint8_t {
    captured,  ///< Its output and its errors go to collect().
    served,    ///< They go nowhere. It reads ask() and answers on the descriptors of channel().
  };

  /// The numbers of the two descriptors of a served child.
  static CommandLine channel();

  /// Throws Failure if it cannot start.
  Child(Supervisor& supervisor, const Launch& launch, Wiring wiring);
  ~Child();

  /// Whether anything may still come from it.
  bool is_connected() const;
  /// Appends what it has written, waiting for that at most so long. Returns whether anything came.
  /// A served child's answers count as output.
  bool collect(std::chrono::milliseconds wait, std::string& output, std::string& errors);
  /// Returns false if it no longer listens.
  bool ask(char request);

  Usage usage() const;
  bool has_exited() const;
  /// Kills what is left of it.
  Exit finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gridwalk::os
