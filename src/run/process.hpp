// Starting and ending processes. With supervisor.cpp and process_table.cpp, this holds the system
// calls that a port to Windows would replace.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/system.hpp"
#include "judge/runner.hpp"
#include "run/supervisor.hpp"

namespace gridwalk {

/// A program's path and its arguments. No shell is ever involved.
using CommandLine = std::vector<std::string>;

inline CommandLine operator+(CommandLine start, const CommandLine& more) {
  start.insert(start.end(), more.begin(), more.end());
  return start;
}

struct Launch {
  CommandLine command;
  std::filesystem::path folder;
  /// A real file, so that it can be opened again as /dev/stdin, or left unread.
  std::filesystem::path input = "/dev/null";
  std::vector<std::string> settings;  ///< NAME=VALUE, on top of gridwalk's own environment.
};

struct Pipe {
  Descriptor read_end;
  Descriptor write_end;
};
Pipe make_pipe();

/// The absolute path that `name` stands for on PATH, or an empty string.
std::string find_program(const std::string& name);

/// A running process with a process group of its own, which the destructor ends.
class Child {
 public:
  /// `descriptors` become its descriptors 1, 2 and so on. Throws Failure if it cannot start.
  Child(Supervisor& supervisor, const Launch& launch, const std::vector<int>& descriptors);
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  pid_t id() const { return id_; }
  bool has_exited() const;
  /// Kills what is left of the group, and fills in how the leader ended and what it used.
  void finish(Execution& execution);

 private:
  Supervisor& supervisor_;
  pid_t id_ = 0;
};

/// Runs a command to its end or to one of its limits.
Execution run_process(Supervisor& supervisor, const Launch& launch, Limits limits);

}  // namespace gridwalk
