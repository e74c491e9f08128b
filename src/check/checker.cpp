#include "check/checker.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "check/crash_report.hpp"
#include "check/investigation.hpp"
#include "check/minimise.hpp"
#include "check/retold.hpp"
#include "core/stopwatch.hpp"

namespace gridwalk {
namespace {

using Mode = Runner::Mode;
using Stage = Progress::Stage;

class Checker {
 public:
  Checker(const Problem& problem, Runner& runner, const CheckPlan& plan, Progress& progress)
      : problem_(problem),
        runner_(runner),
        plan_(plan),
        progress_(progress),
        generator_(problem),
        examiner_(problem, runner, plan.jobs, progress),
        listed_(plan.own_cases) {
    if (plan.own_cases_only) return;
    for (TestCase& test : fixed_cases(problem, generator_)) listed_.push_back(std::move(test));
  }

  Finding run() {
    progress_.stage = Stage::testing;
    const auto [passed, failure] = first_failure();
    if (failure) {
      finding_.first_failing_case = failure->name;
      finding_.counterexample = failure;
      if (plan_.investigate) investigation_.investigate(*failure, passed);
      finding_.verdict = finding_.counterexample->verdict;
      look_behind_failure();
      if (plan_.investigate) investigation_.add_common_causes(*finding_.counterexample);
      investigation_.look_at_boards(*finding_.counterexample);
      if (plan_.investigate) look_for_other_version();
    } else if (runner_.has_sanitizer()) {
      look_for_luck();
    }
    static_cast<Tally&>(finding_) = examiner_.tally();
    for (Advice& advice : runner_.advice()) finding_.advice.push_back(std::move(advice));
    return std::move(finding_);
  }

 private:
  Examiner::Search first_failure() {
    const int listed = static_cast<int>(listed_.size());
    const int count = case_count();
    Examiner::Plan suite{[&](int index) { return case_at(index); }, Mode::quick, &Trial::failed,
                         plan_.lateness(listed)};
    // Under a limit that is short already, a glance saves nothing.
    if (plan_.investigate && runner_.limits().seconds >= 1 && !problem_.facts().search_always_slow)
      suite.on_stall = [&](const Trial& stalled) {
        return investigation_.hang_behind_stall(stalled);
      };
    Examiner::Search search = examiner_.first_failure(count, suite);
    if (!search.failure && search.passed < count)
      finding_.advice.push_back(plan_.fewer_cases(search.passed - listed));
    return search;
  }

  int case_count() const {
    return static_cast<int>(listed_.size()) + (plan_.own_cases_only ? 0 : plan_.random_cases);
  }

  TestCase case_at(int index) const {
    const int listed = static_cast<int>(listed_.size());
    return index < listed ? listed_[index] : random_case(generator_, plan_.seed, index - listed);
  }

  /// In C and C++ a crash has no line, and an access out of range may pass for a wrong rule.
  void look_behind_failure() {
    const Trial& failure = *finding_.counterexample;
    if (!runner_.has_sanitizer() || !is_diagnosable(failure)) return;
    progress_.stage = Stage::sanitizing;
    // A small case may stay inside an array of the largest size, where the edge cases do not.
    const bool unexplained = plan_.investigate && finding_.diagnoses.empty();
    if (!sanitize({literal_case("", failure.input)}) && !(unexplained && sanitize_for_a_moment()))
      return;
    if (!plan_.investigate) return;
    // Whatever rule its output suggests, a program that leaves its arrays has that to mend first.
    std::vector<Diagnosis> found = diagnose_sanitizer_stop();
    if (unexplained || (!found.empty() && found.front().proof == Diagnosis::Proof::crashes))
      finding_.diagnoses = std::move(found);
    if (finding_.sanitizer_stop->input != failure.input)
      shrink_other_stop(*finding_.sanitizer_stop);
  }

  void look_for_other_version() {
    const std::optional<Retelling>& told = problem_.facts().on_codetree;
    if (!told || told->differs.empty()) return;
    if (std::optional<Advice> note = answers_codetree(problem_, investigation_.probes(), runner_))
      finding_.advice.push_back(std::move(*note));
  }

  /// It is only quoted in a note, so a moment is all that it gets.
  void shrink_other_stop(Trial& stop) {
    runner_.hurry(true);
    stop = smallest_for_program(problem_, stop, investigation_.probes(), examiner_, Mode::sanitized,
                                {stopped_by_sanitizer, std::chrono::seconds(1)});
  }

  /// An accepted program may have left its arrays and got away with it.
  void look_for_luck() {
    progress_.stage = Stage::sanitizing;
    if (!sanitize(listed_) || !plan_.investigate) return;
    finding_.diagnoses = diagnose_sanitizer_stop();
    Trial small = investigation_.smallest(*finding_.sanitizer_stop, Mode::sanitized);
    if (stopped_by_sanitizer(small)) finding_.sanitizer_stop = std::move(small);
  }

  /// A wrong program may stall on any number of the listed cases.
  bool sanitize_for_a_moment() {
    const Stopwatch stopwatch;
    return sanitize(listed_, [&](int) { return stopwatch.seconds() > 3 * kBriefSeconds; });
  }

  bool sanitize(const std::vector<TestCase>& cases, std::function<bool(int)> is_late = {}) {
    const Examiner::Plan plan{[&](int index) { return cases[index]; }, Mode::sanitized,
                              stopped_by_sanitizer, std::move(is_late)};
    finding_.sanitizer_stop = examiner_.first_failure(static_cast<int>(cases.size()), plan).failure;
    return finding_.sanitizer_stop.has_value();
  }

  std::vector<Diagnosis> diagnose_sanitizer_stop() {
    return diagnose(problem_, {*finding_.sanitizer_stop, 0, {}, investigation_.probes()}, examiner_,
                    Mode::sanitized);
  }

  const Problem& problem_;
  Runner& runner_;
  const CheckPlan& plan_;
  Progress& progress_;
  Generator generator_;
  Examiner examiner_;
  std::vector<TestCase> listed_;
  Finding finding_;
  Investigation investigation_{problem_,
                               {generator_, plan_.seed, [this] { return case_count(); },
                                [this](int index) { return case_at(index); }},
                               runner_,
                               examiner_,
                               progress_,
                               finding_};
};

}  // namespace

std::function<bool(int)> CheckPlan::lateness(int first_random) const {
  using Clock = std::chrono::steady_clock;
  if (!time_for_random_cases) return {};
  return [first_random, deadline = Clock::now() + *time_for_random_cases](int index) {
    return index >= first_random && Clock::now() >= deadline;
  };
}

Advice CheckPlan::fewer_cases(int run) const {
  return {
      "fewer-cases",
      Text{
          "Each case takes it so long that only {} of the {} random ones were run. --random {} runs them all.",
          "케이스마다 시간이 오래 걸려 무작위 케이스 {1}개 중 {0}개만 실행했습니다. --random {2}을 주면 모두 실행합니다."}
          .with(run, random_cases, random_cases)};
}

bool Finding::overflows_stack() const {
  if (!counterexample || counterexample->verdict != Verdict::crash) return false;
  const bool stopped_there = sanitizer_stop && sanitizer_stop->input == counterexample->input;
  return recursed_too_deep(stopped_there ? *sanitizer_stop : *counterexample);
}

bool Finding::has(std::string_view mistake_id) const {
  return std::any_of(diagnoses.begin(), diagnoses.end(), [&](const Diagnosis& diagnosis) {
    return diagnosis.mistake->id == mistake_id;
  });
}

Finding check(const Problem& problem, Runner& runner, const CheckPlan& plan, Progress& progress) {
  return Checker(problem, runner, plan, progress).run();
}

}  // namespace gridwalk
