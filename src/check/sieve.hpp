// Tells a program's answers from its debug prints and prompts.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "check/verdict.hpp"
#include "problem/problem.hpp"

namespace gridwalk {

/// Where one program puts its answers among its other output. It goes by the look and the place of
/// a line, never by its value, so that it keeps a wrong answer as it would keep the right one.
class Sieve {
 public:
  /// Nothing if the trials show no extra output, or no way to tell it from the answers.
  /// `problem` is null outside the catalog.
  static std::optional<Sieve> fitted_to(const Problem* problem, std::span<const Trial> trials);

  /// The answers in the output of a finished run; nothing if they cannot be told.
  std::optional<std::string> sift(const Trial& trial) const;

 private:
  /// What counts as an answer.
  enum class Part : std::uint8_t { whole_line, lone_digit, any_number, line_end };
  /// Which of those are kept: all of them, or one for each case, or those at regular places.
  enum class Keep : std::uint8_t { all, last, first, regular };
  struct Way {
    Part part = Part::whole_line;
    Keep keep = Keep::all;
    std::size_t leading = 0;
    std::size_t trailing = 0;
    std::size_t stride = 1;
    bool may_print_too_many = false;  ///< A listed mistake accounts for surplus answers.
  };
  struct Record;

  Sieve(const Problem* problem, std::span<const Trial> trials);

  std::vector<Way> ways() const;
  bool has_lists() const { return !labelled_ && widths_.upper_bound(1) != widths_.end(); }
  bool looks_like_answer(std::string_view line) const;
  Lines candidates(Part part, std::string_view output) const;
  Lines kept(const Way& way, const Lines& lines) const;
  std::optional<std::string> apply(const Way& way, const Trial& trial) const;
  Record record_of(const Way& way, std::span<const Trial> trials) const;
  bool is_sound(const Record& record, std::span<const Trial> trials) const;
  /// `records` are the sound ones, those with the most right answers first.
  static std::optional<Way> best_way(const Problem* problem, std::span<const Trial> trials,
                                     std::vector<Record> records);

  bool labelled_ = false;
  bool one_per_case_ = false;
  bool count_varies_ = false;     ///< A wrong rule can change the number of answers.
  std::size_t longest_ = 0;       ///< Of the right answers seen.
  std::string letters_;           ///< That they are spelled with, unless they are numbers.
  std::set<std::size_t> widths_;  ///< How many values a right line may have.
  Way way_;
  std::vector<Way> rivals_;  ///< Other ways that were right on every trial.
};

}  // namespace gridwalk
