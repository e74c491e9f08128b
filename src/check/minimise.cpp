#include "check/minimise.hpp"

#include <chrono>
#include <tuple>

#include "check/shrink.hpp"

namespace gridwalk {
namespace {

using Mode = Runner::Mode;

bool fails_alike(const Trial& a, const Trial& b) {
  const auto crash = [](const Execution& run) {
    return std::tuple(run.signal, run.exit_code, run.line);
  };
  return a.failed() && a.verdict == b.verdict &&
         (a.verdict != Verdict::crash || crash(a.execution) == crash(b.execution));
}

Outcome::End end_that_shows(Diagnosis::Proof proof) {
  if (proof == Diagnosis::Proof::crashes) return Outcome::End::out_of_range;
  return proof == Diagnosis::Proof::hangs ? Outcome::End::abandoned : Outcome::End::finished;
}

int run_budget(Verdict verdict) {
  if (verdict == Verdict::time_limit) return 8;
  return verdict == Verdict::memory_limit || verdict == Verdict::output_limit ? 10 : 1200;
}

}  // namespace

std::string smallest_for_rule(const Problem& problem, const Diagnosis& diagnosis,
                              const std::string& failing, std::span<const std::string> starts) {
  // Counted in bytes and steps, not in seconds, so that a seed always gives the same result.
  std::int64_t budget = 2'500'000;
  const auto test = [&](const std::string& input) {
    if (budget < 0) return Answer::give_up;
    const Outcome outcome = problem.play_mistake(*diagnosis.form, problem.read(input));
    budget -= 40 + std::ssize(input) / 4 + outcome.steps / 4;
    const bool wrong = outcome.end == end_that_shows(diagnosis.proof) &&
                       (outcome.end != Outcome::End::finished ||
                        !same_tokens(outcome.output, problem.solve(input)));
    return wrong ? Answer::fails : Answer::passes;
  };

  std::string best;
  int tries = 0;
  const auto start_from = [&](const std::string& input) {
    if (test(input) != Answer::fails) return;
    ++tries;
    std::string shrunk = shrink(problem, input, test);
    if (best.empty() || is_simpler(shrunk, best)) best = std::move(shrunk);
  };
  constexpr int kMostStarts = 24;
  for (const std::string& input : starts) {
    if (tries < kMostStarts) start_from(input);
  }
  if (tries < kMostStarts) start_from(failing);
  return best;
}

Trial smallest_for_program(const Problem& problem, const Trial& failure,
                           std::span<const std::string> starts, Examiner& examiner, Mode mode,
                           const ShrinkingTerms& terms) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point deadline = Clock::now() + terms.most_time;
  int runs_left = run_budget(failure.verdict);
  Trial best = failure;
  const auto test = [&](const std::string& input) {
    if (runs_left-- <= 0 || Clock::now() > deadline) return Answer::give_up;
    Trial trial = examiner.run(input, mode);
    if (!fails_alike(trial, failure) || (terms.keeps && !terms.keeps(trial))) return Answer::passes;
    best = std::move(trial);
    return Answer::fails;
  };

  // A small input that fails too saves all the runs that it would take to shrink to its size.
  constexpr std::size_t kShortcuts = 16;
  const std::size_t stride = std::max<std::size_t>(1, starts.size() / (2 * kShortcuts));
  for (std::size_t i = 0; i < std::min(starts.size(), kShortcuts * stride) && runs_left > 100;
       i += stride) {
    if (2 * starts[i].size() > failure.input.size() || test(starts[i]) == Answer::fails) break;
  }
  shrink(problem, best.input, test);

  if (best.input == failure.input) return failure;
  // Always confirmed, even if it was not warm, so that the count of runs does not depend on that.
  if (mode == Mode::ordinary || mode == Mode::sanitized) return best;
  Trial confirmed = examiner.run(best.input, mode == Mode::brief ? Mode::again : Mode::ordinary);
  if (fails_alike(confirmed, failure)) return confirmed;
  return mode == Mode::brief
             ? failure
             : smallest_for_program(problem, failure, starts, examiner, Mode::ordinary, terms);
}

}  // namespace gridwalk
