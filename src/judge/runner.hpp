// What the checker knows of a learner's program: something that turns an input into an Execution.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/system.hpp"
#include "judge/advice.hpp"
#include "judge/array_log.hpp"
#include "judge/limits.hpp"

namespace gridwalk {

inline constexpr std::size_t kMostOutput = std::size_t{8} << 20;
inline constexpr std::string_view kErrorsLeftOut = "\n...\n";
/// The limit of a brief run. On Windows a JVM may take the shorter time just to start.
inline constexpr double kBriefSeconds = kOnWindows ? 1.5 : 0.4;

struct Execution {
  enum class End : std::uint8_t { finished, crashed, out_of_time, out_of_memory, flooded };

  End end = End::finished;
  int exit_code = 0;
  int signal = 0;
  std::string signal_name;
  bool idle = false;       ///< It ran out of time by waiting, not by working.
  bool overtime = false;   ///< It was let run past its limit, being slower here than on the judge.
  bool set_aside = false;  ///< It ran out of a short time, which says nothing against it.
  bool warm = false;       ///< It shared a runtime with other cases, so a failure needs confirming.
  double seconds = 0;
  std::int64_t kilobytes = 0;
  std::string output;
  std::string errors;       ///< Its standard error. Of a long one, the start and the end.
  bool errors_cut = false;  ///< kErrorsLeftOut stands between them.
  std::optional<int> line;  ///< The line of the learner's source at which it crashed.
};

class Runner {
 public:
  enum class Mode : std::uint8_t {
    quick,      ///< May use a runtime that is already loaded.
    ordinary,   ///< A process of its own.
    load,       ///< The same, by the interpreter that the judge would time.
    untimed,    ///< The same, where only the answer matters.
    again,      ///< The same, after it has run out of time, by the fastest interpreter.
    brief,      ///< The same, with only kBriefSeconds.
    glance,     ///< Like quick, but a process of its own has only that time.
    sanitized,  ///< The build that stops at an access out of range.
  };

  Runner() = default;
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  virtual ~Runner() = default;

  /// Runs one input. Calls with different `job` numbers may overlap.
  virtual Execution run(std::string_view input, Mode mode, int job) = 0;
  virtual Limits limits() const = 0;
  /// How long its runs so far would have taken on an idle machine. A deadline in these seconds
  /// lets a busy machine explain as much.
  virtual double seconds_spent() const { return 0; }
  virtual bool has_sanitizer() const { return false; }
  /// Tells that a quick run failed where an ordinary one passed.
  virtual void distrust_quick_runs() {}
  /// In a hurry, a brief, glance or sanitized run is given up once it has taken much longer than
  /// any that ended. It then counts as out of time.
  virtual void hurry(bool) {}
  /// Tells that it may soon be traced, so that the tracer can be built meanwhile.
  virtual void expect_tracing() {}
  virtual bool can_trace_arrays() { return false; }
  /// Runs each input under a tracer, for about that long in all. Empty if that fails.
  virtual std::vector<ArrayLog> trace_arrays(const std::vector<std::string>&, double /*seconds*/) {
    return {};
  }
  /// For an input on which it does not end: a line of the loop that it never leaves.
  virtual std::optional<int> spinning_line(std::string_view) { return std::nullopt; }
  /// What the runs so far have shown that is no verdict.
  virtual std::vector<Advice> advice() const { return {}; }
};

}  // namespace gridwalk
