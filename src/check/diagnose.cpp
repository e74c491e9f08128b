#include "check/diagnose.hpp"

#include <algorithm>
#include <chrono>
#include <set>

#include "check/crash_report.hpp"
#include "check/slips.hpp"
#include "check/suspect.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

constexpr std::size_t kBatch = 4;
constexpr int kSpotChecks = 12;
constexpr int kMostProbes = 56;

std::vector<Suspect> listed_suspects(const Problem& problem) {
  std::vector<Suspect> suspects;
  for (const Mistake& mistake : problem.mistakes()) {
    for (const Form& form : mistake.forms) suspects.emplace_back(mistake, form);
  }
  return suspects;
}

std::vector<Suspect> pairs_of(const std::vector<Suspect>& singles) {
  std::vector<Suspect> pairs;
  for (auto first = singles.begin(); first != singles.end(); ++first) {
    for (auto second = first + 1; second != singles.end(); ++second) {
      if (&first->mistake() != &second->mistake()) pairs.push_back(Suspect::both(*first, *second));
    }
  }
  return pairs;
}

/// Keeps every run that it makes, so that each line-up of suspects starts from all that is known.
class Inquiry {
 public:
  Inquiry(const Problem& problem, const Evidence& evidence, Examiner& examiner, Runner::Mode mode)
      : problem_(problem),
        evidence_(evidence),
        examiner_(examiner),
        mode_(mode),
        hangs_(ran_away(evidence.failure) || recursed_too_deep(evidence.failure)),
        probes_(evidence.probes.begin(), evidence.probes.end()),
        edges_left_(evidence.edges) {
    record(evidence.failure);
    for (const Trial& trial : evidence.trials) record(trial);
    // Shuffled, because a rule that is only nearly the same may agree on all the smallest inputs.
    Random(probes_.size()).shuffle(probes_);
  }

  std::vector<Diagnosis> one_mistake() {
    line_up(listed_suspects(problem_));
    test_suspects(kSpotChecks);
    // Predicting outputs is the stronger proof.
    std::optional<Diagnosis::Proof> best;
    for (const Suspect& suspect : suspects_) best = std::max(best, suspect.proof());
    std::vector<Diagnosis> found;
    for (const Suspect& suspect : suspects_) {
      if (suspect.proof() == best && (found.empty() || found.back().mistake != &suspect.mistake()))
        found.push_back(suspect.diagnoses().front());
    }
    return found;
  }

  std::vector<Diagnosis> slip() {
    const auto fits = [&](const Slip& slip) {
      return std::all_of(trials_.begin(), trials_.end(), [&](const Trial& trial) {
        return trial.finished() && slip.explains(trial.expected, trial.answers());
      });
    };
    if (std::none_of(slips().begin(), slips().end(), fits)) return {};
    suspects_.clear();
    run_probes(kSpotChecks);
    const auto wrong = std::count_if(trials_.begin(), trials_.end(),
                                     [](const Trial& trial) { return trial.failed(); });
    const auto found = std::find_if(slips().begin(), slips().end(), fits);
    if (found == slips().end() || wrong < 2) return {};
    for (int index = 0; index < evidence_.passed; ++index) {
      const std::string answer = problem_.solve(evidence_.passed_case(index).make());
      if (!found->explains(answer, answer)) return {};
    }
    return {{&found->mistake}};
  }

  /// A few trials leave parts of a fitted form open, so each that refutes it refines it.
  std::vector<Diagnosis> fitted_mistake(const Mistake& mistake) {
    constexpr int kRounds = 4;
    const auto fit = mistake.forms.front().fit;
    for (int round = 0; fit != nullptr && round < kRounds; ++round) {
      std::vector<Observation> seen;
      for (const Trial& trial : trials_) {
        if (!trial.finished()) return {};
        seen.push_back({problem_.read(trial.input).front(), trial.answers()});
      }
      std::optional<Form> form = fit(seen);
      if (!form) break;
      suspects_ = {Suspect::fitted(mistake, std::move(*form))};
      test_suspects(0);
      if (!suspects_.empty()) return suspects_.front().diagnoses();
    }
    return {};
  }

  std::vector<Diagnosis> two_mistakes() {
    // A pair is proven only by outputs.
    if (std::none_of(trials_.begin(), trials_.end(), std::mem_fn(&Trial::finished))) return {};
    deadline_ = Clock::now() + std::chrono::seconds(1);
    line_up(pairs_of(listed_suspects(problem_)));
    // Few pairs get this far, and those are worth some more time.
    deadline_ = Clock::now() + std::chrono::seconds(3);
    test_suspects(0);
    if (suspects_.empty()) return {};
    // Where different pairs fit, neither half is certain.
    std::vector<Diagnosis> found = suspects_.front().diagnoses();
    for (const Suspect& suspect : suspects_) {
      const std::vector<Diagnosis> other = suspect.diagnoses();
      if (other[0].mistake != found[0].mistake || other[1].mistake != found[1].mistake) return {};
    }
    return found;
  }

 private:
  using Clock = std::chrono::steady_clock;

  /// Returns whether the trial says anything about the rules.
  bool record(const Trial& trial) {
    const bool too_costly =
        trial.verdict == Verdict::time_limit || trial.verdict == Verdict::output_limit;
    if (trial.unclear || (too_costly && !hangs_)) return false;
    trials_.push_back(trial);
    return true;
  }

  void observe(const Trial& trial) {
    if (suspects_.empty()) return;
    const Cases cases = problem_.read(trial.input);
    std::vector<Suspect> left;
    for (Suspect& suspect : suspects_) {
      if (Clock::now() > deadline_) return suspects_.clear();
      if (suspect.confront(problem_, cases, trial)) left.push_back(std::move(suspect));
    }
    suspects_ = std::move(left);
  }

  /// The smallest trials come first, where a suspect is cheapest to rule out.
  void line_up(std::vector<Suspect> suspects) {
    suspects_ = std::move(suspects);
    std::stable_sort(trials_.begin(), trials_.end(), [](const Trial& a, const Trial& b) {
      return a.input.size() < b.input.size();
    });
    for (const Trial& trial : trials_) observe(trial);
  }

  bool is_worth_running(const std::string& input) const {
    const Cases cases = problem_.read(input);
    const std::string expected = problem_.solve(input);
    std::set<std::string> predictions;
    for (const Suspect& suspect : suspects_) {
      const Outcome prediction = suspect.predict(problem_, cases);
      if (suspect.wants(problem_, cases, prediction, expected)) return true;
      if (prediction.end == Outcome::End::finished) predictions.insert(prediction.output);
      if (prediction.end == Outcome::End::out_of_range &&
          suspect.proof() == Diagnosis::Proof::crashes)
        predictions.insert("crash");
      if (prediction.end == Outcome::End::abandoned && hangs_) predictions.insert("hang");
    }
    return predictions.size() > 1;
  }

  /// Takes the next few probes from `next` on: any at all, or those that the suspects call for.
  std::vector<std::string> take_probes(std::size_t& next, bool any) {
    constexpr std::size_t kLargestForHangs = 400;
    std::vector<std::string> batch;
    for (; next < probes_.size() && batch.size() < kBatch && Clock::now() < deadline_; ++next) {
      std::string& probe = probes_[next];
      if (probe.empty() || (hangs_ && probe.size() > kLargestForHangs)) continue;
      if (any || is_worth_running(probe)) batch.push_back(std::exchange(probe, {}));
    }
    return batch;
  }

  /// Runs so many probes whatever they are, and then those that the suspects call for.
  void run_probes(int spot_checks) {
    const bool for_suspects = !suspects_.empty();
    const int most_runs = for_suspects ? kMostProbes : spot_checks;
    // More stalls would take too long.
    int stalls_left = mode_ == Runner::Mode::glance || mode_ == Runner::Mode::brief ? 6 : 1;
    std::size_t next = 0;
    for (int runs = 0; runs < most_runs && stalls_left > 0;) {
      const std::vector<std::string> batch = take_probes(next, runs < spot_checks && !hangs_);
      runs += static_cast<int>(batch.size());
      for (const Trial& trial : examiner_.run_all(batch, mode_)) {
        stalls_left -= trial.verdict == Verdict::time_limit ? 1 : 0;
        if (record(trial)) observe(trial);
      }
      if (batch.empty() || (for_suspects && suspects_.empty())) break;
    }
    deadline_ = Clock::time_point::max();
  }

  /// Leaves those that are proven, and that pass the cases which the program passed.
  void test_suspects(int spot_checks) {
    if (!suspects_.empty()) run_probes(spot_checks);
    std::erase_if(suspects_, [](const Suspect& suspect) { return !suspect.proof(); });
    for (int index = 0; index < evidence_.passed && !suspects_.empty(); ++index) {
      Trial trial{.input = evidence_.passed_case(index).make()};
      trial.execution.output = trial.expected = problem_.solve(trial.input);
      observe(trial);
    }
    run_edges();
    std::erase_if(suspects_, [](const Suspect& suspect) { return !suspect.proof(); });
  }

  /// Random inputs may all meet the same part of a rule first, where another fault does the same.
  void run_edges() {
    for (bool stalled = false; !edges_left_.empty() && !suspects_.empty() && !stalled;) {
      const auto batch = edges_left_.first(std::min(kBatch, edges_left_.size()));
      edges_left_ = edges_left_.subspan(batch.size());
      for (const Trial& trial : examiner_.run_all({batch.begin(), batch.end()}, mode_)) {
        stalled = stalled || trial.verdict == Verdict::time_limit;
        if (record(trial)) observe(trial);
      }
    }
  }

  const Problem& problem_;
  const Evidence& evidence_;
  Examiner& examiner_;
  Runner::Mode mode_;
  bool hangs_;                       ///< So a stall on a small input is a hang too.
  std::vector<std::string> probes_;  ///< Each is emptied when it is run.
  std::span<const std::string> edges_left_;
  std::vector<Trial> trials_;
  std::vector<Suspect> suspects_;
  Clock::time_point deadline_ = Clock::time_point::max();
};

}  // namespace

std::vector<Diagnosis> diagnose(const Problem& problem, const Evidence& evidence,
                                Examiner& examiner, Runner::Mode mode) {
  Inquiry inquiry(problem, evidence, examiner, mode);
  std::vector<Diagnosis> found = inquiry.one_mistake();
  if (found.empty()) found = inquiry.slip();
  if (mode == Runner::Mode::sanitized) return found;
  for (const Mistake& mistake : problem.mistakes()) {
    if (found.empty()) found = inquiry.fitted_mistake(mistake);
  }
  return found.empty() ? inquiry.two_mistakes() : found;
}

}  // namespace gridwalk
