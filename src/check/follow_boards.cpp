#include "check/follow_boards.hpp"

#include <algorithm>

#include "check/witness_inputs.hpp"
#include "follow/printed_boards.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

/// An input, its boards, and an untraced run on it.
struct Exhibit {
  std::vector<Board> boards;
  Trial trial;
};

std::vector<Exhibit> exhibits_for(std::vector<BoardedInput> inputs, Examiner& examiner,
                                  Runner::Mode mode) {
  std::vector<std::string> texts;
  texts.reserve(inputs.size());
  for (const BoardedInput& input : inputs) texts.push_back(input.text);
  std::vector<Trial> trials = examiner.run_all(texts, mode);
  std::vector<Exhibit> exhibits;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (!trials[i].hit_limit())
      exhibits.push_back({std::move(inputs[i].boards), std::move(trials[i])});
  }
  return exhibits;
}

std::optional<Follower> follow_logs(const std::vector<Exhibit>& exhibits,
                                    std::vector<ArrayLog> logs) {
  if (logs.size() != exhibits.size()) return std::nullopt;
  std::vector<Witness> witnesses;
  for (std::size_t i = 0; i < logs.size(); ++i) {
    const Trial& trial = exhibits[i].trial;
    const std::vector<std::string_view> words = words_of(trial.answers());
    witnesses.push_back({exhibits[i].boards, std::move(logs[i]),
                         trial.verdict == Verdict::accepted && !trial.unclear,
                         words.empty() ? std::nullopt : to_number<std::int64_t>(words.back())});
  }
  return follow(witnesses);
}

std::optional<Follower> follow_prints(const std::vector<Exhibit>& exhibits,
                                      std::string Execution::*stream) {
  // Of a long standard error only the start is surely kept.
  constexpr std::size_t kSurelyKept = 16'000;
  std::vector<ArrayLog> logs;
  for (const auto& [boards, trial] : exhibits) {
    std::string_view text = trial.execution.*stream;
    const bool whole =
        stream == &Execution::errors ? text.size() <= kSurelyKept : !trial.output_cut;
    if (!whole) text = text.substr(0, kSurelyKept);
    ArrayLog& log = logs.emplace_back(printed_boards(text, boards));
    log.finished = whole && trial.finished();
    if (whole) continue;
    // The last board may be cut.
    for (int cut = std::min(2, static_cast<int>(log.changes.size())); cut > 0; --cut)
      log.changes.pop_back();
    log.last_visits.clear();
  }
  return follow_logs(exhibits, std::move(logs));
}

std::optional<Follower> follow_arrays(const std::vector<Exhibit>& exhibits, Runner& runner) {
  std::vector<std::string> inputs;
  inputs.reserve(exhibits.size());
  for (const Exhibit& exhibit : exhibits) inputs.push_back(exhibit.trial.input);
  return follow_logs(exhibits, runner.trace_arrays(inputs));
}

/// The learner has the prints before their eyes, so those are preferred where they show as much.
Follower better_of(Follower traced, Follower printed) {
  if (!traced.divergence || !printed.divergence) return traced;
  const Divergence& inside = *traced.divergence;
  Divergence& outside = *printed.divergence;
  if (inside.step != outside.step) return traced;
  const Position index = inside.differences.front().index;
  if (outside.differences.front().index != index || outside.actual != inside.actual) return traced;
  outside.line = inside.line;
  outside.knows_writer = inside.knows_writer;
  outside.gap = inside.gap;
  return printed;
}

}  // namespace

std::optional<Follower> follow_boards(const Problem& problem, const Trial& counterexample,
                                      std::span<const std::string> probes, Examiner& examiner,
                                      Runner& runner) {
  std::vector<Board> boards = boards_worth_following(problem, counterexample.input);
  if (boards.empty()) return std::nullopt;
  // Briefly, because a wrong program may hang on any input. A warm run has no standard error.
  const bool on_errors = !printed_boards(counterexample.execution.errors, boards).changes.empty();
  std::vector<Exhibit> exhibits =
      exhibits_for(witness_inputs(problem, counterexample.input, probes), examiner,
                   on_errors ? Runner::Mode::brief : Runner::Mode::glance);
  exhibits.insert(exhibits.begin(), {std::move(boards), counterexample});

  std::optional<Follower> printed = follow_prints(exhibits, &Execution::output);
  if (!printed) printed = follow_prints(exhibits, &Execution::errors);
  std::optional<Follower> traced = follow_arrays(exhibits, runner);
  if (traced && printed) return better_of(std::move(*traced), std::move(*printed));
  return traced ? traced : printed;
}

}  // namespace gridwalk
