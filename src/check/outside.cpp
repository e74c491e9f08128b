#include "check/outside.hpp"

#include <algorithm>

#include "check/behind_prints.hpp"
#include "check/common_causes.hpp"
#include "check/crash_report.hpp"
#include "check/repeatable.hpp"
#include "check/slips.hpp"
#include "core/parallel.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

using Mode = Runner::Mode;
using Stage = Progress::Stage;

/// How many values an input has, and its largest number. Work seldom falls as either grows.
std::pair<std::size_t, std::int64_t> bulk_of(const std::string& input) {
  const Lines words = words_of(input);
  std::int64_t largest = 0;
  for (const std::string_view word : words)
    largest = std::max(largest, to_number<std::int64_t>(word).value_or(0));
  return {words.size(), largest};
}

bool stops_after_first_cases(const Trial& trial) {
  const Lines right = answer_lines(trial.expected);
  const Lines given = answer_lines(trial.answers());
  return !given.empty() && given.size() < right.size() && right[given.size()].starts_with('#') &&
         std::equal(given.begin(), given.end(), right.begin(), same_tokens);
}

class OutsideChecker {
 public:
  OutsideChecker(const Outside& outside, Runner& runner, const CheckPlan& plan, Progress& progress)
      : outside_(outside),
        runner_(runner),
        plan_(plan),
        progress_(progress),
        examiner_(outside.truth, runner, plan.jobs, progress),
        own_(static_cast<int>(plan.own_cases.size())),
        count_(own_ + (outside.generate && !plan.own_cases_only ? plan.random_cases : 0)) {}

  Finding run() {
    progress_.stage = Stage::testing;
    const auto [passed, failure] =
        examiner_.first_failure(count_, {[this](int index) { return case_at(index); }, Mode::quick,
                                         &Trial::failed, plan_.lateness(own_)});
    if (failure) {
      finding_.first_failing_case = failure->name;
      finding_.counterexample = plan_.investigate ? investigate(*failure, passed) : *failure;
      finding_.verdict = finding_.counterexample->verdict;
    } else if (passed < count_) {
      finding_.advice.push_back(plan_.fewer_cases(passed - own_));
    }
    if (runner_.has_sanitizer()) sanitize();
    static_cast<Tally&>(finding_) = examiner_.tally();
    for (Advice& advice : runner_.advice()) finding_.advice.push_back(std::move(advice));
    return std::move(finding_);
  }

 private:
  /// Most cases are small, since a small failure is worth the most.
  int size_at(int index) const {
    const double part = static_cast<double>(index - own_) / std::max(1, count_ - own_ - 1);
    return index < own_ ? kLargestSize : 1 + static_cast<int>((kLargestSize - 1) * part * part);
  }

  /// The seed fits an `int`, which is what a generator reads it into.
  TestCase generated(int number, int size) const {
    constexpr std::uint64_t kSeeds = 1'000'000'000;
    const std::uint64_t seed = ((plan_.seed - 1) % kSeeds * 1'000'003 + number) % kSeeds + 1;
    return {fmt::format("gen {} {}", seed, size),
            size == kLargestSize ? Purpose::load : Purpose::random,
            [this, seed, size] { return outside_.generate(seed, size); }};
  }

  TestCase case_at(int index) const {
    return index < own_ ? plan_.own_cases[index] : generated(index - own_, size_at(index));
  }

  /// So many of the suite's inputs, spread over the cases before `end`.
  std::vector<std::string> some_inputs(int wanted, int end) const {
    std::vector<std::string> inputs(std::min(wanted, end));
    const int count = static_cast<int>(inputs.size());
    in_parallel(count, plan_.jobs, [&](int index, int) {
      inputs[index] = case_at(index * end / count).make();
      return true;
    });
    return inputs;
  }

  Trial investigate(Trial failure, int passed) {
    progress_.stage = Stage::diagnosing;
    if (ran_away(failure)) explain_stall(failure, passed);
    if (!is_diagnosable(failure)) return failure;
    constexpr int kSample = 8;
    std::vector<Trial> sample =
        examiner_.run_all(some_inputs(kSample, own_ + (count_ - own_) / 3), Mode::glance);
    sample.push_back(failure);
    if (const std::optional<Sieve> sieve = Sieve::fitted_to(nullptr, sample)) {
      examiner_.sift_with(sieve);
      for (Trial& trial : sample) examiner_.sift(trial);
      BehindPrints behind = search_behind_prints(
          {sample, passed + 1, count_, [this](int index) { return case_at(index); }}, examiner_,
          Mode::glance);
      if (!behind.failure || !is_diagnosable(*behind.failure)) {
        finding_.diagnoses = {only_prints(behind)};
        return failure;
      }
      finding_.fails_behind_prints = true;
      failure = std::move(*behind.failure);
    }
    if (is_repeatable(failure, examiner_, finding_.advice)) name_slip(sample);
    if (finding_.fails_behind_prints) finding_.diagnoses.push_back(hidden_by_prints());
    return shortest_like(std::move(failure),
                         finding_.fails_behind_prints ? kLargestSize : size_at(passed));
  }

  void name_slip(const std::vector<Trial>& sample) {
    const auto all = [&](auto test) {
      return std::all_of(sample.begin(), sample.end(),
                         [&](const Trial& trial) { return trial.finished() && test(trial); });
    };
    if (all([](const Trial& trial) { return !trial.failed(); })) return;
    for (const Slip& slip : slips()) {
      if (!all([&](const Trial& trial) { return slip.explains(trial.expected, trial.answers()); }))
        continue;
      finding_.diagnoses = {{&slip.mistake}};
      return;
    }
    if (all([](const Trial& trial) { return !trial.failed() || stops_after_first_cases(trial); }))
      finding_.diagnoses = {{.mistake = &cases_missing(), .joint = true}};
  }

  /// With no rules to tell how much work an input is, a loop is called endless only if a bulkier
  /// input ends at once, or if this is the generator's smallest.
  void explain_stall(const Trial& stalled, int passed) {
    constexpr std::size_t kSmall = 120;
    const auto [values, largest] = bulk_of(stalled.input);
    if (values > kSmall) return;
    finding_.hangs = true;
    finding_.spinning_line = runner_.spinning_line(stalled.input);
    if (!finding_.spinning_line && stalled.verdict == Verdict::time_limit &&
        runner_.can_trace_arrays())
      return;
    bool endless = passed >= own_ && size_at(passed) == 1;
    int stalls_left = 3;
    for (const std::string& input : some_inputs(endless ? 0 : 12, count_)) {
      const auto other = bulk_of(input);
      if (other.first < values || other.second < largest || input == stalled.input) continue;
      endless = examiner_.run(input, Mode::brief).finished();
      if (endless || --stalls_left == 0) break;
    }
    if (endless) finding_.diagnoses = {{.mistake = &endless_loop(), .joint = true}};
  }

  /// Draws more inputs up to that size, and tries those that are shorter, the shortest first.
  Trial shortest_like(Trial failure, int size) {
    constexpr int kDraws = 60;
    constexpr int kLargestDrawn = 30;
    if (count_ == own_) return failure;
    progress_.stage = Stage::shrinking;
    std::vector<std::string> inputs(kDraws);
    in_parallel(kDraws, plan_.jobs, [&](int draw, int) {
      inputs[draw] =
          generated(count_ + draw, 1 + draw * std::min(size, kLargestDrawn) / kDraws).make();
      return true;
    });
    std::erase_if(inputs, [&](auto& input) { return input.size() >= failure.input.size(); });
    std::stable_sort(inputs.begin(), inputs.end(),
                     [](auto& a, auto& b) { return a.size() < b.size(); });
    for (const std::string& input : inputs) {
      const auto fails_alike = [&](const Trial& trial) {
        return trial.failed() && trial.verdict == failure.verdict;
      };
      if (!fails_alike(examiner_.run(input, Mode::glance))) continue;
      if (Trial confirmed = examiner_.run(input, Mode::ordinary); fails_alike(confirmed))
        return confirmed;
    }
    return failure;
  }

  /// For the line of a crash, or for an access out of range that passed by luck.
  void sanitize() {
    constexpr int kOfAccepted = 40;
    const std::optional<Trial>& failure = finding_.counterexample;
    if (failure && !is_diagnosable(*failure)) return;
    progress_.stage = Stage::sanitizing;
    std::vector<std::string> inputs =
        failure ? std::vector{failure->input} : some_inputs(kOfAccepted, count_);
    if (!failure && count_ > kOfAccepted) inputs.push_back(case_at(count_ - 1).make());
    const Examiner::Plan plan{[&](int index) { return literal_case("", inputs[index]); },
                              Mode::sanitized, stopped_by_sanitizer};
    finding_.sanitizer_stop =
        examiner_.first_failure(static_cast<int>(inputs.size()), plan).failure;
  }

  const Outside& outside_;
  Runner& runner_;
  const CheckPlan& plan_;
  Progress& progress_;
  Examiner examiner_;
  int own_;
  int count_;
  Finding finding_;
};

}  // namespace

Finding check(const Outside& outside, Runner& runner, const CheckPlan& plan, Progress& progress) {
  return OutsideChecker(outside, runner, plan, progress).run();
}

}  // namespace gridwalk
