#pragma once

#include <array>

#include "run/build.hpp"
#include "run/program_runner.hpp"

namespace gridwalk {

/// Runs a program on a request's two samples, to learn whether it gets its input and gives its
/// answer. There are two because the learner's own file may well hold the example.
class FileProbe {
 public:
  FileProbe(os::Supervisor& supervisor, Program program, const BuildRequest& request);

  bool is_right() const;
  /// Whether its output, right or wrong, is decided by standard input.
  bool follows_input();
  /// Whether it ends otherwise than `other`, and not by chance.
  bool differs_from(const FileProbe& other);

 private:
  Execution run(int sample);
  bool repeats_itself(int times);

  const BuildRequest& request_;
  Program program_;
  ProgramRunner runner_;
  std::array<Execution, 2> first_;
};

}  // namespace gridwalk
