#include "check/suspect.hpp"

#include <algorithm>

#include "check/crash_report.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

constexpr int kConfirmations = 12;
/// What a rule needs that was picked from thousands, or that predicts no wrong output.
constexpr int kLeastConfirmations = 4;
constexpr std::size_t kLeastVariety = 3;

bool prints(const Outcome& outcome, std::string_view output) {
  return outcome.end == Outcome::End::finished && same_tokens(outcome.output, output);
}

/// Keeps only as many different ones as are ever asked for.
void note_answers(std::string_view output, std::set<std::string>& answers) {
  for (const std::string_view word : words_of(output)) {
    if (answers.size() < kLeastVariety && !is_case_label(word)) answers.emplace(word);
  }
}

}  // namespace

Suspect Suspect::fitted(const Mistake& mistake, Form form) {
  const auto made = std::make_shared<const Form>(std::move(form));
  Suspect suspect(mistake, *made);
  suspect.diagnosis_.made_form = made;
  return suspect;
}

Suspect Suspect::both(const Suspect& first, const Suspect& second) {
  Suspect pair = fitted(first.mistake(), *first.diagnosis_.form + *second.diagnosis_.form);
  pair.halves_ = {{first.diagnosis_}, {second.diagnosis_}};
  return pair;
}

bool Suspect::confront(const Problem& problem, const Cases& cases, const Trial& trial) {
  const Outcome prediction = predict(problem, cases);
  diagnosis_.detail = prediction.detail;
  if (prediction.end == Outcome::End::abandoned) {
    weigh_hang(trial);
    return halves_.empty() || !hangs_differ_;
  }
  if (prediction.end == Outcome::End::out_of_range) {
    weigh_range(prediction, trial);
    return true;
  }
  if (!trial.finished() || !prints(prediction, trial.answers())) return false;
  ++outputs_;
  note_answers(prediction.output, answers_);
  if (!trial.failed()) return true;
  ++wrong_outputs_;
  note_answers(prediction.output, wrong_answers_);
  weigh_halves(problem, cases, trial);
  return true;
}

void Suspect::weigh_range(const Outcome& prediction, const Trial& trial) {
  const std::optional<std::int64_t> index = reported_index(trial.execution.errors);
  if (trial.verdict == Verdict::crash) {
    const bool other_index = index && prediction.bad_index && index != prediction.bad_index;
    const bool of_its_kind = prediction.divides_by_zero ? may_be_division_error(trial.execution)
                                                        : may_be_range_error(trial.execution);
    if (other_index || !of_its_kind) crashes_differ_ = true;
    ++crashes_;
  } else if (!trial.failed()) {
    crashes_differ_ = true;
  }
}

void Suspect::weigh_hang(const Trial& trial) {
  if (ran_away(trial) || recursed_too_deep(trial)) {
    ++hangs_;
  } else {
    hangs_differ_ = true;
  }
}

void Suspect::weigh_halves(const Problem& problem, const Cases& cases, const Trial& trial) {
  for (Half& half : halves_) {
    if (half.outdone >= kConfirmations) continue;
    const Outcome alone = problem.play_mistake(*half.alone.form, cases);
    half.alone.detail = alone.detail;
    half.outdone += prints(alone, trial.answers()) ? 0 : 1;
  }
}

bool Suspect::wants(const Problem& problem, const Cases& cases, const Outcome& prediction,
                    std::string_view expected) const {
  const bool only_hangs = hangs_ > 0 && !hangs_differ_ && wrong_outputs_ == 0;
  if (prediction.end == Outcome::End::abandoned) return only_hangs && hangs_ < kLeastConfirmations;
  if (prediction.end == Outcome::End::out_of_range)
    return may_be_named_by_crash() && crashes_ < kConfirmations;
  if (prints(prediction, expected)) return only_hangs && outputs_ < kConfirmations;
  return wrong_outputs_ < kConfirmations ||
         std::any_of(halves_.begin(), halves_.end(), [&](const Half& half) {
           return half.outdone < kConfirmations &&
                  !prints(problem.play_mistake(*half.alone.form, cases), prediction.output);
         });
}

bool Suspect::may_be_named_by_crash() const {
  return mistake().named_by_crash && !crashes_differ_ && !diagnosis_.made_form;
}

std::optional<Diagnosis::Proof> Suspect::proof() const {
  using Proof = Diagnosis::Proof;
  if (diagnosis_.made_form) {
    // Many rules print a constant, and two mistakes are named only if each is seen at work.
    const bool proven =
        wrong_outputs_ >= kLeastConfirmations && wrong_answers_.size() >= kLeastVariety &&
        std::all_of(halves_.begin(), halves_.end(),
                    [](const Half& half) { return half.outdone >= kLeastConfirmations; });
    return proven ? std::optional(Proof::outputs) : std::nullopt;
  }
  if (wrong_outputs_ > 0) return Proof::outputs;
  if (!hangs_differ_ && std::min(hangs_, outputs_) >= kLeastConfirmations) return Proof::hangs;
  if (may_be_named_by_crash() && crashes_ > 0) return Proof::crashes;
  return std::nullopt;
}

std::vector<Diagnosis> Suspect::diagnoses() const {
  Diagnosis whole = diagnosis_;
  whole.proof = proof().value_or(whole.proof);
  if (answers_.size() == 1 && whole.proof == Diagnosis::Proof::outputs && whole.detail.empty()) {
    whole.detail = {"That makes every answer the same, which another fault may do as well.",
                    "그러면 답이 항상 같아지는데, 다른 원인으로도 그렇게 될 수 있습니다."};
  }
  if (halves_.empty()) return {whole};
  std::vector<Diagnosis> both;
  for (const Half& half : halves_)
    both.push_back(
        {half.alone.mistake, whole.form, half.alone.detail, whole.proof, true, whole.made_form});
  return both;
}

}  // namespace gridwalk
