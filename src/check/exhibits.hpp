#pragma once

#include <optional>
#include <span>
#include <vector>

#include "check/examiner.hpp"
#include "check/witness_inputs.hpp"
#include "follow/follow.hpp"

namespace gridwalk {

/// Runs of a program, each with the right boards and with those that it printed and kept.
class Exhibits {
 public:
  explicit Exhibits(Runner& runner) : runner_(runner) {}

  /// Traces the program on each, for that long in all. `trials` are its untraced runs on them.
  void add(std::vector<BoardedInput> inputs, std::vector<Trial> trials, double seconds);

  std::size_t size() const { return trials_.size(); }
  const Trial& trial(std::size_t index) const { return trials_[index]; }
  /// Whether several runs that end were too long to be traced to their end.
  bool outruns_tracer() const;
  /// What they all show about one of them.
  std::optional<Follower> follow_on(std::size_t index);

 private:
  Runner& runner_;
  std::vector<Trial> trials_;
  std::vector<std::vector<Board>> boards_;
  std::vector<Witness> on_output_;
  std::vector<Witness> on_errors_;
  std::vector<Witness> traced_;
};

}  // namespace gridwalk
