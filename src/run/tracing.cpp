#include "run/tracing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>

#include "core/parallel.hpp"
#include "core/stopwatch.hpp"
#include "core/system.hpp"
#include "run/trace_log.hpp"
#include "run/workplace.hpp"

namespace gridwalk {
namespace {

constexpr double kSecondsToTrace = 0.8;
/// Once kSecondsOfPatience are spent, the other inputs get only kSecondsInHaste each.
constexpr double kSecondsOfPatience = 1.2;
constexpr double kSecondsInHaste = 0.15;
constexpr double kSecondsToSpin = 0.5;
constexpr double kSecondsToLoad = kOnWindows ? 2 : 0;  ///< A process is slow to start there.
constexpr std::int64_t kTracedMegabytes = 1024;
/// A JVM's compilers keep a second processor busy.
constexpr int kMostBatches = 2;

class TracedRun {
 public:
  TracedRun(os::Supervisor& supervisor, const Program& program, RunClock& clock,
            std::string_view input)
      : place_(supervisor, program, clock), input_(input) {}

  std::string file(const std::string& name) const { return place_.file(name).string(); }

  Execution trace(const Tracer& tracer, const std::string& subject, double seconds,
                  const CommandLine& arguments = {}) const {
    const CommandLine settings{"GRIDWALK_LOG=" + file("log"), "GRIDWALK_FOLLOW=" + subject};
    const bool output_matters = tracer.may_differ && subject == "arrays";
    return run(tracer.command + arguments, tracer.seconds_to_start + seconds,
               tracer.environment + settings, !output_matters);
  }

  Execution run(const CommandLine& command, double seconds,
                const std::vector<std::string>& settings = {}, bool muted = false) const {
    seconds += kSecondsToLoad;
    os::Launch launch = place_.prepare(command, input_);
    launch.environment = launch.environment + settings;
    launch.ceilings = {.seconds = seconds + 2, .megabytes = 4 * kTracedMegabytes};
    launch.muted = muted;
    return place_.run(launch, {seconds, kTracedMegabytes});
  }

  std::string log(const std::string& name = "log") const {
    return std::filesystem::exists(file(name)) ? os::read_file(file(name)) : "";
  }

 private:
  Workplace place_;
  std::string_view input_;
};

}  // namespace

const Tracer& Tracing::tracer() {
  const std::lock_guard lock(building_);
  if (!tracer_) {
    tracer_.emplace();  // It stays empty if the build throws.
    if (program_.build_tracer) tracer_ = program_.build_tracer();
  }
  return *tracer_;
}

void Tracing::build_ahead() {
  if (jobs_ > 1 && !ahead_.valid()) ahead_ = std::async(std::launch::async, [this] { tracer(); });
}

bool Tracing::follows_arrays() try {
  const Stopwatch stopwatch;
  const Tracer& built = tracer();
  clock_.note_run(clock_.now(), stopwatch.seconds());
  return !built.command.empty() && built.follows_arrays;
} catch (const std::exception&) {
  return false;
}

std::vector<ArrayLog> Tracing::trace_arrays(std::span<const std::string> inputs,
                                            double seconds) try {
  if (inputs.empty() || seconds <= 0 || !follows_arrays()) return {};
  std::vector<ArrayLog> logs(inputs.size());
  const int jobs = std::min(jobs_, static_cast<int>(inputs.size()));
  if (tracer().takes_batches) {
    const int batches = std::min(jobs, kMostBatches);
    in_parallel(batches, batches, [&](int batch, int) {
      const std::size_t first = inputs.size() * batch / batches;
      const std::size_t count = inputs.size() * (batch + 1) / batches - first;
      trace_batch(inputs.subspan(first, count), std::span(logs).subspan(first, count),
                  std::min(seconds, 2 * kSecondsOfPatience));
      return true;
    });
  } else {
    const double start = clock_.now();
    in_parallel(static_cast<int>(inputs.size()), jobs, [&](int index, int) {
      const double spent = clock_.now() - start;
      if (spent >= seconds) return false;
      const double share = spent < kSecondsOfPatience ? kSecondsToTrace : kSecondsInHaste;
      logs[index] = trace_alone(inputs[index], std::min(share, seconds - spent));
      return true;
    });
  }
  const auto tells_something = [](const ArrayLog& log) {
    return log.finished || !log.changes.empty();
  };
  if (std::none_of(logs.begin(), logs.end(), tells_something)) return {};
  return logs;
} catch (const std::exception&) {
  return {};
}

ArrayLog Tracing::trace_alone(std::string_view input, double seconds) {
  const TracedRun place(supervisor_, program_, clock_, input);
  const Execution traced = place.trace(tracer(), "arrays", seconds);
  ArrayLog log = read_array_log(place.log());
  log.finished = log.finished && traced.end == Execution::End::finished;
  if (!log.finished || !tracer().may_differ) return log;

  // The story of another run than the judged one would be a false explanation.
  const Execution judged = place.run(program_.usual.command, kSecondsToTrace);
  return judged.end == traced.end && judged.output == traced.output ? std::move(log) : ArrayLog();
}

void Tracing::trace_batch(std::span<const std::string> inputs, std::span<ArrayLog> logs,
                          double seconds) {
  const TracedRun place(supervisor_, program_, clock_, "");
  CommandLine files{place.file("case")};
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    files.push_back(place.file(fmt::format("{}.in", index)));
    os::write_file(files.back(), inputs[index]);
    files.push_back(place.file(fmt::format("{}.log", index)));
  }
  place.trace(tracer(), "arrays", seconds, files);
  for (std::size_t index = 0; index < inputs.size(); ++index)
    logs[index] = read_array_log(place.log(fmt::format("{}.log", index)));
}

std::optional<int> Tracing::spinning_line(std::string_view input) try {
  if (tracer().command.empty()) return std::nullopt;
  const TracedRun place(supervisor_, program_, clock_, input);
  const Execution run = place.trace(tracer(), "places", kSecondsToSpin);
  // A loop that runs wild may crash this build and not the judged one.
  if (run.end == Execution::End::finished ||
      (run.end == Execution::End::crashed && !tracer().may_differ))
    return std::nullopt;
  return read_spinning_line(place.log());
} catch (const std::exception&) {
  return std::nullopt;
}

}  // namespace gridwalk
