#include <algorithm>
#include <array>
#include <utility>

#include "cli/check_output.hpp"
#include "cli/check_request.hpp"
#include "cli/check_table.hpp"
#include "cli/commands.hpp"
#include "cli/own_cases.hpp"
#include "grade/grader.hpp"
#include "grade/sources.hpp"
#include "problem/catalog.hpp"
#include "report/shell.hpp"
#include "term/status_line.hpp"
#include "term/watch.hpp"
#include "text/errors.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk::cli {
namespace {

constexpr std::chrono::milliseconds kStatusDelay{200};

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

/// Says what it chose, or asks.
const Problem* problem_of(const std::string& file, const Options& options, const Console& console) {
  const Recognition found = recognise_file(file);
  const std::string name = printable_line(file);
  if (found.problem != nullptr) {
    console.remark(
        console.say(Text{"{}: taken for {}, by {}", "{0}: {2}을 보고 {1} 문제로 채점합니다"}.with(
            name, full_name(*found.problem), found.reason)));
    return found.problem;
  }
  if (!found.unknown.empty())
    throw UsageError(Text::verbatim(name + ": ") + not_in_catalog(found.unknown));
  const auto command = [&](const char* problem) {
    return shell_command({options.invoked_as, "check", problem, file});
  };
  throw UsageError(
      Text{"cannot tell which problem {} solves: {}. Name it: {}",
           "{}이 어느 문제의 풀이인지 알 수 없습니다. {}. 문제를 적어 주세요: {}"}
          .with(name, found.reason,
                Text{command("PROBLEM"), replaced(command("PROBLEM"), " PROBLEM ", " 문제번호 ")}));
}

std::vector<Solution> solutions_for(const CheckRequest& request, const Options& options,
                                    const Console& console) {
  if (request.paths.empty()) return {{"", request.problem, options.command}};
  const bool is_given = request.problem != nullptr || request.outside_catalog;
  std::vector<Solution> solutions;
  solutions.reserve(request.paths.size());
  for (const std::string& file : request.paths)
    solutions.push_back({file, is_given ? request.problem : problem_of(file, options, console)});
  return solutions;
}

/// Checks solutions one at a time, each on every core.
class Checking {
 public:
  Checking(const CheckRequest& request, const std::vector<Solution>& solutions,
           const Options& options, const Console& console)
      : options_(options),
        console_(console),
        jobs_(request.jobs),
        among_others_(solutions.size() > 1),
        grader_(options, read_own_cases(solutions, options, console), jobs_) {
    if (!request.outside_catalog) return;
    const Progress building;
    const StatusLine status([&] { return status_of(building, console_); }, kStatusDelay);
    grader_.prepare_stand_ins();
  }

  /// Returns whether it was accepted.
  bool check_and_report(const Solution& solution) {
    const auto last = last_.find(solution.file);
    CheckResult result = grade(solution, last == last_.end() ? nullptr : &last->second);
    if (!options_.json) drop_repeated_note(result.advice);
    deliver(result, options_, console_, among_others_);
    if (options_.watch) sum_up(solution.file, result);
    return result.finding.verdict == Verdict::accepted;
  }

 private:
  struct Watched : LastCounterexample {
    bool told = false;  ///< That it passes.
  };

  CheckResult grade(const Solution& solution, LastCounterexample* last) {
    Progress progress;
    const StatusLine status([&] { return status_of(progress, console_); }, kStatusDelay);
    return grader_.grade(solution, jobs_, progress, last);
  }

  /// It is about the machine, so once is enough.
  void drop_repeated_note(std::vector<Advice>& notes) {
    std::erase_if(notes, [&](const Advice& note) {
      return note.id == "no-sanitizer" && std::exchange(told_of_sanitizer_, true);
    });
  }

  /// The last lines before the wait for a save, which are all that a small window still shows.
  void sum_up(const std::string& source, const CheckResult& result) {
    if (console_.is_terminal() && !options_.json && !among_others_)
      repeat_verdict(result, console_);
    const auto last = last_.find(source);
    if (last != last_.end() && last->second.passes && !std::exchange(last->second.told, true)) {
      console_.remark(console_.say(
          result.finding.verdict == Verdict::accepted
              ? Text{"The last counterexample now passes.", "직전 반례는 이제 통과합니다."}
              : Text{"The last counterexample now passes; this one is new.",
                     "직전 반례는 이제 통과합니다. 이번 것은 새 반례입니다."}));
    }
    if (result.finding.counterexample) last_[source] = {{result.finding.counterexample->input}};
  }

  const Options& options_;
  const Console& console_;
  int jobs_;
  bool among_others_;
  bool told_of_sanitizer_ = false;
  Grader grader_;  ///< Made after the own cases are read, so that Ctrl-C ends a wait for typing.
  std::map<std::string, Watched> last_;
};

}  // namespace

ExitCode check_command(const Options& options, Console& console) {
  const CheckRequest request = request_in(options);
  if (request.as_table) return check_as_table(request, options, console);
  const std::vector<Solution> solutions = solutions_for(request, options, console);
  Checking checking(request, solutions, options, console);
  if (options.watch) {
    watch(request.paths, console, [&](const std::string& file) {
      checking.check_and_report(
          *std::find_if(solutions.begin(), solutions.end(),
                        [&](const Solution& each) { return each.file == file; }));
    });
  }

  ExitCode worst = kDone;
  for (const Solution& solution : solutions) {
    try {
      if (!checking.check_and_report(solution)) worst = std::max(worst, kRejected);
    } catch (const Failure& failure) {
      // One language's missing compiler need not keep the other sources from their verdicts.
      console.error(text_of(failure));
      worst = kFailed;
    }
  }
  return worst;
}

}  // namespace gridwalk::cli
