#include "check/witness_inputs.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "check/shrink.hpp"
#include "check/suite.hpp"

namespace gridwalk {
namespace {

/// How much tracing an input may take.
struct Effort {
  std::size_t boards = 0;
  std::int64_t cells = 0;  ///< Of all boards together. Growing marks are written only once.
};

std::vector<Board> boards_within(Effort most, const Problem& problem, const Cases& cases) {
  std::vector<Board> boards;
  const auto take = [&](Board board) {
    const bool growing = board.kind == Board::Kind::growing_marks;
    most.cells -= growing ? 0 : std::ssize(board.cells.cells());
    boards.push_back(std::move(board));
    return most.cells >= 0 && boards.size() <= most.boards;
  };
  if (cases.size() != 1 ||
      problem.play_reference(cases, {.take_board = take}).end != Outcome::End::finished)
    return {};
  // Growing marks are followed from the first one.
  const bool stays_blank = !boards.empty() && boards.back().kind == Board::Kind::growing_marks &&
                           boards.back().cells.count(1) == 0;
  if (stays_blank) boards.clear();
  return boards;
}

/// Gathers inputs that are cheap to trace and on which something happens.
class Pool {
 public:
  Pool(const Problem& problem, const std::string& taken) : problem_(problem), seen_{taken} {}

  std::size_t size() const { return inputs_.size(); }

  void offer(const std::string& text) {
    constexpr std::size_t kLongest = 700;
    constexpr Effort kCheap{60, 4000};
    if (text.size() > kLongest || !seen_.insert(text).second) return;
    BoardedInput input{text, boards_within(kCheap, problem_, problem_.read(text))};
    if (const std::int64_t liveliness = liveliness_of(input); liveliness > 0)
      inputs_.emplace(liveliness, std::move(input));
  }

  /// Moves out inputs that are spread evenly from the calmest to the liveliest.
  void pour(std::size_t count, std::vector<BoardedInput>& into) {
    count = std::min(count, size());
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t rank = count == 1 ? 0 : i * (size() - 1) / (count - 1);
      into.push_back(
          std::move(std::next(inputs_.begin(), static_cast<std::ptrdiff_t>(rank))->second));
    }
    inputs_.clear();
  }

 private:
  const Problem& problem_;
  std::set<std::string> seen_;
  std::multimap<std::int64_t, BoardedInput> inputs_;  ///< By liveliness.
};

}  // namespace

std::int64_t liveliness_of(const BoardedInput& input) {
  std::int64_t changes = 0;
  for (std::size_t i = 1; i < input.boards.size(); ++i) {
    const Board::Cells& before = input.boards[i - 1].cells;
    const Board::Cells& after = input.boards[i].cells;
    for (const Position at : after.positions())
      changes += after[at] != (before.contains(at) ? before[at] : 0) ? 1 : 0;
  }
  return changes;
}

std::vector<Board> boards_worth_following(const Problem& problem, const std::string& input) {
  return boards_within({300, 200'000}, problem, problem.read(input));
}

std::vector<BoardedInput> witness_inputs(const Problem& problem, const std::string& counterexample,
                                         std::span<const std::string> probes) {
  constexpr std::size_t kNeighbours = 4;
  constexpr std::size_t kStrangers = 10;
  constexpr std::size_t kChoice = 6;  // So many are looked at for each that is taken.
  std::vector<BoardedInput> chosen;
  Pool pool(problem, counterexample);
  shrink(problem, counterexample, [&](const std::string& simpler) {
    pool.offer(simpler);
    return pool.size() < kChoice * kNeighbours ? Answer::passes : Answer::give_up;
  });
  pool.pour(kNeighbours, chosen);

  std::vector<std::string> shuffled(probes.begin(), probes.end());
  Random(shuffled.size()).shuffle(shuffled);
  for (const std::string& probe : shuffled) {
    if (pool.size() >= kChoice * kStrangers) break;
    for (const std::any& one : problem.read(probe)) pool.offer(problem.write({one}));
  }
  pool.pour(kStrangers, chosen);
  return chosen;
}

std::vector<BoardedInput> further_witness_inputs(const Problem& problem,
                                                 std::span<const std::string> probes) {
  constexpr std::size_t kCount = 56;
  std::vector<std::string> texts(probes.begin(), probes.end());
  Random(1).shuffle(texts);
  // Each edge case tries one rule, so a program that is nearly always wrong may pass it.
  const std::vector<std::string> edges = small_edges(Generator(problem));
  texts.insert(texts.begin(), edges.begin(), edges.end());
  std::vector<BoardedInput> chosen;
  Pool pool(problem, "");
  for (auto text = texts.begin(); text != texts.end() && chosen.size() < kCount; ++text) {
    pool.offer(problem.write({problem.read(*text).front()}));
    pool.pour(1, chosen);
  }
  return chosen;
}

}  // namespace gridwalk
