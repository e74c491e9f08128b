#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "check/diagnosis.hpp"
#include "check/verdict.hpp"

namespace gridwalk {

/// One wrong rule, and its record so far.
class Suspect {
 public:
  Suspect(const Mistake& mistake, const Form& form) : diagnosis_{&mistake, &form} {}
  /// A form that was made to fit some trials, which therefore prove nothing.
  static Suspect fitted(const Mistake& mistake, Form form);
  /// Two listed forms at once.
  static Suspect both(const Suspect& first, const Suspect& second);

  const Mistake& mistake() const { return *diagnosis_.mistake; }
  Outcome predict(const Problem& problem, const Cases& cases) const {
    return problem.play_mistake(*diagnosis_.form, cases);
  }

  /// Returns false if the trial rules this suspect out.
  bool confront(const Problem& problem, const Cases& cases, const Trial& trial);
  /// Whether a trial with this prediction would add to what is known.
  bool wants(const Problem& problem, const Cases& cases, const Outcome& prediction,
             std::string_view expected) const;

  std::optional<Diagnosis::Proof> proof() const;
  /// For a suspect that has its proof: one diagnosis, or two for a pair.
  std::vector<Diagnosis> diagnoses() const;

 private:
  /// One mistake of a pair, and how often the program showed that it is not the only one.
  struct Half {
    Diagnosis alone;
    int outdone = 0;
  };

  void weigh_range(const Outcome& prediction, const Trial& trial);
  void weigh_hang(const Trial& trial);
  void weigh_halves(const Problem& problem, const Cases& cases, const Trial& trial);
  bool may_be_named_by_crash() const;

  Diagnosis diagnosis_;
  std::vector<Half> halves_;
  std::set<std::string> answers_;        ///< The first few different ones that it predicted.
  std::set<std::string> wrong_answers_;  ///< The same, of its wrong outputs.
  int wrong_outputs_ = 0;
  int outputs_ = 0;
  int crashes_ = 0;
  int hangs_ = 0;
  bool crashes_differ_ = false;
  bool hangs_differ_ = false;
};

}  // namespace gridwalk
