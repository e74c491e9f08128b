#include "check/behind_prints.hpp"

#include <algorithm>
#include <chrono>

#include "check/common_causes.hpp"

namespace gridwalk {
namespace {

constexpr std::size_t kRunsAtOnce = 4;

/// Returns whether the trial is the failure that was looked for.
bool weigh_behind_prints(const Trial& trial, BehindPrints& search, Examiner& examiner) {
  // On an input so small, the prints cannot be what takes the time.
  constexpr std::size_t kTiny = 120;
  constexpr std::size_t kMuch = 20'000;
  search.right += trial.verdict == Verdict::accepted ? 1 : 0;
  search.prints_much =
      search.prints_much || trial.hit_limit() || trial.execution.output.size() > kMuch;
  if (!trial.failed()) return false;
  if (trial.hit_limit()) {
    const bool stalls = trial.verdict == Verdict::time_limit && trial.input.size() <= kTiny;
    if (stalls && !search.failure) search.failure = trial;
    return false;
  }
  Trial again = examiner.run(trial.input, Runner::Mode::ordinary);
  if (!again.failed() || again.hit_limit()) return false;
  search.failure = std::move(again);
  return true;
}

}  // namespace

std::vector<Trial> sample_runs(std::span<const std::string> probes, Examiner& examiner,
                               Runner::Mode mode) {
  constexpr std::size_t kCount = 2 * kRunsAtOnce;
  std::vector<Trial> sample;
  const auto hit_limit = [](const Trial& trial) { return trial.hit_limit(); };
  while (sample.size() < kCount && std::none_of(sample.begin(), sample.end(), hit_limit)) {
    // The larger half would cost more and show no more.
    std::vector<std::string> batch;
    for (std::size_t i = sample.size(); batch.size() < kRunsAtOnce; ++i)
      batch.push_back(probes[i * probes.size() / (2 * kCount)]);
    for (Trial& trial : examiner.run_all(batch, mode)) sample.push_back(std::move(trial));
  }
  return sample;
}

BehindPrints search_behind_prints(const RestOfSuite& suite, Examiner& examiner, Runner::Mode mode) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point deadline = Clock::now() + std::chrono::seconds(2);
  BehindPrints search;
  for (const Trial& trial : suite.sample) {
    if (weigh_behind_prints(trial, search, examiner)) return search;
  }
  for (int index = suite.first; index < suite.count && Clock::now() < deadline;) {
    std::vector<std::string> batch;
    for (; index < suite.count && batch.size() < kRunsAtOnce; ++index) {
      const TestCase test = suite.case_at(index);
      if (test.timed && (test.purpose != Purpose::load || !search.prints_much))
        batch.push_back(test.make());
    }
    for (const Trial& trial : examiner.run_all(batch, mode)) {
      if (weigh_behind_prints(trial, search, examiner)) return search;
    }
  }
  return search;
}

Diagnosis only_prints(const BehindPrints& search) {
  const Text right =
      Text{
          "With that set aside, the answers are right on the {} judged; check again once it is gone.",
          "그 출력을 빼면 케이스 {1}개의 답이 맞았습니다. 지운 뒤 다시 검사하세요."}
          .with(counted(search.right, "case"), search.right);
  return {.mistake = &extra_output(), .detail = right};
}

Diagnosis hidden_by_prints() {
  return {.mistake = &extra_output(),
          .detail = {"With that set aside, it still fails on the counterexample.",
                     "그 출력을 빼고 채점해도 반례를 통과하지 못합니다."},
          .joint = true};
}

}  // namespace gridwalk
