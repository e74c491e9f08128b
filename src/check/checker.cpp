#include "check/checker.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "check/behind_prints.hpp"
#include "check/between_cases.hpp"
#include "check/common_causes.hpp"
#include "check/crash_report.hpp"
#include "check/follow_boards.hpp"
#include "check/hang.hpp"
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
bool is_diagnosable(const Trial& trial) { return trial.failed() && !trial.hit_limit(); }

bool is_alike(const Trial& a, const Trial& b) {
  return a.verdict == b.verdict && same_tokens(a.answers(), b.answers());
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
      if (plan_.investigate) add_common_causes(*finding_.counterexample);
      look_at_boards(*finding_.counterexample);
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
    const auto start = std::chrono::steady_clock::now();
    const auto is_late = [&](int index) {
      const auto& allowed = plan_.time_for_random_cases;
      return index >= listed && allowed && std::chrono::steady_clock::now() - start >= *allowed;
    };
    Examiner::Plan suite{[&](int index) { return case_at(index); }, Mode::quick, &Trial::failed,
                         is_late};
    // Under a limit that is short already, a glance saves nothing.
    if (plan_.investigate && runner_.limits().seconds >= 1 && !problem_.facts().search_always_slow)
      suite.on_stall = [&](const Trial& stalled) { return hang_behind_stall(stalled); };
    Examiner::Search search = examiner_.first_failure(count, suite);
    if (search.failure || search.passed == count) return search;
    finding_.advice.push_back(
        {"fewer-cases",
         Text{
             "Each case takes it so long that only {} of the {} random ones were run. --random {} runs them all.",
             "케이스마다 시간이 오래 걸려 무작위 케이스 {1}개 중 {0}개만 실행했습니다. --random {2}을 주면 모두 실행합니다."}
             .with(search.passed - listed, plan_.random_cases, plan_.random_cases)});
    return search;
  }

  int case_count() const {
    return static_cast<int>(listed_.size()) + (plan_.own_cases_only ? 0 : plan_.random_cases);
  }

  TestCase case_at(int index) const {
    const int listed = static_cast<int>(listed_.size());
    return index < listed ? listed_[index] : random_case(generator_, plan_.seed, index - listed);
  }

  const std::vector<std::string>& probes() {
    if (probes_.empty()) probes_ = small_inputs(problem_, generator_, plan_.seed);
    return probes_;
  }

  /// A stall on an input that is little work is looked into before the case gets its full time.
  std::optional<Trial> hang_behind_stall(const Trial& stalled) {
    if (!is_little_work(problem_, stalled.input)) return std::nullopt;
    look_for_hang(stalled);
    progress_.stage = Stage::testing;
    return hang_ ? std::optional(hang_->trial) : std::nullopt;
  }

  void look_for_hang(const Trial& stalled) {
    if (!ran_away(stalled) || std::exchange(looked_for_hang_, true)) return;
    progress_.stage = Stage::shrinking;
    hang_ = find_hang(problem_, stalled, probes(), examiner_);
  }

  void investigate(Trial failure, int passed) {
    look_for_hang(failure);
    if (!hang_ && (is_diagnosable(failure) || failure.verdict == Verdict::output_limit)) {
      progress_.stage = Stage::diagnosing;
      sample_ = sample_runs(probes(), examiner_, mode_for(failure));
      if (!look_behind_prints(failure, passed)) return;
    }
    if (hang_) {
      explain_hang(*hang_);
    } else if (is_diagnosable(failure)) {
      explain(failure, passed);
    } else {
      shrink_at_limit(failure);
    }
  }

  /// For a program that answers at once, a stall on another input is not worth waiting out.
  static Mode mode_for(const Trial& failure) {
    constexpr double kAtOnce = 0.2;
    const bool prompt = failure.verdict == Verdict::wrong && failure.execution.seconds < kAtOnce;
    return prompt ? Mode::glance : Mode::quick;
  }

  /// Replaces `failure` with one that is not the fault of debug prints. Returns false if there is
  /// none, and so nothing more to explain.
  bool look_behind_prints(Trial& failure, int passed) {
    std::vector<Trial> trials = sample_;
    trials.push_back(failure);
    const std::optional<Sieve> sieve = Sieve::fitted_to(problem_, trials);
    if (!sieve) return true;
    const Mode mode = mode_for(failure);
    sift_with(*sieve);
    Trial sifted = examiner_.run(failure.input, Mode::ordinary);
    BehindPrints behind;
    if (is_diagnosable(sifted)) {
      behind.failure = std::move(sifted);
    } else {
      behind = search_behind_prints(
          {sample_, passed + 1, case_count(), [&](int index) { return case_at(index); }}, examiner_,
          mode);
    }
    if (behind.failure && behind.failure->hit_limit()) look_for_hang(*behind.failure);
    if (hang_ || (behind.failure && is_diagnosable(*behind.failure))) {
      finding_.fails_behind_prints = true;
      if (behind.failure) failure = std::move(*behind.failure);
      return true;
    }
    finding_.diagnoses = {only_prints(behind)};
    examiner_.sift_with(std::nullopt);
    finding_.counterexample = smallest(failure, mode);
    examiner_.sift_with(sieve);
    return false;
  }

  void sift_with(const Sieve& sieve) {
    examiner_.sift_with(sieve);
    for (Trial& trial : sample_) examiner_.sift(trial);
  }

  void explain_hang(Hang& hang) {
    finding_.counterexample = hang.trial;
    finding_.hangs = ran_away(hang.trial);
    progress_.stage = Stage::diagnosing;
    if (finding_.hangs) finding_.spinning_line = runner_.spinning_line(hang.trial.input);
    if (!hang.endless) return;
    sample_ = std::move(hang.tried);
    if (!finding_.fails_behind_prints) {
      const std::optional<Sieve> sieve = Sieve::fitted_to(problem_, sample_);
      finding_.fails_behind_prints = sieve.has_value();
      if (sieve) sift_with(*sieve);
    }
    finding_.diagnoses =
        diagnose(problem_, {hang.trial, 0, {}, probes(), sample_}, examiner_, Mode::brief);
    if (!finding_.hangs) return;
    add_cause(endless_loop(), hang.ever_ends ? Text{}
                                             : Text{"Nor did it end on any other that was tried.",
                                                    "시도한 다른 입력에서도 끝나지 않았습니다."});
  }

  void explain(const Trial& failure, int passed) {
    progress_.stage = Stage::diagnosing;
    Mode mode = mode_for(failure);
    if (!is_alike(examiner_.run(failure.input, mode), failure)) {
      mode = Mode::ordinary;
      sample_.clear();
    }
    if (is_repeatable(failure)) {
      finding_.diagnosis_attempted = true;
      if (problem_.has_boards()) runner_.expect_tracing();
      finding_.diagnoses = diagnose(problem_,
                                    {failure, passed, [&](int index) { return case_at(index); },
                                     probes(), sample_, small_edges(generator_)},
                                    examiner_, mode);
      if (finding_.diagnoses.empty() && explain_missing_cases(failure, mode)) return;
    }
    finding_.counterexample = smallest(failure, mode);
  }

  bool explain_missing_cases(const Trial& failure, Mode mode) {
    const std::optional<Trial> early = find_missing_cases(problem_, failure, examiner_);
    if (!early) return false;
    progress_.stage = Stage::shrinking;
    finding_.counterexample =
        smallest_for_program(problem_, *early, probes(), examiner_, mode,
                             {[&](const Trial& trial) { return stops_early(problem_, trial); }});
    add_cause(cases_missing());
    return true;
  }

  void shrink_at_limit(const Trial& failure) {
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

  /// What only the smallest failure, or the sanitizer's word on it, can show.
  void add_common_causes(const Trial& failure) {
    if (finding_.diagnosis_attempted && finding_.diagnoses.empty() &&
        is_right_on_each_alone(problem_, failure, examiner_))
      add_cause(state_between_cases());
    if (finding_.overflows_stack() && is_shallow(problem_, failure.input))
      add_cause(endless_recursion());
    if (finding_.fails_behind_prints) {
      add_cause(extra_output(), {"With that set aside, it still fails on the counterexample.",
                                 "그 출력을 빼고 채점해도 반례를 통과하지 못합니다."});
    }
  }

  void look_at_boards(const Trial& failure) {
    const std::vector<Diagnosis>& named = finding_.diagnoses;
    // A slip of presentation has the right answers, and so nothing to follow.
    const bool is_slip = !named.empty() && named.front().form == nullptr && !named.front().joint;
    // What led to a native crash may go otherwise in the traced build.
    if (!finding_.diagnosis_attempted || is_slip || failure.execution.signal != 0) return;
    progress_.stage = Stage::following;
    finding_.follower = follow_boards(problem_, failure, probes(), examiner_, runner_);
  }

  void add_cause(const Mistake& mistake, const Text& detail = {}) {
    finding_.diagnoses.push_back({.mistake = &mistake, .detail = detail, .joint = true});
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
        Trial trial = examiner_.run(input, mode == Mode::sanitized ? mode : Mode::ordinary);
        if (is_diagnosable(trial)) return trial;
      }
    }
    // An input that is deep enough stays large, and each run of it is slow.
    ShrinkingTerms terms;
    if (recursed_too_deep(failure)) terms.most_time = std::chrono::seconds(3);
    return smallest_for_program(problem_, failure, probes(), examiner_, mode, terms);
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
    if (unexplained || (!found.empty() && found.front().proof == Diagnosis::Proof::crashes))
      finding_.diagnoses = std::move(found);
    if (finding_.sanitizer_stop->input != failure.input)
      shrink_other_stop(*finding_.sanitizer_stop);
  }

  /// It is only quoted in a note, so a moment is all that it gets.
  void shrink_other_stop(Trial& stop) {
    stop = smallest_for_program(problem_, stop, probes(), examiner_, Mode::sanitized,
                                {stopped_by_sanitizer, std::chrono::seconds(1)});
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
  std::vector<Trial> sample_;  ///< Runs on small inputs, which every explanation must agree with.
  std::optional<Hang> hang_;
  bool looked_for_hang_ = false;
  Finding finding_;
};

}  // namespace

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
