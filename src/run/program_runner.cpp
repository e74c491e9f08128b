#include "run/program_runner.hpp"

#include <algorithm>

#include "os/file.hpp"
#include "run/limited_run.hpp"
#include "text/strings.hpp"

namespace gridwalk {

namespace fs = std::filesystem;

namespace {

using End = Execution::End;

constexpr int kMostWarmLetdowns = 3;
constexpr double kHostSeconds = 600;

/// It counts what is only reserved, which for the threads of a JVM or of Node is over a gigabyte.
std::int64_t memory_ceiling(Limits limits) { return 2 * limits.megabytes + 3072; }

bool tells_of_exhausted_memory(std::string_view errors) {
  return contains_any(errors,
                      {"OutOfMemoryError", "MemoryError", "std::bad_alloc", "heap out of memory"});
}

/// The innermost line of the learner's own file in a stack trace.
std::optional<int> crash_line(std::string_view errors, const std::string& name) {
  const auto number_after = [&](std::size_t at, const std::string& prefix) -> std::optional<int> {
    if (at == std::string_view::npos) return std::nullopt;
    const std::string_view rest = errors.substr(at + prefix.size());
    return to_number<int>(rest.substr(0, rest.find_first_not_of("0123456789")));
  };
  // Python lists the innermost call last; the others list it first.
  const std::string python = name + "\", line ";
  if (const std::optional<int> line = number_after(errors.rfind(python), python)) return line;
  for (std::size_t at = errors.find(name + ":"); at != std::string_view::npos;
       at = errors.find(name + ":", at + 1)) {
    if (const std::optional<int> line = number_after(at, name + ":")) return line;
  }
  return std::nullopt;
}

}  // namespace

ProgramRunner::ProgramRunner(os::Supervisor& supervisor, const Program& program, Limits limits,
                             int jobs)
    : supervisor_(supervisor), program_(program), limits_(limits) {
  for (int job = 0; job < jobs; ++job) {
    const fs::path& folder = jobs_.emplace_back(std::make_unique<Job>(supervisor))->folder.path();
    os::make_folders(folder / "work");
    // For a command, whose source we cannot point at the case.
    fs::create_symlink("../input", folder / "work/input.txt");
  }
}

os::Launch ProgramRunner::prepare(const Job& job, std::string_view input) const {
  const fs::path work = job.folder.path() / "work";
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator(work, missing)) {
    if (!entry.is_symlink() || entry.path().filename() != "input.txt")
      os::remove_tree(entry.path());
  }
  if (missing) os::make_folders(work);
  os::refill_file(job.folder.path() / "input", input);
  return {.folder = work,
          .input = job.folder.path() / "input",
          .environment = program_.environment,
          .ceilings = {.megabytes = memory_ceiling(limits_)}};
}

Execution ProgramRunner::run(std::string_view input, Mode mode, int job_number) {
  Job& job = *jobs_[job_number];
  os::Launch launch = prepare(job, input);
  if (mode != Mode::quick || program_.warm_host.empty() || warm_letdowns_ >= kMostWarmLetdowns) {
    return run_ordinary(launch, mode);
  }

  launch.command = program_.warm_host;
  launch.ceilings.seconds = kHostSeconds;
  if (!job.host) job.host.emplace(supervisor_, launch, limits_);
  if (std::optional<std::string> output = job.host->run_case()) {
    return {.warm = true, .output = std::move(*output)};
  }
  if (!job.host->is_alive()) job.host.reset();
  Execution execution = run_ordinary(prepare(job, input), mode);
  if (execution.end == End::finished) distrust_quick_runs();
  return execution;
}

Execution ProgramRunner::run_ordinary(os::Launch launch, Mode mode) const {
  if (mode == Mode::sanitized) {
    launch.ceilings.megabytes.reset();  // A sanitizer reserves terabytes.
    return run_command(std::move(launch), program_.sanitized_command,
                       {limits_.seconds * 2, limits_.megabytes * 4 + 512});
  }
  Limits limits = limits_;
  if (mode == Mode::brief) limits.seconds = std::min(limits.seconds, 0.4);
  if (program_.timing_command.empty())
    return run_command(std::move(launch), program_.command, limits);

  // PyPy has the last word on time, and the learner's usual Python on everything else.
  const bool pypy_first = mode == Mode::load || mode == Mode::brief;
  Execution usual;
  if (!pypy_first) usual = run_command(launch, program_.command, limits);
  if (!pypy_first && (usual.end != End::out_of_time || usual.idle)) return usual;
  Execution timed = run_command(launch, program_.timing_command, limits);
  if (timed.end == End::finished || timed.end == End::out_of_time) return timed;
  return pypy_first ? run_command(launch, program_.command, limits) : usual;
}

Execution ProgramRunner::run_command(os::Launch launch, const CommandLine& command,
                                     Limits limits) const {
  launch.command = command;
  launch.ceilings.seconds = limits.seconds + 2;
  Execution execution = run_limited(supervisor_, launch, limits);
  execution.errors = under_own_name(execution.errors, program_);
  if (execution.end == End::crashed) {
    execution.line = crash_line(execution.errors, program_.name);
    if (tells_of_exhausted_memory(execution.errors)) execution.end = End::out_of_memory;
  }
  return execution;
}

}  // namespace gridwalk
