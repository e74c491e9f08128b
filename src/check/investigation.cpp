#include "check/investigation.hpp"

#include <chrono>

#include "check/behind_prints.hpp"
#include "check/between_cases.hpp"
#include "check/common_causes.hpp"
#include "check/crash_report.hpp"
#include "check/follow_boards.hpp"
#include "check/minimise.hpp"
#include "check/repeatable.hpp"

namespace gridwalk {
namespace {

using Mode = Runner::Mode;
using Stage = Progress::Stage;

/// From the first failure to the last trace. It leaves room for our own work within 3 s.
constexpr double kSecondsToExplain = 6 * kBriefSeconds;

/// For a program that fails at once, a stall on another input is not worth waiting out. Beside an
/// endless recursion, though, it is evidence.
bool is_prompt(const Trial& failure) {
  return is_diagnosable(failure) && !recursed_too_deep(failure) &&
         failure.execution.seconds < kBriefSeconds / 2;
}

Mode mode_for(const Trial& failure) { return is_prompt(failure) ? Mode::glance : Mode::quick; }

/// Whether a run that takes far longer than the others is a sign of a hang, and not of a search.
bool has_even_pace(const Problem& problem) {
  return !problem.facts().search_explodes && !problem.facts().search_always_slow;
}

}  // namespace

const std::vector<std::string>& Investigation::probes() {
  if (probes_.empty()) probes_ = small_inputs(problem_, suite_.generator, suite_.seed);
  return probes_;
}

std::optional<Trial> Investigation::hang_behind_stall(const Trial& stalled) {
  if (!is_little_work(problem_, stalled.input)) return std::nullopt;
  look_for_hang(stalled);
  progress_.stage = Stage::testing;
  return hang_ ? std::optional(hang_->trial) : std::nullopt;
}

void Investigation::look_for_hang(const Trial& stalled) {
  if (!ran_away(stalled) || std::exchange(looked_for_hang_, true)) return;
  progress_.stage = Stage::shrinking;
  const bool hurried = has_even_pace(problem_);
  runner_.hurry(hurried);
  HangSearch search = find_hang(problem_, stalled, probes(), examiner_);
  runner_.hurry(false);
  if (hurried && search.was_too_hasty) search = find_hang(problem_, stalled, probes(), examiner_);
  hang_ = std::move(search.hang);
}

void Investigation::investigate(Trial failure, int passed) {
  deadline_ = runner_.seconds_spent() + kSecondsToExplain;
  look_for_hang(failure);
  if (!hang_ && (is_diagnosable(failure) || failure.verdict == Verdict::output_limit)) {
    progress_.stage = Stage::diagnosing;
    runner_.hurry(is_prompt(failure) && has_even_pace(problem_));
    sample_ = sample_runs(probes(), examiner_, mode_for(failure));
    if (!look_behind_prints(failure, passed)) return;
  }
  runner_.hurry(!hang_ && is_prompt(failure) && has_even_pace(problem_));
  if (hang_) {
    explain_hang(*hang_);
  } else if (is_diagnosable(failure)) {
    explain(failure, passed);
  } else {
    shrink_at_limit(failure);
  }
}

/// Replaces `failure` with one that is not the fault of debug prints. Returns false if there is
/// none, and so nothing more to explain.
bool Investigation::look_behind_prints(Trial& failure, int passed) {
  std::vector<Trial> trials = sample_;
  trials.push_back(failure);
  const std::optional<Sieve> sieve = Sieve::fitted_to(&problem_, trials);
  if (!sieve) return true;
  const Mode mode = mode_for(failure);
  sift_with(*sieve);
  Trial sifted = examiner_.run(failure.input, Mode::ordinary);
  BehindPrints behind;
  if (is_diagnosable(sifted)) {
    behind.failure = std::move(sifted);
  } else {
    behind = search_behind_prints({sample_, passed + 1, suite_.count(), suite_.case_at}, examiner_,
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

void Investigation::sift_with(const Sieve& sieve) {
  examiner_.sift_with(sieve);
  for (Trial& trial : sample_) examiner_.sift(trial);
}

void Investigation::explain_hang(Hang& hang) {
  finding_.counterexample = hang.trial;
  finding_.hangs = ran_away(hang.trial);
  progress_.stage = Stage::diagnosing;
  if (finding_.hangs) finding_.spinning_line = runner_.spinning_line(hang.trial.input);
  if (!hang.endless) return;
  sample_ = std::move(hang.tried);
  if (!finding_.fails_behind_prints) {
    const std::optional<Sieve> sieve = Sieve::fitted_to(&problem_, sample_);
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

void Investigation::explain(const Trial& failure, int passed) {
  progress_.stage = Stage::diagnosing;
  Mode mode = mode_for(failure);
  if (!is_alike(examiner_.run(failure.input, mode), failure)) {
    mode = Mode::ordinary;
    sample_.clear();
  }
  if (is_repeatable(failure, examiner_, finding_.advice)) {
    finding_.diagnosis_attempted = true;
    if (failure.finished() && problem_.has_boards()) runner_.expect_tracing();
    finding_.diagnoses = diagnose(
        problem_,
        {failure, passed, suite_.case_at, probes(), sample_, small_edges(suite_.generator)},
        examiner_, mode);
    if (finding_.diagnoses.empty() && explain_missing_cases(failure, mode)) return;
  }
  // A name needs the slow runs of a search too. What comes after it can do without them.
  runner_.hurry(is_prompt(failure));
  finding_.counterexample = smallest(failure, mode);
}

bool Investigation::explain_missing_cases(const Trial& failure, Mode mode) {
  const std::optional<Trial> early = find_missing_cases(problem_, failure, examiner_);
  if (!early) return false;
  progress_.stage = Stage::shrinking;
  finding_.counterexample =
      smallest_for_program(problem_, *early, probes(), examiner_, mode,
                           {[&](const Trial& trial) { return stops_early(problem_, trial); }});
  add_cause(cases_missing());
  return true;
}

void Investigation::shrink_at_limit(const Trial& failure) {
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

void Investigation::add_common_causes(const Trial& failure) {
  if (finding_.diagnosis_attempted && finding_.diagnoses.empty() &&
      is_right_on_each_alone(problem_, failure, examiner_))
    add_cause(state_between_cases());
  if (finding_.overflows_stack() && is_shallow(problem_, failure.input))
    add_cause(endless_recursion());
  if (finding_.fails_behind_prints) finding_.diagnoses.push_back(hidden_by_prints());
}

void Investigation::look_at_boards(const Trial& failure) {
  const std::vector<Diagnosis>& named = finding_.diagnoses;
  // A slip of presentation has the right answers, and so nothing to follow.
  const bool is_slip = !named.empty() && named.front().form == nullptr && !named.front().joint;
  // A crash has its own line, and cuts short the runs that show how the program keeps its boards.
  if (!finding_.diagnosis_attempted || is_slip || !failure.finished()) return;
  // A case too many would be taken for more steps of the last.
  if (runs_past_last_case(problem_, failure)) return;
  progress_.stage = Stage::following;
  Followed followed = follow_boards(problem_, failure, probes(), examiner_, runner_,
                                    {.deadline = deadline_, .insist = finding_.is_unexplained()});
  finding_.follower = std::move(followed.follower);
  if (followed.livelier) finding_.counterexample = std::move(followed.livelier);
}

void Investigation::add_cause(const Mistake& mistake, const Text& detail) {
  finding_.diagnoses.push_back({.mistake = &mistake, .detail = detail, .joint = true});
}

Trial Investigation::smallest(const Trial& failure, Mode mode) {
  progress_.stage = Stage::shrinking;
  if (!finding_.diagnoses.empty() && finding_.diagnoses.front().form != nullptr) {
    const std::string input =
        smallest_for_rule(problem_, finding_.diagnoses.front(), failure.input, probes());
    // The program may hang where the rule only goes wrong.
    if (!input.empty() && !(mode == Mode::glance && examiner_.run(input, mode).hit_limit())) {
      Trial trial = examiner_.run(input, mode == Mode::sanitized ? mode : Mode::ordinary);
      if (is_diagnosable(trial)) return trial;
    }
  }
  // An input that is deep enough stays large, and each run of it is slow.
  ShrinkingTerms terms;
  if (recursed_too_deep(failure)) terms.most_time = std::chrono::seconds(3);
  return smallest_for_program(problem_, failure, probes(), examiner_, mode, terms);
}

}  // namespace gridwalk
