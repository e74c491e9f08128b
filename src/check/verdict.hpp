#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/runner.hpp"

namespace gridwalk {

enum class Verdict : std::uint8_t {
  accepted,
  wrong,
  time_limit,
  memory_limit,
  output_limit,
  crash,
  compile_error
};

/// "AC", "WA" and so on.
std::string_view code_of(Verdict verdict);
Text name_of(Verdict verdict);

/// How many tokens two outputs share before they differ; nothing if they never do.
std::optional<std::size_t> first_difference(std::string_view expected, std::string_view actual);
inline bool same_tokens(std::string_view a, std::string_view b) { return !first_difference(a, b); }

using Lines = std::vector<std::string_view>;
/// The lines that are not blank.
Lines answer_lines(std::string_view text);
/// Whether it is like the "#3" that SWEA puts before an answer.
bool is_case_label(std::string_view word);

/// Whether each line has the same tokens. Blank lines at the end do not count.
bool same_lines(std::string_view a, std::string_view b);

/// One input, and what the program made of it.
struct Trial {
  std::string name;
  std::string input;
  std::string expected;
  Execution execution;
  Verdict verdict = Verdict::accepted;
  bool on_wrong_lines = false;  ///< Although its tokens are right.
  bool output_cut = false;      ///< It printed more than `execution.output` has kept.
  /// What is left of the output, if some of it was set aside as debug prints.
  std::optional<std::string> sifted;
  bool unclear = false;  ///< Its answers could not be told from those prints, so it proves nothing.

  /// The part of the output that the verdict is about.
  const std::string& answers() const { return sifted ? *sifted : execution.output; }
  bool finished() const { return execution.end == Execution::End::finished; }
  bool failed() const { return verdict != Verdict::accepted && !execution.set_aside && !unclear; }
  /// It was stopped for its time, its memory or its output.
  bool hit_limit() const { return !finished() && execution.end != Execution::End::crashed; }
};

/// Unlike a limit, such a failure may be a wrong rule's, and is cheap to run again.
inline bool is_diagnosable(const Trial& trial) { return trial.failed() && !trial.hit_limit(); }

Verdict judge(const Execution& execution, std::string_view expected);

}  // namespace gridwalk
