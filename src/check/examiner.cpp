#include "check/examiner.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "core/parallel.hpp"

namespace gridwalk {
namespace {

bool may_have_been_crowded(const Execution& execution) {
  return execution.end == Execution::End::out_of_time && !execution.idle && !execution.overtime;
}

}  // namespace

Trial Examiner::attempt(std::string input, Mode mode, int job) {
  // Enough to see a difference, and to keep many trials in little memory.
  constexpr std::size_t kMostKept = std::size_t{256} << 10;
  Trial trial{.input = std::move(input)};
  trial.expected = truth_(trial.input);
  trial.execution = runner_.run(trial.input, mode, job);
  trial.verdict = judge(trial.execution, trial.expected);
  trial.on_wrong_lines =
      trial.verdict == Verdict::accepted && !same_lines(trial.expected, trial.execution.output);
  sift(trial);
  if (std::string& output = trial.execution.output; output.size() > kMostKept) {
    output = output.substr(0, kMostKept);
    output.shrink_to_fit();
    trial.output_cut = true;
  }
  return trial;
}

void Examiner::sift(Trial& trial) const {
  if (!sieve_ || trial.verdict != Verdict::wrong || trial.sifted) return;
  std::optional<std::string> answers = trial.output_cut ? std::nullopt : sieve_->sift(trial);
  trial.unclear = !answers;
  if (!answers || same_tokens(*answers, trial.execution.output)) return;
  if (same_tokens(*answers, trial.expected)) trial.verdict = Verdict::accepted;
  trial.sifted = std::move(answers);
}

Trial Examiner::run(std::string input, Mode mode) {
  ++tally_.inputs_run;
  return attempt(std::move(input), mode, 0);
}

std::vector<Trial> Examiner::run_all(const std::vector<std::string>& inputs, Mode mode) {
  std::vector<Trial> trials(inputs.size());
  in_parallel(static_cast<int>(inputs.size()), jobs_, [&](int index, int job) {
    trials[index] = attempt(inputs[index], mode, job);
    return true;
  });
  tally_.inputs_run += static_cast<int>(inputs.size());
  return trials;
}

Trial Examiner::run_listed(const TestCase& test, bool first, const Plan& plan, int job) {
  // Time and memory are judged in ordinary processes: the loads, and a first case for start-up.
  Mode mode = plan.mode;
  if (mode == Mode::quick && test.purpose == Purpose::load)
    mode = test.timed ? Mode::load : Mode::untimed;
  if (mode == Mode::quick && plan.on_stall) mode = Mode::glance;
  if (mode == Mode::quick && first) mode = Mode::ordinary;
  Trial trial = attempt(test.make(), mode, job);
  if (trial.execution.warm && (trial.failed() || first)) {
    const bool suspected = trial.failed();
    trial = attempt(std::move(trial.input), Mode::ordinary, job);
    if (suspected && !trial.failed()) runner_.distrust_quick_runs();
  }
  if (!test.timed && trial.verdict == Verdict::time_limit) trial = {};
  trial.name = test.name;
  return trial;
}

void Examiner::count_passed(const Trial& trial) {
  tally_.most_seconds =
      std::max(tally_.most_seconds, trial.execution.set_aside ? 0 : trial.execution.seconds);
  tally_.overtime = tally_.overtime || trial.execution.overtime;
  tally_.set_aside += trial.execution.set_aside ? 1 : 0;
  tally_.wrong_lines = tally_.wrong_lines || trial.on_wrong_lines;
}

Examiner::Search Examiner::search_from(int first, int count, const Plan& plan) {
  progress_.done = first;
  Search search{.passed = count};
  std::mutex mutex;
  in_parallel(count - first, jobs_, [&](int offset, int job) {
    const int index = first + offset;
    if (plan.is_late && plan.is_late(index)) {
      const std::lock_guard lock(mutex);
      if (!search.failure) search.passed = std::min(search.passed, index);
      return false;
    }
    Trial trial = run_listed(plan.case_at(index), index == 0, plan, job);
    ++progress_.done;

    const std::lock_guard lock(mutex);
    if (!trial.failed() && plan.mode == Mode::quick) count_passed(trial);
    if (!plan.fails(trial)) return true;
    // Every earlier case has been started and will finish, so the earliest failure always wins.
    if (index < search.passed || !search.failure) search = {index, std::move(trial)};
    return false;
  });
  return search;
}

Examiner::Search Examiner::first_failure(int count, Plan plan) {
  progress_.total = count;
  Search search = search_from(0, count, plan);
  bool settled = false;
  if (const auto on_stall = std::exchange(plan.on_stall, {});
      on_stall && search.failure && search.failure->verdict == Verdict::time_limit &&
      plan.case_at(search.passed).purpose != Purpose::load) {
    const int inputs_run = tally_.inputs_run;
    if (std::optional<Trial> behind = on_stall(*search.failure)) {
      behind->name = search.failure->name;
      search.failure = std::move(behind);
      settled = true;
    } else {
      // A stall may be the machine's doing, which must not show in the count.
      tally_.inputs_run = inputs_run;
      search = search_from(search.passed, count, plan);
    }
  }
  // CPU time grows on a busy machine, and our other jobs make it one. They have now stopped.
  while (!settled && search.failure && may_have_been_crowded(search.failure->execution)) {
    Trial alone = attempt(search.failure->input, Mode::again, 0);
    alone.name = search.failure->name;
    if (alone.failed()) {
      search.failure = std::move(alone);
      break;
    }
    count_passed(alone);
    search = search_from(search.passed + 1, count, plan);
  }
  if (plan.mode != Mode::sanitized) tally_.inputs_run += search.passed + (search.failure ? 1 : 0);
  return search;
}

}  // namespace gridwalk
