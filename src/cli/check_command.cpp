#include <algorithm>
#include <array>
#include <cmath>
#include <thread>

#include "cli/check_output.hpp"
#include "cli/commands.hpp"
#include "cli/own_cases.hpp"
#include "core/failure.hpp"
#include "os/signals.hpp"
#include "problem/catalog.hpp"
#include "run/build.hpp"
#include "run/program_runner.hpp"
#include "term/status_line.hpp"
#include "term/watch.hpp"
#include "text/strings.hpp"

namespace gridwalk::cli {
namespace {

constexpr const char* kLastCounterexample = "last-counterexample";

Allowance allowance_for(const Facts& facts, SourceLanguage language, const Options& options) {
  Allowance allowance = allowance_for(facts.judge, facts.stated, language);
  if (options.no_allowance) allowance = {facts.stated.base, facts.stated.base.seconds};
  if (const std::optional<double> seconds = options.time_limit)
    allowance = {{*seconds, allowance.limits.megabytes}, *seconds};
  if (options.memory_limit) allowance.limits.megabytes = *options.memory_limit;
  return allowance;
}

/// Fewer where each case may cost the start of a runtime.
int usual_random_cases(const std::string& source) {
  if (source.empty()) return 200;
  const SourceLanguage language = language_of(source);
  if (language == SourceLanguage::c || language == SourceLanguage::cpp) return 1000;
  return 400;
}

std::array<Sample, 2> samples_of(const Problem& problem) {
  const auto [example, other] = contrasting_inputs(problem);
  return {{{example, problem.solve(example)}, {other, problem.solve(other)}}};
}

Status status_of(const Progress& progress, const Console& console) {
  const std::array<Text, 6> stages{{{"building", "빌드 중"},
                                    {"testing", "채점 중"},
                                    {"looking for the mistake", "실수를 찾는 중"},
                                    {"shrinking the counterexample", "반례를 줄이는 중"},
                                    {"running with sanitizers", "새니타이저로 실행 중"},
                                    {"following its boards", "배열을 따라가는 중"}}};
  Status status{console.say(stages[static_cast<int>(progress.stage.load())])};
  if (const int total = progress.total; progress.stage == Progress::Stage::testing && total > 0) {
    status.activity += fmt::format(" {}/{}", progress.done.load(), total);
    status.fraction = static_cast<double>(progress.done) / total;
  }
  return status;
}

class CheckSession {
 public:
  CheckSession(const Options& options, const Console& console)
      : options_(options),
        console_(console),
        problem_(find_problem(options.problem)),
        own_(read_own_cases(problem_, options, console)) {}

  /// Checks a source, or the command if `source` is empty. Returns whether it was accepted.
  bool check_and_report(const std::string& source) {
    CheckResult result = examine(source);
    os::throw_if_interrupted();
    for (const auto& part : {result.program.advice, own_.advice, advice_on(result)}) {
      result.advice.insert(result.advice.end(), part.begin(), part.end());
    }
    deliver(result, options_, console_, options_.sources.size() > 1);
    if (options_.watch) sum_up(source, result);
    return result.finding.verdict == Verdict::accepted;
  }

 private:
  struct LastCounterexample {
    std::string input;
    bool passes = false;  ///< In the latest check.
    bool told = false;    ///< That it passes.
  };

  /// The last lines before the wait for a save, which are all that a small window still shows.
  void sum_up(const std::string& source, const CheckResult& result) {
    if (console_.is_terminal() && !options_.json && options_.sources.size() == 1)
      repeat_verdict(result, console_);
    const auto last = last_counterexample_.find(source);
    if (last != last_counterexample_.end() && last->second.passes &&
        !std::exchange(last->second.told, true)) {
      console_.remark(console_.say(
          result.finding.verdict == Verdict::accepted
              ? Text{"The last counterexample now passes.", "직전 반례는 이제 통과합니다."}
              : Text{"The last counterexample now passes; this one is new.",
                     "직전 반례는 이제 통과합니다. 이번 것은 새 반례입니다."}));
    }
    if (result.finding.counterexample)
      last_counterexample_[source] = {result.finding.counterexample->input};
  }

  /// An earlier failure may have kept the check from a case, so this runs it to be sure.
  bool passes(const std::string& input, const Finding& finding, Runner& runner) const {
    if (finding.verdict == Verdict::accepted) return true;
    if (finding.first_failing_case == kLastCounterexample) return false;
    if (finding.counterexample && finding.counterexample->input == input) return false;
    return judge(runner.run(input, Runner::Mode::load, 0), problem_.solve(input)) ==
           Verdict::accepted;
  }

  CheckResult examine(const std::string& source) {
    // A command gets the base limits, as C does.
    const SourceLanguage language = source.empty() ? SourceLanguage::c : language_of(source);
    const Facts& facts = problem_.facts();
    const Allowance allowance = allowance_for(facts, language, options_);
    Progress progress;
    const StatusLine status([&] { return status_of(progress, console_); },
                            std::chrono::milliseconds(200));
    const os::ScratchFolder folder(supervisor_);
    const Program program =
        source.empty()
            ? command_program(options_.command, allowance.limits)
            : build_program(supervisor_, folder.path(),
                            {source, language, facts.judge, allowance, samples_of(problem_),
                             options_.tools, !options_.cold, !options_.no_sanitizer});
    CheckResult result{.problem = &problem_,
                       .label = source.empty() ? program.name : source,
                       .limits = program.usual.limits,
                       .seed = options_.seed};
    result.program = static_cast<const Submission&>(program);
    if (result.program.compile_error) {
      result.finding.verdict = Verdict::compile_error;
      return result;
    }

    CheckPlan plan{.seed = options_.seed,
                   .jobs = options_.jobs.value_or(std::clamp<int>(
                       static_cast<int>(std::thread::hardware_concurrency()), 1, 64)),
                   .random_cases = options_.random.value_or(usual_random_cases(source)),
                   .own_cases = own_.cases,
                   .own_cases_only = !options_.input.empty(),
                   .investigate = !options_.no_shrink};
    if (!options_.random) plan.time_for_random_cases = std::chrono::seconds(90);
    const auto last = last_counterexample_.find(source);
    if (last != last_counterexample_.end()) {
      plan.own_cases.insert(plan.own_cases.begin(),
                            literal_case(kLastCounterexample, last->second.input));
    }
    ProgramRunner runner(supervisor_, program,
                         {facts.judge, plan.jobs, [this](std::string_view input) {
                            return reference_seconds(problem_, input);
                          }});
    result.finding = check(problem_, runner, plan, progress);
    if (last != last_counterexample_.end())
      last->second.passes = passes(last->second.input, result.finding, runner);
    return result;
  }

  const Options& options_;
  const Console& console_;
  const Problem& problem_;
  OwnCases own_;
  os::Supervisor supervisor_;  ///< After own_, so that Ctrl-C still ends a wait for typed input.
  std::map<std::string, LastCounterexample> last_counterexample_;
};

void validate_request(const Options& options) {
  if (options.sources.empty() == options.command.empty()) {
    throw UsageError("give either source files or `-- COMMAND`; see `gridwalk check --help`");
  }
  if (!options.report.empty() && options.sources.size() > 1)
    throw UsageError("--report takes one program at a time");
  const std::string ending = lower_case(std::filesystem::path(options.report).extension().native());
  if (!options.report.empty() && ending != ".html" && ending != ".htm") {
    throw UsageError(
        fmt::format("--report: found '{}', expected a name that ends in .html", options.report));
  }
  if (std::isnan(options.time_limit.value_or(0)))
    throw UsageError("--time-limit: found nan, expected a number of seconds");
  if (options.watch && options.sources.empty())
    throw UsageError("--watch needs a source file to watch");
  for (const std::string& source : options.sources) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(source, error)) {
      throw UsageError(
          fmt::format("cannot open {}: {}", source, error ? error.message() : "not a file"));
    }
    language_of(source);
  }
}

}  // namespace

ExitCode check_command(const Options& options, Console& console) {
  find_problem(options.problem);
  validate_request(options);
  CheckSession session(options, console);
  if (options.watch)
    watch(options.sources, console,
          [&](const std::string& source) { session.check_and_report(source); });
  if (options.sources.empty()) return session.check_and_report("") ? kDone : kRejected;

  ExitCode worst = kDone;
  for (const std::string& source : options.sources) {
    try {
      if (!session.check_and_report(source)) worst = std::max(worst, kRejected);
    } catch (const Failure& failure) {
      // One language's missing compiler need not keep the other sources from their verdicts.
      console.error(failure.what());
      worst = kFailed;
    }
  }
  return worst;
}

}  // namespace gridwalk::cli
