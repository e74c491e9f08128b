#include "check/hang.hpp"

#include <algorithm>
#include <set>

#include "check/crash_report.hpp"
#include "check/shrink.hpp"
#include "core/stopwatch.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

constexpr std::size_t kMostBytesToShrink = 3000;
constexpr std::size_t kMostTinyValues = 120;

bool runs_on(const Trial& trial) { return ran_away(trial) || recursed_too_deep(trial); }

/// Runs that end are cheap and stalls are not, so it tries the simplest inputs first.
class HangHunt {
 public:
  using Mode = Runner::Mode;

  HangHunt(const Problem& problem, const Trial& stalled, Examiner& examiner)
      : problem_(problem), examiner_(examiner), best_(stalled.input) {}

  HangSearch run(std::span<const std::string> probes) {
    constexpr int kJumps = 3;
    const bool small = best_.size() <= kMostBytesToShrink;
    std::vector<std::string> starts = small ? simpler_inputs() : std::vector<std::string>();
    for (std::string& probe : some_of(probes)) starts.push_back(std::move(probe));
    if (!jump(std::move(starts)) && !(small && is_little_work(problem_, best_))) return {};
    for (int jumps = 1; jumps < kJumps && jump(simpler_inputs());) ++jumps;
    shrink(problem_, best_, [&](const std::string& input) { return test(input); });
    // Such a search is ruled out only at an input that cannot be made smaller.
    if (is_exploding() || (gave_up_ && problem_.facts().search_explodes)) return {};
    // What stalled among other jobs, or in another interpreter, may end when it is run like these.
    if (stalls_ == 0 && !runs_on(examiner_.run(best_, Mode::brief))) return {};
    return confirm();
  }

 private:
  Answer test(const std::string& input) {
    constexpr int kMostStalls = 8;
    constexpr double kMostSeconds = 4;
    constexpr std::size_t kMeasuredRuns = 4;
    if (ended_.contains(input)) return Answer::passes;
    gave_up_ = stalls_ == kMostStalls || is_exploding() || stopwatch_.seconds() > kMostSeconds;
    if (gave_up_) return Answer::give_up;
    // A runtime that is already loaded is the faster way to end, and the slower way to stall.
    // Nor are its time and memory measured.
    const bool cold =
        just_stalled_ || ended_.size() < kMeasuredRuns || problem_.facts().search_explodes;
    const Trial& trial =
        tried_.emplace_back(examiner_.run(input, cold ? Mode::brief : Mode::glance));
    just_stalled_ = runs_on(trial);
    if (!just_stalled_) {
      ended_.insert(input);
      return Answer::passes;
    }
    ++stalls_;
    best_ = input;
    return Answer::fails;
  }

  /// A run that ends only after real work, on an input this small, shows a search that explodes.
  bool is_exploding() const {
    constexpr double kRealWork = 0.12;
    double least = 1;
    double most = 0;
    for (const Trial& trial : tried_) {
      if (!trial.finished()) continue;
      least = std::min(least, trial.execution.seconds);
      most = std::max(most, trial.execution.seconds);
    }
    return problem_.facts().search_explodes && most > 2 * least + kRealWork;
  }

  /// Moves to the simplest of these on which it stalls.
  bool jump(std::vector<std::string> inputs) {
    std::erase_if(inputs, [&](const std::string& input) { return !is_simpler(input, best_); });
    std::sort(inputs.begin(), inputs.end(), is_simpler);
    for (const std::string& input : inputs) {
      // Where there is real work to do, a stall may be no more than slowness.
      if (!is_little_work(problem_, input)) continue;
      if (const Answer answer = test(input); answer != Answer::passes)
        return answer == Answer::fails;
    }
    return false;
  }

  /// Inputs that lie between the best so far and the simplest of all, by shrinking it blindly.
  std::vector<std::string> simpler_inputs() {
    constexpr int kWalks = 6;
    constexpr std::size_t kPerWalk = 6;
    std::vector<std::string> inputs;
    for (int walk = 0; walk < kWalks; ++walk) {
      std::vector<std::string> path;
      shrink(problem_, best_, [&](const std::string& input) {
        if (walk > 0 && random_.chance(70)) return Answer::passes;
        path.push_back(input);
        return Answer::fails;
      });
      for (std::size_t i = 1; i <= kPerWalk && !path.empty(); ++i)
        inputs.push_back(path[(path.size() - 1) * i / kPerWalk]);
    }
    return inputs;
  }

  static std::vector<std::string> some_of(std::span<const std::string> probes) {
    constexpr std::size_t kCount = 24;
    const auto tiny = static_cast<std::size_t>(std::count_if(
        probes.begin(), probes.end(),
        [](const std::string& probe) { return words_of(probe).size() <= kMostTinyValues; }));
    std::vector<std::string> some;
    for (std::size_t i = 0; i < std::min(tiny, kCount); ++i)
      some.push_back(probes[i * tiny / std::min(tiny, kCount)]);
    return some;
  }

  /// Whether the runs that ended were already on the way to this limit, as they are when the cost
  /// grows with the input.
  bool grew_towards(const Trial& stop) const {
    constexpr int kGap = 16;
    std::int64_t least_memory = INT64_MAX;
    std::int64_t most_memory = 0;
    std::size_t most_output = 0;
    for (const Trial& trial : tried_) {
      if (!trial.finished()) continue;
      most_output = std::max(most_output, trial.execution.output.size());
      if (trial.execution.warm) continue;
      least_memory = std::min(least_memory, trial.execution.kilobytes);
      most_memory = std::max(most_memory, trial.execution.kilobytes);
    }
    if (stop.verdict == Verdict::output_limit) return most_output * 2 * kGap >= kMostOutput;
    // Arrays that are simply too large exhaust the memory on every input. A run that is too small
    // to be measured has 0.
    return stop.verdict == Verdict::memory_limit &&
           (least_memory > stop.execution.kilobytes / 2 ||
            kGap * (most_memory - least_memory) > stop.execution.kilobytes);
  }

  HangSearch confirm() {
    const Facts& facts = problem_.facts();
    const bool ever_ends = !ended_.empty();
    // A cost that is the same on every input may fit the limit, and the run must then leave the
    // choice of interpreter as an ordinary one would.
    const bool may_be_fixed_cost = !ever_ends || facts.search_always_slow;
    Trial trial = examiner_.run(best_, may_be_fixed_cost ? Mode::load : Mode::again);
    if (recursed_too_deep(trial) && is_shallow(problem_, best_))
      return {Hang{std::move(trial), true, ever_ends, std::move(tried_)}};
    if (!ran_away(trial) || !trial.failed())
      return {.was_too_hasty =
                  trial.execution.seconds < kBriefSeconds && !recursed_too_deep(trial)};
    const bool endless = words_of(best_).size() <= kMostTinyValues && !facts.search_always_slow &&
                         !grew_towards(trial);
    return {Hang{std::move(trial), endless, ever_ends, std::move(tried_)}};
  }

  const Problem& problem_;
  Examiner& examiner_;
  std::string best_;
  std::vector<Trial> tried_;
  std::set<std::string> ended_;
  Random random_{1};
  Stopwatch stopwatch_;
  int stalls_ = 0;
  bool just_stalled_ = false;
  bool gave_up_ = false;
};

}  // namespace

HangSearch find_hang(const Problem& problem, const Trial& stalled,
                     std::span<const std::string> probes, Examiner& examiner) {
  return HangHunt(problem, stalled, examiner).run(probes);
}

bool is_little_work(const Problem& problem, const std::string& input) {
  constexpr double kLittle = 0.001;
  // Twice, in case the machine was busy the first time.
  return input == problem.facts().example || reference_seconds(problem, input) < kLittle ||
         reference_seconds(problem, input) < kLittle;
}

bool is_shallow(const Problem& problem, const std::string& input) {
  constexpr std::int64_t kFew = 100;
  if (words_of(input).size() > kMostTinyValues) return false;
  // An answer may count what a program visits, where the steps do not.
  const Outcome outcome = problem.play_reference(problem.read(input));
  const Lines words = words_of(outcome.output);
  return outcome.steps <= kFew &&
         std::all_of(words.begin(), words.end(), [](std::string_view word) {
           return to_number<std::int64_t>(word).value_or(0) <= kFew;
         });
}

}  // namespace gridwalk
