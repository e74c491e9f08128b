#include "run/program_runner.hpp"

#include <algorithm>
#include <utility>

#include "core/stopwatch.hpp"
#include "judge/objections.hpp"
#include "judge/patience.hpp"
#include "run/messages.hpp"

namespace gridwalk {

namespace {

using End = Execution::End;

constexpr int kMostWarmLetdowns = 3;
constexpr double kHostSeconds = 600;

/// It counts what is only reserved, which for the threads of a JVM or of Node is over a gigabyte.
std::int64_t memory_ceiling(Limits limits) { return 2 * limits.megabytes + 3072; }

bool is_too_slow(const Execution& execution) {
  return execution.end == End::out_of_time && !execution.idle;
}

}  // namespace

ProgramRunner::ProgramRunner(os::Supervisor& supervisor, const Program& program,
                             RunnerOptions options)
    : supervisor_(supervisor),
      program_(program),
      options_(std::move(options)),
      tracing_(supervisor, program, clock_, options_.jobs),
      start_(&program.usual) {
  for (int job = 0; job < options_.jobs; ++job)
    jobs_.push_back(std::make_unique<Job>(supervisor, program, clock_));
}

os::Launch ProgramRunner::prepare(const Task& task, const Start& start) {
  os::Launch launch = task.job.place.prepare(start.command, task.input);
  if (!start.reserves_freely) launch.ceilings.megabytes = memory_ceiling(start.limits);
  if (start.stack_megabytes) launch.ceilings.stack_megabytes = *start.stack_megabytes;
  return launch;
}

Execution ProgramRunner::run(std::string_view input, Mode mode, int job) {
  const Task task{*jobs_[job], input, mode};
  if (mode == Mode::sanitized) {
    const auto [seconds, megabytes] = limits();
    return run_once(task,
                    {program_.sanitized_command, {}, {seconds * 2, megabytes * 4 + 512}, true});
  }
  const Start& start = *start_;
  if ((mode != Mode::quick && mode != Mode::glance) || start.warm_host.empty() ||
      warm_letdowns_ >= kMostWarmLetdowns)
    return run_ordinary(task);

  if (std::optional<Execution> warm = run_warm(task, start)) return std::move(*warm);
  Execution execution = run_ordinary(task);
  if (execution.end == End::finished && &start == start_) distrust_quick_runs();
  return execution;
}

std::optional<Execution> ProgramRunner::run_warm(const Task& task, const Start& start) {
  os::Launch launch = prepare(task, start);
  std::optional<WarmHost>& host = task.job.host;
  if (std::exchange(task.job.hosted, &start) != &start || !host) {
    launch.command = start.warm_host;
    launch.ceilings.seconds = kHostSeconds;
    host.emplace(supervisor_, std::move(launch), start.limits);
  }
  const bool is_glance = task.mode == Mode::glance;
  const Pace::Way way = host->is_new() ? Pace::Way::new_host : Pace::Way::warm;
  const double started = clock_.now();
  const Stopwatch stopwatch;
  WarmHost::Result result =
      host->run_case(is_glance, is_glance ? pace_.patience(way) : std::nullopt);
  clock_.note_run(started, result.seconds + std::min(stopwatch.seconds(), Watchdog::kFirstLook));
  if (!host->is_alive()) host.reset();
  if (result.overran) {
    pace_.note_stall();
    return Execution{.end = End::out_of_time, .warm = true};
  }
  if (!result.output) return std::nullopt;
  pace_.note_end(way, result.seconds);
  return Execution{.warm = true, .output = std::move(*result.output)};
}

Execution ProgramRunner::run_once(const Task& task, const Start& start, const Overtime& overtime) {
  os::Launch launch = prepare(task, start);
  Limits limits = start.limits;
  launch.ceilings.seconds = (overtime ? most_patience(this->limits().seconds) : limits.seconds) + 2;
  const Pace::Way way = task.mode == Mode::sanitized ? Pace::Way::sanitized : Pace::Way::process;
  if (task.mode == Mode::brief) limits.seconds = std::min(limits.seconds, kBriefSeconds);
  if (task.mode == Mode::brief || task.mode == Mode::sanitized)
    limits.seconds = std::min(limits.seconds, pace_.patience(way).value_or(limits.seconds));

  Execution execution = task.job.place.run(launch, limits, overtime);
  if (execution.end == End::out_of_time) pace_.note_stall();
  // A load says nothing about the small inputs that are run in a hurry.
  const bool is_load = task.mode == Mode::load || task.mode == Mode::untimed;
  if (!is_load && (execution.end == End::finished || execution.end == End::crashed))
    pace_.note_end(way, execution.seconds);
  execution.errors = under_name(program_.name, execution.errors, program_);
  if (execution.end == End::crashed) {
    execution.line = crash_line(execution.errors, program_.name);
    if (tells_of_exhausted_memory(execution.errors)) execution.end = End::out_of_memory;
  }
  return execution;
}

Execution ProgramRunner::run_ordinary(const Task& task) {
  if (task.mode == Mode::glance) return run_briefly(task);
  if (program_.lenient) return run_with_leniency(task, *program_.lenient);
  if (task.mode == Mode::untimed) return run_untimed(task);
  if (program_.pypy) return run_with_pypy(task, *program_.pypy);
  return program_.slower_than_judge ? run_with_patience(task) : run_once(task, program_.usual);
}

/// A crash that another way to start may spare it is left to an ordinary run.
Execution ProgramRunner::run_briefly(const Task& task) {
  const Start& start = *start_;
  Execution brief = run_once({task.job, task.input, Mode::brief}, start);
  if (brief.end != End::crashed) return brief;
  const bool may_be_spared =
      &start != &program_.usual || (program_.lenient && program_.lenient->objection(brief));
  return may_be_spared ? run_ordinary({task.job, task.input, Mode::ordinary}) : brief;
}

Execution ProgramRunner::run_with_leniency(const Task& task, const Leniency& lenient) {
  const Start& start = *start_;
  Execution strict = run_once(task, start);
  if (&start == &lenient.start || strict.end != End::crashed) return strict;
  std::optional<Advice> objection = lenient.objection(strict);
  if (!objection) return strict;

  Execution spared = run_once(task, lenient.start);
  const bool got_further =
      spared.end == End::finished ||
      (spared.line && strict.line && spared.line != strict.line && !lenient.objection(spared));
  // A crash that comes and goes by itself is not the restriction's doing.
  if (got_further && run_once(task, start).end == End::crashed)
    keep_to(lenient.start, std::move(objection));
  return spared;
}

/// It gets no overtime, and its slowness leads to no advice.
Execution ProgramRunner::run_untimed(const Task& task) {
  if (program_.pypy) {
    Execution fast = run_once(task, *program_.pypy);
    if (fast.end == End::finished || fast.end == End::out_of_time) return fast;
  }
  return run_once(task, program_.usual);
}

/// PyPy has the last word on time, and the learner's usual Python on everything else.
Execution ProgramRunner::run_with_pypy(const Task& task, const Start& pypy) {
  const bool judge_has_choice = profile_of(options_.judge).python == JudgeProfile::Python::either;
  const bool pypy_first = start_ == &pypy || task.mode == Mode::brief || task.mode == Mode::again ||
                          (task.mode == Mode::load && !judge_has_choice);
  if (!pypy_first) {
    if (Execution usual = run_once(task, program_.usual); !is_too_slow(usual)) return usual;
    usual_was_too_slow_ = true;
  }
  Execution timed = run_once(task, pypy);
  // This PyPy may lack what the judge's has, so its crash proves nothing.
  if (timed.end != End::finished && timed.end != End::out_of_time) return run_with_patience(task);
  if (timed.end == End::finished && usual_was_too_slow_ &&
      (!pypy_first || task.mode == Mode::again)) {
    const Objections advice(profile_of(options_.judge));
    keep_to(pypy,
            judge_has_choice ? std::optional(advice.only_pypy_is_fast_enough()) : std::nullopt);
  }
  return timed;
}

/// One heavy case that is answered rightly past the limit shows all that CPython can show about the
/// time. Later ones get a moment each, or the check would take many minutes.
Execution ProgramRunner::run_with_patience(const Task& task) {
  if (task.mode == Mode::brief || !options_.reference_seconds)
    return run_once(task, program_.usual);
  const double limit = limits().seconds;
  const bool hurried = timing_undecided_;
  Start start = program_.usual;
  if (hurried) start.limits.seconds = std::min(limit, 1.0);

  bool set_aside = false;
  Execution execution = run_once(task, start, [&] {
    const double patience = patience_for(limit, options_.reference_seconds(task.input));
    set_aside = hurried && patience > least_patience(limit);
    return set_aside ? 0 : patience;
  });
  execution.set_aside = set_aside && execution.end == End::out_of_time;
  execution.overtime = execution.seconds > limit && !execution.set_aside;
  if (execution.overtime && execution.end == End::finished) timing_undecided_ = true;
  return execution;
}

void ProgramRunner::keep_to(const Start& start, std::optional<Advice> reason) {
  const std::lock_guard lock(advising_);
  if (start_.exchange(&start) != &start) reason_for_start_ = std::move(reason);
}

std::vector<Advice> ProgramRunner::advice() const {
  const std::lock_guard lock(advising_);
  return reason_for_start_ ? std::vector{*reason_for_start_} : std::vector<Advice>();
}

}  // namespace gridwalk
