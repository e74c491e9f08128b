#pragma once

#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "check/verdict.hpp"
#include "grade/grading.hpp"
#include "run/build.hpp"

namespace gridwalk {

/// What stands in for the rules of a problem outside the catalog: answers in files, a program that
/// is known to be right, and a generator. A fault of theirs is a UsageError that names them. Safe
/// to use from several threads.
class StandIns {
 public:
  StandIns(os::Supervisor& supervisor, const Grading& grading, const OwnCases& own, int jobs);
  ~StandIns();

  bool has_generator() const { return generator_ != nullptr; }
  std::string generate(std::uint64_t seed, int size);
  std::string answer(const std::string& input);
  /// Before a program is blamed: that the answer is no accident of a warm run, or of chance.
  void confirm(const Trial& failure);
  std::array<Sample, 2> samples();

 private:
  class Helper;

  std::array<std::string, 2> sample_inputs();
  std::string ask_right_program(const std::string& input, Runner::Mode mode);
  /// Watching and folders ask for the same again and again.
  std::string remembered(const std::string& question, const std::function<std::string()>& ask);

  const OwnCases& own_;
  std::unique_ptr<Helper> generator_;
  std::unique_ptr<Helper> right_;
  std::mutex remembering_;
  std::map<std::string, std::string> memory_;
  std::size_t bytes_remembered_ = 0;
};

}  // namespace gridwalk
