// Every problem's wrong rules, played as programs that keep their board in an array.
#include "check/follow_boards.hpp"
#include "report/bare_boards.hpp"
#include "support.hpp"

namespace gridwalk {
namespace {

FOR_EVERY_PROBLEM(Boards);

constexpr int kEnough = 2;

std::vector<Board> boards_played(const Problem& problem, const Form& form, std::string_view input) {
  std::vector<Board> boards;
  problem.play_mistake(form, problem.read(input), {.take_board = [&](Board board) {
                         boards.push_back(std::move(board));
                         return boards.size() < 400;
                       }});
  return boards;
}

std::int64_t value_in(const Board& board, Position at) {
  return board.cells.contains(at) ? board.cells[at] : 0;
}

/// Plays a form in an array that is transposed and starts at 1, one cell at a time, and marks
/// with 7.
class ArrayKeeper final : public Runner {
 public:
  static constexpr int kWritingLine = 12;

  ArrayKeeper(const Problem& problem, const Form& form) : problem_(problem), form_(form) {}

  /// Not a few marks, nor a symmetric board: a fault may transpose those in a plain array.
  static Position turned(const Board& board, Position at) {
    return board.kind == Board::Kind::marks || board.is_symmetric ? at : Position{at.col, at.row};
  }
  static std::int64_t stored(const Board& board, Position at) {
    return value_in(board, at) * (board.kind == Board::Kind::numbers ? 1 : 7);
  }

  Execution run(std::string_view input, Mode, int) override {
    const Outcome outcome = problem_.play_mistake(form_, problem_.read(input));
    if (outcome.end != Outcome::End::finished)
      return {.end = Execution::End::crashed, .exit_code = 1};
    return {.output = outcome.output};
  }
  Limits limits() const override { return {1, 256}; }
  bool can_trace_arrays() override { return true; }
  std::vector<ArrayLog> trace_arrays(const std::vector<std::string>& inputs, double) override {
    std::vector<ArrayLog> logs;
    logs.reserve(inputs.size());
    for (const std::string& input : inputs) logs.push_back(log_of(input));
    return logs;
  }

 private:
  ArrayLog log_of(const std::string& input) {
    ArrayLog log{{{"board"}}, {{.renewal = {{103, 103}}}}};
    Board before;
    for (const Board& board : boards_played(problem_, form_, input)) {
      for (const Position at : board.cells.positions()) {
        if (board.cells[at] == value_in(before, at)) continue;
        log.changes.push_back({std::exchange(log.last_visits, {}),
                               0,
                               kWritingLine,
                               {},
                               {{turned(board, at) + Position{1, 1}, stored(board, at)}}});
      }
      log.last_visits.push_back({board.phase, 1});
      before = board;
    }
    log.finished = run(input, Mode::ordinary, 0).end == Execution::End::finished;
    return log;
  }

  const Problem& problem_;
  const Form& form_;
};

/// The last board that is due by this step.
const Board& board_at(const std::vector<Board>& boards, std::int64_t step) {
  return *std::find_if(boards.rbegin(), boards.rend(),
                       [&](auto& board) { return board.step <= step; });
}

TEST_P(Boards, ADivergenceIsTrueAndAnAgreementToo) {
  if (!problem().has_boards()) GTEST_SKIP();
  const std::vector<std::string> probes = small_inputs(problem(), Generator(problem()), 1);
  int followed = 0;
  for (const Mistake& mistake : problem().mistakes()) {
    SCOPED_TRACE(mistake.id);
    const Form& form = mistake.forms.front();
    const auto exposes = [&](const std::string& probe) {
      const Outcome outcome = problem().play_mistake(form, problem().read(probe));
      return outcome.end == Outcome::End::finished && outcome.output != problem().solve(probe);
    };
    const std::span<const std::string> smallest = std::span(probes).first(probes.size() / 3);
    const auto exposing = std::find_if(smallest.begin(), smallest.end(), exposes);
    if (exposing == smallest.end() || (kSmallTests && followed == kEnough)) continue;
    const std::string& input = *exposing;
    ArrayKeeper program(problem(), form);
    Progress progress;
    Examiner examiner(problem(), program, 1, progress);
    const std::optional<Follower> follower =
        follow_boards(problem(), examiner.run(input, Runner::Mode::ordinary), probes, examiner,
                      program)
            .follower;
    if (!follower) continue;
    ++followed;
    const std::vector<Board> right = boards_played(problem(), {}, input);
    const std::vector<Board> wrong = boards_played(problem(), form, input);
    if (!follower->divergence) {
      EXPECT_EQ(right.back().cells, wrong.back().cells) << input;
      continue;
    }
    const Divergence& found = *follower->divergence;
    const auto [index, expected] = found.differences.front();
    const Position cell = ArrayKeeper::turned(right.front(), index - Position{1, 1});
    EXPECT_EQ(expected, ArrayKeeper::stored(board_at(right, found.step.number), cell)) << input;
    EXPECT_NE(found.actual, expected);
    EXPECT_TRUE(std::any_of(wrong.begin(), wrong.end(), [&](const Board& board) {
      return ArrayKeeper::stored(board, cell) == found.actual;
    })) << input;
    const std::int64_t right_until = found.earliest.value_or(found.step).number;
    for (std::size_t i = 0; right[i].step < right_until && i < wrong.size(); ++i) {
      if (right[i].kind == Board::Kind::growing_marks) break;  // They may come in other steps.
      for (const Position at : right[i].cells.positions())
        ASSERT_EQ(right[i].cells[at], value_in(wrong[i], at)) << "step " << right[i].step << " of\n"
                                                              << input;
    }
  }
  EXPECT_GE(followed, kEnough);
}

TEST_P(Boards, EachStepHasOneOfBareNumbers) {
  if (!problem().has_boards()) GTEST_SKIP();
  const Cases cases = problem().read(problem().facts().example);
  const std::vector<Board> boards = boards_played(problem(), {}, problem().facts().example);
  std::int64_t step = 0;
  const std::int64_t steps = problem().play_reference(cases).steps;
  print_bare_boards(problem(), cases.front(), 0, steps - 1, [&](const std::string& text) {
    std::vector<std::int64_t> values;
    for (const std::string_view word : words_of(text))
      values.push_back(to_number<std::int64_t>(word).value());
    Board board = board_at(boards, step++);
    for (const Position at : board.free) board.cells[at] = board.stand_in;
    EXPECT_THAT(board.cells.cells(), testing::ElementsAreArray(values));
  });
  EXPECT_EQ(step, steps);
}

}  // namespace
}  // namespace gridwalk
