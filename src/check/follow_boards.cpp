#include "check/follow_boards.hpp"

#include <algorithm>
#include <map>

#include "check/exhibits.hpp"
#include "check/shrink.hpp"
#include "follow/printed_boards.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

/// The first round is traced for this long, however long everything before it has taken.
constexpr double kLeastSeconds = 3 * kBriefSeconds;

bool is_plainly_wrong(const Trial& trial) {
  return trial.verdict == Verdict::wrong && !trial.unclear;
}

std::size_t values_in(const std::string& input) { return words_of(input).size(); }

class BoardSearch {
 public:
  BoardSearch(const Problem& problem, Examiner& examiner, Runner& runner, Runner::Mode mode,
              double deadline)
      : problem_(problem),
        examiner_(examiner),
        runner_(runner),
        mode_(mode),
        deadline_(deadline),
        exhibits_(runner) {}

  std::optional<Follower> follow(BoardedInput counterexample, const Trial& failure,
                                 std::span<const std::string> probes) {
    std::vector<BoardedInput> inputs = witness_inputs(problem_, counterexample.text, probes);
    std::vector<std::string> texts;
    texts.reserve(inputs.size());
    for (const BoardedInput& input : inputs) texts.push_back(input.text);
    std::vector<Trial> trials = examiner_.run_all(texts, mode_);
    inputs.insert(inputs.begin(), std::move(counterexample));
    trials.insert(trials.begin(), failure);
    deadline_ = std::max(deadline_, runner_.seconds_spent() + kLeastSeconds);
    exhibits_.add(std::move(inputs), std::move(trials), seconds_left());
    return exhibits_.follow_on(0);
  }

  bool is_slow() const { return exhibits_.outruns_tracer() || seconds_left() < kBriefSeconds; }

  /// Adds the liveliest further inputs that it passes, and the shortest that it fails.
  std::optional<Follower> follow_with_more(std::span<const std::string> probes) {
    constexpr std::size_t kOfEach = 4;
    const double reserve = seconds_left() * 2 / 3;
    std::vector<BoardedInput> further = further_witness_inputs(problem_, probes);
    std::multimap<std::int64_t, std::pair<BoardedInput, Trial>> passed;
    std::multimap<std::int64_t, std::pair<BoardedInput, Trial>> failed;
    for (auto input = further.begin(); input != further.end() && seconds_left() > reserve;
         ++input) {
      Trial trial = examiner_.run(input->text, mode_);
      const bool passes = trial.verdict == Verdict::accepted;
      if (!passes && !is_plainly_wrong(trial)) continue;
      const std::int64_t rank = passes ? -liveliness_of(*input) : std::ssize(input->text);
      (passes ? passed : failed).emplace(rank, std::pair(std::move(*input), std::move(trial)));
    }
    std::vector<BoardedInput> inputs;
    std::vector<Trial> trials;
    for (auto* ranked : {&passed, &failed}) {
      for (std::size_t taken = 0; taken < kOfEach && !ranked->empty(); ++taken) {
        auto [input, trial] = std::move(ranked->extract(ranked->begin()).mapped());
        inputs.push_back(std::move(input));
        trials.push_back(std::move(trial));
      }
    }
    exhibits_.add(std::move(inputs), std::move(trials), seconds_left());
    return exhibits_.follow_on(0);
  }

  /// A failure of at most so many values on which an array leaves the boards.
  Followed find_livelier(std::size_t most_values) {
    const std::optional<std::size_t> start = smallest_that_diverges(1);
    if (!start) return {};
    const std::size_t known = exhibits_.size();
    add_reductions_of(exhibits_.trial(*start).input);
    const std::size_t best = smallest_that_diverges(known).value_or(*start);
    const Trial& seen = exhibits_.trial(best);
    if (values_in(seen.input) > most_values) return {};
    Trial confirmed = examiner_.run(seen.input, Runner::Mode::ordinary);
    if (!is_plainly_wrong(confirmed) || confirmed.answers() != seen.answers()) return {};
    std::optional<Follower> follower = exhibits_.follow_on(best);
    if (!follower || !follower->divergence) return {};
    return {std::move(follower), std::move(confirmed)};
  }

 private:
  double seconds_left() const { return deadline_ - runner_.seconds_spent(); }

  std::optional<std::size_t> smallest_that_diverges(std::size_t first) {
    constexpr std::size_t kMostTried = 5;
    std::vector<std::size_t> failing;
    for (std::size_t index = first; index < exhibits_.size(); ++index) {
      if (is_plainly_wrong(exhibits_.trial(index))) failing.push_back(index);
    }
    std::sort(failing.begin(), failing.end(), [&](std::size_t a, std::size_t b) {
      return is_simpler(exhibits_.trial(a).input, exhibits_.trial(b).input);
    });
    failing.resize(std::min(failing.size(), kMostTried));
    for (const std::size_t index : failing) {
      const std::optional<Follower> follower = exhibits_.follow_on(index);
      if (follower && follower->divergence) return index;
    }
    return std::nullopt;
  }

  /// Shrinks by leaving values out, never by changing them, and adds the last few results.
  void add_reductions_of(const std::string& input) {
    constexpr std::size_t kKept = 3;
    int runs_left = 60;
    const double reserve = seconds_left() / 2;
    std::vector<Trial> path;
    shrink(problem_, input, [&](const std::string& simpler) {
      if (values_in(simpler) == values_in(path.empty() ? input : path.back().input))
        return Answer::passes;
      if (--runs_left < 0 || seconds_left() < reserve) return Answer::give_up;
      Trial trial = examiner_.run(simpler, mode_);
      if (trial.hit_limit()) return Answer::give_up;
      if (!is_plainly_wrong(trial)) return Answer::passes;
      path.push_back(std::move(trial));
      return Answer::fails;
    });
    std::vector<BoardedInput> inputs;
    std::vector<Trial> trials;
    for (; !path.empty() && inputs.size() < kKept; path.pop_back()) {
      std::vector<Board> boards = boards_worth_following(problem_, path.back().input);
      if (boards.empty()) continue;
      inputs.push_back({path.back().input, std::move(boards)});
      trials.push_back(std::move(path.back()));
    }
    exhibits_.add(std::move(inputs), std::move(trials), seconds_left());
  }

  const Problem& problem_;
  Examiner& examiner_;
  const Runner& runner_;
  Runner::Mode mode_;
  double deadline_;  ///< In the runner's seconds_spent().
  Exhibits exhibits_;
};

}  // namespace

Followed follow_boards(const Problem& problem, const Trial& counterexample,
                       std::span<const std::string> probes, Examiner& examiner, Runner& runner,
                       const FollowingTerms& terms) {
  std::vector<Board> boards = boards_worth_following(problem, counterexample.input);
  if (boards.empty()) return {};
  const auto has_boards = [&](std::string_view text) {
    return !printed_boards(text, boards).changes.empty();
  };
  const bool on_errors = has_boards(counterexample.execution.errors);
  // The tracer is asked for first, so that its build is not paid out of kLeastSeconds.
  if (!runner.can_trace_arrays() && !on_errors && !has_boards(counterexample.execution.output))
    return {};
  // Briefly, because a wrong program may hang on any input. A warm run has no standard error.
  BoardSearch search(problem, examiner, runner,
                     on_errors ? Runner::Mode::brief : Runner::Mode::glance, terms.deadline);
  std::optional<Follower> follower =
      search.follow({counterexample.input, std::move(boards)}, counterexample, probes);
  const auto is_worth_more = [&] {
    return !(follower && follower->locates_fault()) && terms.insist && !search.is_slow();
  };
  if (is_worth_more()) follower = search.follow_with_more(probes);
  if (!is_worth_more()) return {std::move(follower)};
  constexpr std::size_t kSpareValues = 6;
  Followed livelier = search.find_livelier(values_in(counterexample.input) * 3 / 2 + kSpareValues);
  return livelier.follower ? std::move(livelier) : Followed{std::move(follower)};
}

}  // namespace gridwalk
