#include "check/follow_boards.hpp"

#include "support.hpp"

namespace gridwalk {
namespace {

using testing::ElementsAre;

/// Answers wrongly, and has one array that follows nothing.
class AimlessProgram final : public Runner {
 public:
  struct Habits {
    bool is_traced_to_the_end = true;
    double seconds_to_trace = 0;
    double seconds_before = 0;
    double seconds_to_run = 0;
  };
  explicit AimlessProgram(Habits habits) : habits_(habits), spent_(habits.seconds_before) {}

  Execution run(std::string_view, Mode, int) override {
    spent_ += habits_.seconds_to_run;
    return {.output = "-7\n"};
  }
  Limits limits() const override { return {1, 256}; }
  double seconds_spent() const override { return spent_; }
  bool can_trace_arrays() override { return true; }
  std::vector<ArrayLog> trace_arrays(const std::vector<std::string>& inputs,
                                     double seconds) override {
    given_.push_back(seconds);
    spent_ += habits_.seconds_to_trace;
    return {inputs.size(),
            ArrayLog{{{"board"}}, {{.renewal = {{9, 9}}}}, {}, habits_.is_traced_to_the_end}};
  }
  const std::vector<double>& seconds_given() const { return given_; }

 private:
  Habits habits_;
  double spent_;
  std::vector<double> given_;
};

/// The time that each round of tracing gets, with a deadline of 100 s.
std::vector<double> rounds_of(AimlessProgram::Habits habits) {
  const Problem& problem = find_problem("fine-dust");
  AimlessProgram program(habits);
  Progress progress;
  Examiner examiner(problem, program, 1, progress);
  follow_boards(problem, examiner.run(problem.facts().example, Runner::Mode::ordinary),
                small_inputs(problem, Generator(problem), 1), examiner, program,
                {.deadline = 100, .insist = true});
  return program.seconds_given();
}

TEST(FollowBoards, TriesMoreInputsOnlyIfTheTracerKeepsUp) {
  EXPECT_THAT(rounds_of({}), ElementsAre(100, 100));
  EXPECT_THAT(rounds_of({.is_traced_to_the_end = false}), ElementsAre(100));
}

TEST(FollowBoards, EachRoundGetsTheTimeThatIsLeft) {
  EXPECT_THAT(rounds_of({.seconds_to_trace = 30, .seconds_before = 10}), ElementsAre(90, 60));
  EXPECT_THAT(rounds_of({.seconds_to_trace = 100}), ElementsAre(100));
}

TEST(FollowBoards, TracesEvenAfterTheDeadline) {
  EXPECT_THAT(rounds_of({.seconds_to_trace = 30, .seconds_before = 200}),
              ElementsAre(testing::Gt(1)));
  EXPECT_THAT(rounds_of({.seconds_to_trace = 30, .seconds_to_run = 200}),
              ElementsAre(testing::Gt(1)));
}

}  // namespace
}  // namespace gridwalk
