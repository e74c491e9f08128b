#include "check/exhibits.hpp"

#include "follow/printed_boards.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

Witness witness_of(const Trial& trial, std::span<const Board> boards, ArrayLog log) {
  const std::vector<std::string_view> words = words_of(trial.answers());
  return {boards, std::move(log), trial.verdict == Verdict::accepted && !trial.unclear,
          words.empty() ? std::nullopt : to_number<std::int64_t>(words.back())};
}

Witness printing_witness(const Trial& trial, std::span<const Board> boards, std::string_view text,
                         bool cut) {
  ArrayLog log = printed_boards(text, boards, cut);
  log.finished = !cut && trial.finished();
  return witness_of(trial, boards, std::move(log));
}

std::string_view start_of_errors(const Execution& execution) {
  const std::string_view errors = execution.errors;
  return execution.errors_cut ? errors.substr(0, errors.find(kErrorsLeftOut)) : errors;
}

std::optional<Follower> follow_with_first(std::size_t index, std::vector<Witness>& witnesses) {
  std::swap(witnesses.front(), witnesses[index]);
  std::optional<Follower> follower = follow(witnesses);
  std::swap(witnesses.front(), witnesses[index]);
  return follower;
}

/// The learner has the prints before their eyes, so those are preferred where they show as much.
Follower better_of(Follower traced, Follower printed) {
  if (!traced.locates_fault() && printed.divergence) return printed;
  if (!traced.divergence || !printed.divergence) return traced;
  const Divergence& inside = *traced.divergence;
  Divergence& outside = *printed.divergence;
  if (inside.step.number != outside.step.number) return traced;
  const Position index = inside.differences.front().index;
  if (outside.differences.front().index != index || outside.actual != inside.actual) return traced;
  outside.line = inside.line;
  outside.knows_writer = inside.knows_writer;
  outside.earliest = inside.earliest;
  return printed;
}

}  // namespace

void Exhibits::add(std::vector<BoardedInput> inputs, std::vector<Trial> trials, double seconds) {
  const std::size_t first = size();
  std::vector<std::string> texts;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (trials[i].hit_limit()) continue;
    texts.push_back(std::move(inputs[i].text));
    boards_.push_back(std::move(inputs[i].boards));
    trials_.push_back(std::move(trials[i]));
  }
  std::vector<ArrayLog> logs = runner_.trace_arrays(texts, seconds);
  logs.resize(texts.size());
  for (std::size_t i = first; i < size(); ++i) {
    const Trial& trial = trials_[i];
    const Execution& run = trial.execution;
    on_output_.push_back(printing_witness(trial, boards_[i], run.output, trial.output_cut));
    on_errors_.push_back(printing_witness(trial, boards_[i], start_of_errors(run), run.errors_cut));
    traced_.push_back(witness_of(trial, boards_[i], std::move(logs[i - first])));
  }
}

bool Exhibits::outruns_tracer() const {
  int cut = 0;
  for (std::size_t i = 0; i < size(); ++i) {
    const ArrayLog& log = traced_[i].log;
    cut += trials_[i].finished() && !log.finished && !log.changes.empty() ? 1 : 0;
  }
  return cut > 1;
}

std::optional<Follower> Exhibits::follow_on(std::size_t index) {
  std::optional<Follower> printed = follow_with_first(index, on_output_);
  if (!printed) printed = follow_with_first(index, on_errors_);
  std::optional<Follower> traced = follow_with_first(index, traced_);
  if (traced && printed) return better_of(std::move(*traced), std::move(*printed));
  return traced ? traced : printed;
}

}  // namespace gridwalk
