#include "check/between_cases.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace gridwalk {
namespace {

/// How many cases it answered, if its output is that of the first so many, right or wrong.
std::optional<std::size_t> cases_answered(const CaseList& list, const Trial& trial) {
  const Lines expected = answer_lines(trial.expected);
  const Lines got = answer_lines(trial.answers());
  const auto same_label = [&](std::string_view a, std::string_view b) {
    return !list.labelled || take_word(a) == take_word(b);
  };
  const bool in_order = trial.finished() && !trial.unclear && got.size() <= expected.size() &&
                        got.size() % list.answer_lines == 0 &&
                        std::equal(got.begin(), got.end(), expected.begin(), same_label);
  return in_order ? std::optional(got.size() / list.answer_lines) : std::nullopt;
}

bool differs_only_in_labels(const Trial& trial) {
  const Lines expected = answer_lines(trial.expected);
  const Lines got = answer_lines(trial.answers());
  return std::equal(expected.begin(), expected.end(), got.begin(), got.end(),
                    [](std::string_view a, std::string_view b) {
                      return words_of(a).back() == words_of(b).back();
                    });
}

}  // namespace

bool stops_early(const Problem& problem, const Trial& trial) {
  const std::optional<CaseList>& list = problem.case_list();
  return list && trial.failed() && cases_answered(*list, trial).value_or(0) > 0 &&
         answer_lines(trial.answers()).size() < answer_lines(trial.expected).size();
}

bool runs_past_last_case(const Problem& problem, const Trial& trial) {
  const auto labels_in = [](std::string_view text) {
    const Lines lines = answer_lines(text);
    return std::count_if(lines.begin(), lines.end(),
                         [](std::string_view line) { return is_case_label(take_word(line)); });
  };
  return problem.case_list() && labels_in(trial.answers()) > labels_in(trial.expected);
}

std::optional<Trial> find_missing_cases(const Problem& problem, const Trial& failure,
                                        Examiner& examiner) {
  const std::optional<CaseList>& list = problem.case_list();
  if (!list) return std::nullopt;
  const Cases cases = problem.read(failure.input);
  const std::size_t answered = cases_answered(*list, failure).value_or(cases.size());
  if (answered == cases.size()) return std::nullopt;

  const Cases moved_up(std::max<std::size_t>(cases.size(), 2), cases[answered]);
  Trial trial = examiner.run(problem.write(moved_up), Runner::Mode::ordinary);
  if (stops_early(problem, trial)) return trial;
  if (answered > 0 && cases_answered(*list, trial) == moved_up.size()) return failure;
  return std::nullopt;
}

bool is_right_on_each_alone(const Problem& problem, const Trial& failure, Examiner& examiner) {
  constexpr std::size_t kMostCases = 8;
  const Cases cases = problem.read(failure.input);
  if (cases.size() < 2 || cases.size() > kMostCases || differs_only_in_labels(failure))
    return false;
  // A first answer that is wrong cannot be the fault of an earlier case.
  const std::size_t first_answer = words_of(problem.solve(problem.write({cases.front()}))).size();
  if (failure.finished() && first_difference(failure.expected, failure.answers()) < first_answer)
    return false;

  std::vector<std::string> inputs;
  for (const std::any& input : cases) inputs.push_back(problem.write({input}));
  const std::vector<Trial> trials = examiner.run_all(inputs, Runner::Mode::ordinary);
  return std::all_of(trials.begin(), trials.end(),
                     [](const Trial& trial) { return trial.verdict == Verdict::accepted; });
}

}  // namespace gridwalk
