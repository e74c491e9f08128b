#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string_view>
#include <vector>

#include "os/process.hpp"
#include "run/limited_run.hpp"
#include "run/pace.hpp"
#include "run/program.hpp"
#include "run/tracing.hpp"
#include "run/warm_host.hpp"
#include "run/workplace.hpp"

namespace gridwalk {

struct RunnerOptions {
  Judge judge = Judge::boj;
  int jobs = 1;
  /// How long the literal rules take on an input. Without it, no program gets overtime.
  std::function<double(std::string_view input)> reference_seconds;
};

/// Runs a real program, each job in a scratch folder of its own.
///
/// It starts the program the usual way until a run shows that another is needed: without one of the
/// judge's restrictions, or on PyPy. From then on it keeps to that one, and advice() says so.
class ProgramRunner final : public Runner {
 public:
  ProgramRunner(os::Supervisor& supervisor, const Program& program, RunnerOptions options);

  Execution run(std::string_view input, Mode mode, int job) override;
  Limits limits() const override { return program_.usual.limits; }
  double seconds_spent() const override { return clock_.now(); }
  bool has_sanitizer() const override { return !program_.sanitized_command.empty(); }
  void distrust_quick_runs() override { ++warm_letdowns_; }
  void hurry(bool hurried) override { pace_.hurry(hurried); }
  void expect_tracing() override { tracing_.build_ahead(); }
  bool can_trace_arrays() override { return tracing_.follows_arrays(); }
  std::vector<ArrayLog> trace_arrays(const std::vector<std::string>& inputs,
                                     double seconds) override {
    return tracing_.trace_arrays(inputs, seconds);
  }
  std::optional<int> spinning_line(std::string_view input) override {
    return tracing_.spinning_line(input);
  }
  std::vector<Advice> advice() const override;

 private:
  struct Job {
    Job(os::Supervisor& supervisor, const Program& program, RunClock& clock)
        : place(supervisor, program, clock) {}
    Workplace place;
    std::optional<WarmHost> host;
    const Start* hosted = nullptr;
  };
  struct Task {
    Job& job;
    std::string_view input;
    Mode mode;
  };

  static os::Launch prepare(const Task& task, const Start& start);
  std::optional<Execution> run_warm(const Task& task, const Start& start);
  Execution run_once(const Task& task, const Start& start, const Overtime& overtime = {});
  Execution run_ordinary(const Task& task);
  Execution run_briefly(const Task& task);
  Execution run_with_leniency(const Task& task, const Leniency& lenient);
  Execution run_untimed(const Task& task);
  Execution run_with_pypy(const Task& task, const Start& pypy);
  Execution run_with_patience(const Task& task);
  void keep_to(const Start& start, std::optional<Advice> reason);

  os::Supervisor& supervisor_;
  const Program& program_;
  RunnerOptions options_;
  RunClock clock_;
  Tracing tracing_;
  Pace pace_;
  std::vector<std::unique_ptr<Job>> jobs_;
  std::atomic<const Start*> start_;
  std::atomic<int> warm_letdowns_ = 0;
  std::atomic<bool> usual_was_too_slow_ = false;
  std::atomic<bool> timing_undecided_ = false;
  mutable std::mutex advising_;
  std::optional<Advice> reason_for_start_;
};

}  // namespace gridwalk
