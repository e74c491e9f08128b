#include "check/sieve.hpp"

#include <algorithm>
#include <set>

#include "check/slips.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

std::string_view label_of(std::string_view line) {
  return line.starts_with('#') ? take_word(line) : std::string_view();
}

/// The "25" of "answer=25", or nothing. The "0" of "25.0" is no number of its own.
std::string_view number_at_end(std::string_view line) {
  std::size_t start = line.find_last_not_of("0123456789") + 1;
  if (start > 1 && line[start - 1] == '.' && is_integer(line.substr(start - 2, 1))) return {};
  if (start > 0 && start < line.size() && line[start - 1] == '-') --start;
  return line.substr(start);
}

/// Then a printed row of a board, or a printed list, can look just like an answer.
bool has_lone_value(std::string_view input) {
  const Lines lines = answer_lines(input);
  return std::any_of(lines.begin(), lines.end(),
                     [](std::string_view line) { return words_of(line).size() == 1; });
}

bool mentions_right_answers(const Trial& trial) {
  std::string_view output = trial.execution.output;
  for (const std::string_view answer : words_of(trial.expected)) {
    std::string_view word = take_word(output);
    while (!word.empty() && word != answer && number_at_end(word) != answer)
      word = take_word(output);
    if (word.empty()) return false;
  }
  return true;
}

bool is_other_slip(std::span<const Trial> trials) {
  return std::any_of(slips().begin(), slips().end() - 1, [&](const Slip& slip) {
    return std::all_of(trials.begin(), trials.end(), [&](const Trial& trial) {
      return slip.explains(trial.expected, trial.execution.output);
    });
  });
}

/// Whether one listed mistake prints each of the answers that could be told.
bool is_listed(const Problem& problem, std::span<const Trial> trials,
               const std::vector<std::optional<std::string>>& answers) {
  const auto prints_them = [&](const Form& form) {
    for (std::size_t i = 0; i < trials.size(); ++i) {
      const std::optional<std::string>& left = answers[i];
      if (left &&
          !same_tokens(*left, problem.play_mistake(form, problem.read(trials[i].input)).output))
        return false;
    }
    return true;
  };
  return std::any_of(problem.mistakes().begin(), problem.mistakes().end(),
                     [&](const Mistake& each) {
                       return std::any_of(each.forms.begin(), each.forms.end(), prints_them);
                     });
}

}  // namespace

/// How one way does on the trials.
struct Sieve::Record {
  Way way;
  std::vector<std::optional<std::string>> answers;
  std::size_t clear = 0;
  std::size_t right = 0;
  std::set<std::string_view> different_right;  ///< A print of 0 is often right by chance.
  std::size_t emptied = 0;  ///< Nothing was left, although something is expected.
  std::size_t extra = 0;    ///< Answers were left, of an output that is longer than it should be.
  bool extra_in_one_case = false;
};

Sieve::Sieve(const Problem* problem, std::span<const Trial> trials) {
  if (problem != nullptr) {
    const std::optional<CaseList>& list = problem->case_list();
    labelled_ = list && list->labelled;
    one_per_case_ =
        list ? list->answer_lines == 1 : answer_lines(problem->facts().example_answer).size() == 1;
    count_varies_ = !list && !one_per_case_;
    for (const std::string_view line : answer_lines(problem->facts().example_answer))
      widths_.insert(words_of(line).size());
  } else {
    labelled_ = trials.front().expected.starts_with('#');
    one_per_case_ = std::all_of(trials.begin(), trials.end(), [&](const Trial& trial) {
      const Lines lines = answer_lines(trial.expected);
      const auto has_label = [](std::string_view line) { return line.starts_with('#'); };
      return labelled_ ? std::all_of(lines.begin(), lines.end(), has_label) : lines.size() == 1;
    });
    count_varies_ = !labelled_ && !one_per_case_;
  }
  for (const Trial& trial : trials) {
    for (const std::string_view line : answer_lines(trial.expected))
      widths_.insert(words_of(line).size());
    for (const std::string_view word : words_of(trial.expected)) {
      longest_ = std::max(longest_, word.size());
      if (!labelled_ && !is_integer(word)) letters_ += word;
    }
  }
  std::sort(letters_.begin(), letters_.end());
  letters_.erase(std::unique(letters_.begin(), letters_.end()), letters_.end());
}

/// The plainest first.
std::vector<Sieve::Way> Sieve::ways() const {
  std::vector<Way> all;
  for (const Part part : {Part::whole_line, Part::lone_digit, Part::any_number, Part::line_end}) {
    if (part == Part::lone_digit && (!count_varies_ || longest_ > 1)) continue;
    if (part == Part::any_number && labelled_) continue;
    if (part != Part::whole_line && has_lists()) continue;
    all.push_back({part});
    if (count_varies_) all.push_back({.part = part, .may_print_too_many = true});
    if (one_per_case_) all.insert(all.end(), {{part, Keep::last}, {part, Keep::first}});
  }
  if (one_per_case_) return all;
  for (std::size_t count = 1; count <= 3; ++count) {
    all.push_back({.keep = Keep::regular, .leading = count});
    all.push_back({.keep = Keep::regular, .trailing = count});
    for (std::size_t leading = 0; leading <= count; ++leading)
      all.push_back({.keep = Keep::regular, .leading = leading, .stride = count + 1});
  }
  return all;
}

bool Sieve::looks_like_answer(std::string_view line) const {
  if (labelled_) {
    return is_case_label(take_word(line)) && !take_word(line).empty() && take_word(line).empty();
  }
  if (letters_.empty() && has_lists()) {
    // A list that is the whole answer is as long as its input makes it.
    const Lines values = words_of(line);
    return (one_per_case_ ? !values.empty() : widths_.contains(values.size())) &&
           std::all_of(values.begin(), values.end(), is_integer);
  }
  if (letters_.empty()) return is_integer(line);
  return line.size() == longest_ && line.find_first_not_of(letters_) == std::string_view::npos;
}

Lines Sieve::candidates(Part part, std::string_view output) const {
  Lines found;
  for (std::string_view line : part == Part::any_number ? words_of(output) : lines_of(output)) {
    line = trimmed(line);
    if (part == Part::line_end)
      line = labelled_ ? line.substr(std::min(line.rfind('#'), line.size())) : number_at_end(line);
    if (looks_like_answer(line) && (part != Part::lone_digit || line.size() == 1))
      found.push_back(line);
  }
  return found;
}

Lines Sieve::kept(const Way& way, const Lines& lines) const {
  Lines left;
  for (std::size_t i = way.leading; i + way.trailing < lines.size(); i += way.stride) {
    const bool same_case = one_per_case_ && way.keep != Keep::all && !left.empty() &&
                           label_of(left.back()) == label_of(lines[i]);
    if (!same_case) left.push_back(lines[i]);
    if (same_case && way.keep == Keep::last) left.back() = lines[i];
  }
  return left;
}

std::optional<std::string> Sieve::apply(const Way& way, const Trial& trial) const {
  const std::string& output = trial.execution.output;
  const Lines expected = answer_lines(trial.expected);
  Lines left = kept(way, candidates(way.part, output));
  // A wrong answer need not be a number: it may be "None" or "inf".
  if (left.empty() && one_per_case_ && !labelled_ && !trimmed(output).empty())
    left.push_back(trimmed(answer_lines(output).back()));

  if (way.keep == Keep::regular && left.size() != expected.size()) return std::nullopt;
  if (left.size() > expected.size() && (!way.may_print_too_many || has_lone_value(trial.input)))
    return std::nullopt;
  // The right answer may have been glued to a print that has no line break.
  for (std::size_t i = 0; i < std::min(left.size(), expected.size()); ++i) {
    const bool shares_line = way.part == Part::line_end || !looks_like_answer(left[i]);
    if (shares_line && left[i] != expected[i] && left[i].ends_with(expected[i]))
      return std::nullopt;
  }
  return left.empty() ? "" : joined(left, "\n") + '\n';
}

std::optional<std::string> Sieve::sift(const Trial& trial) const {
  const auto is_right = [&](const std::optional<std::string>& answers) {
    return answers && same_tokens(*answers, trial.expected);
  };
  std::optional<std::string> answers = apply(way_, trial);
  if (is_right(answers)) return answers;
  for (const Way& rival : rivals_) {
    if (is_right(apply(rival, trial))) return std::nullopt;
  }
  return answers;
}

Sieve::Record Sieve::record_of(const Way& way, std::span<const Trial> trials) const {
  Record record{way};
  for (const Trial& trial : trials) {
    const std::optional<std::string>& left = record.answers.emplace_back(apply(way, trial));
    if (!left) continue;
    ++record.clear;
    if (same_tokens(*left, trial.expected)) {
      ++record.right;
      record.different_right.insert(trial.expected);
    }
    record.emptied += left->empty() && !trial.expected.empty() ? 1 : 0;
    const std::string& output = trial.execution.output;
    const bool longer =
        words_of(output).size() > words_of(trial.expected).size() ||
        (way.part == Part::line_end && lines_of(*left).size() == lines_of(trial.expected).size());
    if (left->empty() || !longer || same_tokens(*left, output)) continue;
    ++record.extra;
    record.extra_in_one_case = record.extra_in_one_case || lines_of(trial.expected).size() == 1;
  }
  return record;
}

bool Sieve::is_sound(const Record& record, std::span<const Trial> trials) const {
  const std::size_t count = trials.size();
  if (record.extra == 0 || 2 * record.clear < count || 4 * record.emptied > count) return false;
  if (record.way.keep == Keep::all) return true;
  // Lines that look like answers may be a wrong rule's, unless they come like clockwork.
  if (record.way.keep == Keep::regular) return record.clear == count;
  if (labelled_ && !record.extra_in_one_case) return false;
  return record.right == count || 3 * record.extra >= 2 * count;
}

std::optional<Sieve> Sieve::fitted_to(const Problem* problem, std::span<const Trial> all_trials) {
  std::vector<Trial> trials;
  for (const Trial& trial : all_trials) {
    if (trial.finished() && !trial.output_cut) trials.push_back(trial);
  }
  if (trials.size() < 2 || is_other_slip(trials)) return std::nullopt;
  std::stable_sort(trials.begin(), trials.end(),
                   [](const Trial& a, const Trial& b) { return a.input.size() < b.input.size(); });

  Sieve sieve(problem, trials);
  std::vector<Record> records;
  for (const Way& way : sieve.ways()) {
    Record record = sieve.record_of(way, trials);
    if (record.right == trials.size()) sieve.rivals_.push_back(way);
    if (sieve.is_sound(record, trials)) records.push_back(std::move(record));
  }
  std::stable_sort(records.begin(), records.end(), [](const Record& a, const Record& b) {
    return std::pair(a.right, a.clear) > std::pair(b.right, b.clear);
  });
  const std::optional<Way> way = best_way(problem, trials, std::move(records));
  if (!way) return std::nullopt;
  sieve.way_ = *way;
  return sieve;
}

std::optional<Sieve::Way> Sieve::best_way(const Problem* problem, std::span<const Trial> trials,
                                          std::vector<Record> records) {
  // The best proof is answers that are right, and the next best a listed mistake's.
  for (const Record& record : records) {
    if (record.right == trials.size() && !record.way.may_print_too_many) return record.way;
  }
  for (const Record& record : records) {
    if (problem != nullptr && record.right < record.clear &&
        is_listed(*problem, trials, record.answers))
      return record.way;
  }
  std::erase_if(records, [](const Record& record) { return record.way.may_print_too_many; });
  for (const Record& record : records) {
    if (2 * record.right >= trials.size() && record.different_right.size() > 1) return record.way;
  }
  // Failing that, the answer is where people put it, unless the right one is always elsewhere.
  if (std::all_of(trials.begin(), trials.end(), mentions_right_answers)) return std::nullopt;
  for (const Record& record : records) {
    const Way& way = record.way;
    if (way.part == Part::whole_line && (way.keep == Keep::all || way.keep == Keep::last))
      return record.way;
  }
  return std::nullopt;
}

}  // namespace gridwalk
