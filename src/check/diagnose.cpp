#include "check/diagnose.hpp"

#include <algorithm>
#include <set>

#include "check/slips.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

constexpr std::size_t kBatch = 4;
constexpr int kSpotChecks = 12;
constexpr int kConfirmations = 12;
constexpr int kMostProbes = 56;

/// The index that a Java exception or a sanitizer report complains of.
std::optional<std::int64_t> reported_index(std::string_view errors) {
  const std::size_t end = errors.find(" out of bounds for ");
  if (end == std::string_view::npos) return std::nullopt;
  const std::size_t start = errors.rfind(' ', end - 1) + 1;
  return to_number<std::int64_t>(errors.substr(start, end - start));
}

/// Whether a crash could be an access out of range. A native program's own crash tells nothing
/// either way, and neither does JavaScript's, which stumbles on the `undefined` that it got.
bool may_be_range_error(const Execution& execution) {
  const std::string report = lower_case(execution.errors);
  return execution.signal != 0 || contains(report, "index") || contains(report, "sanitizer") ||
         contains(report, "of undefined");
}

/// One form of a mistake, and its record so far.
class Suspect {
 public:
  Suspect(const Mistake& mistake, const Form& form) : diagnosis_{&mistake, &form} {}

  Outcome predict(const Problem& problem, const Cases& cases) const {
    return problem.play_mistake(*diagnosis_.form, cases);
  }

  /// Returns false if the trial rules this suspect out.
  bool confront(const Outcome& prediction, const Trial& trial) {
    diagnosis_.detail = prediction.detail;
    if (prediction.end == Outcome::End::abandoned) return true;
    if (prediction.end == Outcome::End::out_of_range) {
      weigh_range(prediction, trial);
      return true;
    }
    if (trial.execution.end != Execution::End::finished) return false;
    if (!same_tokens(prediction.output, trial.execution.output)) return false;
    if (trial.failed()) ++wrong_outputs_;
    return true;
  }

  /// Whether a trial with this prediction would add to what is known.
  bool wants(const Outcome& prediction, std::string_view expected) const {
    if (prediction.end == Outcome::End::finished) {
      return wrong_outputs_ < kConfirmations && !same_tokens(prediction.output, expected);
    }
    return prediction.end == Outcome::End::out_of_range && may_be_named_by_crash() &&
           crashes_ < kConfirmations;
  }

  bool is_proven() const { return wrong_outputs_ > 0 || (may_be_named_by_crash() && crashes_ > 0); }
  Diagnosis diagnosis() const {
    return {diagnosis_.mistake, diagnosis_.form, diagnosis_.detail, wrong_outputs_ == 0};
  }

 private:
  void weigh_range(const Outcome& prediction, const Trial& trial) {
    const std::optional<std::int64_t> index = reported_index(trial.execution.errors);
    if (trial.verdict == Verdict::crash) {
      const bool other_index = index && prediction.bad_index && index != prediction.bad_index;
      if (other_index || !may_be_range_error(trial.execution)) crashes_differ_ = true;
      ++crashes_;
    } else if (!trial.failed()) {
      crashes_differ_ = true;
    }
  }

  bool may_be_named_by_crash() const {
    return diagnosis_.mistake->named_by_crash && !crashes_differ_;
  }

  Diagnosis diagnosis_;
  int wrong_outputs_ = 0;
  int crashes_ = 0;
  bool crashes_differ_ = false;
};

class Inquiry {
 public:
  explicit Inquiry(const Problem& problem) : problem_(problem) {
    for (const Mistake& mistake : problem.mistakes()) {
      for (const Form& form : mistake.forms) suspects_.emplace_back(mistake, form);
    }
    for (const Slip& slip : slips()) slips_.push_back(&slip);
  }

  bool is_open() const { return !suspects_.empty() || !slips_.empty(); }

  void observe(const Trial& trial) {
    const Cases cases = problem_.read(trial.input);
    std::vector<Suspect> left;
    for (Suspect& suspect : suspects_) {
      if (suspect.confront(suspect.predict(problem_, cases), trial)) left.push_back(suspect);
    }
    suspects_ = std::move(left);
    std::erase_if(slips_, [&](const Slip* slip) {
      return trial.execution.end != Execution::End::finished ||
             !slip->explains(trial.expected, trial.execution.output);
    });
    wrong_answers_ += trial.verdict == Verdict::wrong ? 1 : 0;
  }

  bool is_worth_running(const std::string& input) const {
    const Cases cases = problem_.read(input);
    const std::string expected = problem_.solve(input);
    std::set<std::string> predictions;
    for (const Suspect& suspect : suspects_) {
      const Outcome prediction = suspect.predict(problem_, cases);
      if (suspect.wants(prediction, expected)) return true;
      if (prediction.end == Outcome::End::finished) predictions.insert(prediction.output);
      if (prediction.end == Outcome::End::out_of_range && suspect.diagnosis().by_crashes &&
          suspect.is_proven())
        predictions.insert("crash");
    }
    return predictions.size() > 1;
  }

  void drop_unproven() {
    std::erase_if(suspects_, [](const Suspect& suspect) { return !suspect.is_proven(); });
  }

  std::vector<Diagnosis> conclusion() {
    drop_unproven();
    std::vector<Diagnosis> found;
    for (const Suspect& suspect : suspects_) {
      const Diagnosis diagnosis = suspect.diagnosis();
      if (found.empty() || found.back().mistake != diagnosis.mistake) found.push_back(diagnosis);
    }
    // Predicting outputs is the stronger proof.
    if (std::any_of(found.begin(), found.end(),
                    [](const Diagnosis& each) { return !each.by_crashes; })) {
      std::erase_if(found, [](const Diagnosis& each) { return each.by_crashes; });
    }
    if (found.empty() && !slips_.empty() && wrong_answers_ > 1)
      found.push_back({&slips_.front()->mistake});
    return found;
  }

 private:
  const Problem& problem_;
  std::vector<Suspect> suspects_;
  std::vector<const Slip*> slips_;
  int wrong_answers_ = 0;
};

}  // namespace

std::vector<Diagnosis> diagnose(const Problem& problem, const Evidence& evidence,
                                Examiner& examiner, Runner::Mode mode) {
  Inquiry inquiry(problem);
  inquiry.observe(evidence.failure);

  // Shuffled, because a rule that is only nearly the same may agree on all the smallest inputs.
  std::vector<std::string> probes(evidence.probes.begin(), evidence.probes.end());
  Random(probes.size()).shuffle(probes);
  int runs = 0;
  for (auto next = probes.begin();
       next != probes.end() && runs < kMostProbes && inquiry.is_open();) {
    std::vector<std::string> batch;
    for (; next != probes.end() && batch.size() < kBatch; ++next) {
      if (runs < kSpotChecks || inquiry.is_worth_running(*next)) batch.push_back(*next);
    }
    runs += static_cast<int>(batch.size());
    for (const Trial& trial : examiner.run_all(batch, mode)) {
      // More of these would take too long, and say nothing about the rules.
      if (trial.verdict == Verdict::time_limit) runs = kMostProbes;
      if (trial.verdict != Verdict::time_limit) inquiry.observe(trial);
    }
  }

  inquiry.drop_unproven();
  for (int index = 0; index < evidence.passed && inquiry.is_open(); ++index) {
    Trial trial{.input = evidence.passed_case(index).make()};
    trial.execution.output = trial.expected = problem.solve(trial.input);
    inquiry.observe(trial);
  }
  return inquiry.conclusion();
}

}  // namespace gridwalk
