#include "check/checker.hpp"

#include <algorithm>
#include <chrono>

#include "check/follow_boards.hpp"
#include "check/minimise.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

using Mode = Runner::Mode;
using Stage = Progress::Stage;

bool stopped_by_sanitizer(const Trial& trial) {
  const std::string& errors = trial.execution.errors;
  return trial.verdict == Verdict::crash &&
         contains_any(errors, {"ERROR: AddressSanitizer", "runtime error:"});
}

/// Unlike a limit, such a failure may be a wrong rule's, and is cheap to run again.
bool is_diagnosable(const Trial& trial) {
  return trial.verdict == Verdict::wrong || trial.verdict == Verdict::crash;
}

bool is_alike(const Trial& a, const Trial& b) {
  return a.verdict == b.verdict && same_tokens(a.execution.output, b.execution.output);
}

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
      if (plan_.investigate) investigate(*failure, passed);
      finding_.verdict = finding_.counterexample->verdict;
      look_behind_failure();
      if (finding_.diagnosis_attempted)
        finding_.follower =
            follow_boards(problem_, *finding_.counterexample, probes(), examiner_, runner_);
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
    const int count = listed + (plan_.own_cases_only ? 0 : plan_.random_cases);
    const auto start = std::chrono::steady_clock::now();
    const auto is_late = [&](int index) {
      const auto& allowed = plan_.time_for_random_cases;
      return index >= listed && allowed && std::chrono::steady_clock::now() - start >= *allowed;
    };
    Examiner::Search search = examiner_.first_failure(
        count, {[&](int index) { return case_at(index); }, Mode::quick, &Trial::failed, is_late});
    if (search.failure || search.passed == count) return search;
    finding_.advice.push_back(
        {"fewer-cases",
         Text{
             "Each case takes it so long that only {} of the {} random ones were run. --random {} runs them all.",
             "케이스마다 시간이 오래 걸려 무작위 케이스 {1}개 중 {0}개만 실행했습니다. --random {2}을 주면 모두 실행합니다."}
             .with(search.passed - listed, plan_.random_cases, plan_.random_cases)});
    return search;
  }

  TestCase case_at(int index) const {
    const int listed = static_cast<int>(listed_.size());
    return index < listed ? listed_[index] : random_case(generator_, plan_.seed, index - listed);
  }

  const std::vector<std::string>& probes() {
    if (probes_.empty()) probes_ = small_inputs(problem_, generator_, plan_.seed);
    return probes_;
  }

  void investigate(const Trial& failure, int passed) {
    if (is_diagnosable(failure)) {
      progress_.stage = Stage::diagnosing;
      const Mode mode = quick_runs_agree(failure) ? Mode::quick : Mode::ordinary;
      if (is_repeatable(failure)) {
        finding_.diagnosis_attempted = true;
        finding_.diagnoses = diagnose(
            problem_, {failure, passed, [&](int index) { return case_at(index); }, probes()},
            examiner_, mode);
      }
      finding_.counterexample = smallest(failure, mode);
      return;
    }
    // Each try at a limit is slow, so only an input too long to read is worth it.
    constexpr std::size_t kReadable = 300;
    constexpr double kLongestWait = 10;
    const bool timeout = failure.verdict == Verdict::time_limit;
    if (failure.input.size() <= kReadable || failure.execution.idle || failure.execution.overtime)
      return;
    if (timeout && runner_.limits().seconds > kLongestWait) return;
    progress_.stage = Stage::shrinking;
    finding_.counterexample = smallest_for_program(problem_, failure, {}, examiner_,
                                                   timeout ? Mode::brief : Mode::ordinary);
  }

  bool quick_runs_agree(const Trial& failure) {
    return is_alike(examiner_.run(failure.input, Mode::quick), failure);
  }

  bool is_repeatable(const Trial& failure) {
    for (const Trial& again : examiner_.run_all({failure.input, failure.input}, Mode::ordinary)) {
      if (is_alike(again, failure)) continue;
      finding_.advice.push_back(
          {"nondeterministic",
           {"Its output changes from run to run on the same input. Look for an uninitialised variable, an index out of range, or a dependence on time or hash order.",
            "같은 입력인데 실행할 때마다 출력이 달라집니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 시간이나 해시 순서에 의존하는 코드를 찾아보세요."}});
      return false;
    }
    return true;
  }

  Trial smallest(const Trial& failure, Mode mode) {
    progress_.stage = Stage::shrinking;
    if (!finding_.diagnoses.empty() && finding_.diagnoses.front().form != nullptr) {
      const std::string input =
          smallest_for_rule(problem_, finding_.diagnoses.front(), failure.input, probes());
      if (!input.empty()) {
        Trial trial = examiner_.run(input, mode == Mode::quick ? Mode::ordinary : mode);
        if (is_diagnosable(trial)) return trial;
      }
    }
    return smallest_for_program(problem_, failure, probes(), examiner_, mode);
  }

  /// In C and C++ a crash has no line, and an access out of range may pass for a wrong rule.
  void look_behind_failure() {
    const Trial& failure = *finding_.counterexample;
    if (!runner_.has_sanitizer() || !is_diagnosable(failure)) return;
    progress_.stage = Stage::sanitizing;
    // A small case may stay inside an array of the largest size, where the edge cases do not.
    const bool unexplained = plan_.investigate && finding_.diagnoses.empty();
    if (!sanitize({literal_case("", failure.input)}) && !(unexplained && sanitize(listed_))) return;
    if (!plan_.investigate) return;
    // Whatever rule its output suggests, a program that leaves its arrays has that to mend first.
    std::vector<Diagnosis> found = diagnose_sanitizer_stop();
    if (unexplained || (!found.empty() && found.front().by_crashes))
      finding_.diagnoses = std::move(found);
  }

  /// An accepted program may have left its arrays and got away with it.
  void look_for_luck() {
    progress_.stage = Stage::sanitizing;
    if (!sanitize(listed_) || !plan_.investigate) return;
    finding_.diagnoses = diagnose_sanitizer_stop();
    Trial small = smallest(*finding_.sanitizer_stop, Mode::sanitized);
    if (stopped_by_sanitizer(small)) finding_.sanitizer_stop = std::move(small);
  }

  bool sanitize(const std::vector<TestCase>& cases) {
    const Examiner::Plan plan{[&](int index) { return cases[index]; }, Mode::sanitized,
                              stopped_by_sanitizer};
    finding_.sanitizer_stop = examiner_.first_failure(static_cast<int>(cases.size()), plan).failure;
    return finding_.sanitizer_stop.has_value();
  }

  std::vector<Diagnosis> diagnose_sanitizer_stop() {
    return diagnose(problem_, {*finding_.sanitizer_stop, 0, {}, probes()}, examiner_,
                    Mode::sanitized);
  }

  const Problem& problem_;
  Runner& runner_;
  const CheckPlan& plan_;
  Progress& progress_;
  Generator generator_;
  Examiner examiner_;
  std::vector<TestCase> listed_;
  std::vector<std::string> probes_;
  Finding finding_;
};

}  // namespace

double reference_seconds(const Problem& problem, std::string_view input) {
  const auto start = std::chrono::steady_clock::now();
  problem.play_reference(problem.read(input));
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

Finding check(const Problem& problem, Runner& runner, const CheckPlan& plan, Progress& progress) {
  return Checker(problem, runner, plan, progress).run();
}

}  // namespace gridwalk
