#include "check/follow_boards.hpp"

#include "support.hpp"

namespace gridwalk {
namespace {

/// Answers wrongly, and has one array that follows nothing.
class AimlessProgram final : public Runner {
 public:
  explicit AimlessProgram(bool is_traced_to_the_end, double seconds = 0)
      : finished_(is_traced_to_the_end), seconds_(seconds) {}

  Execution run(std::string_view, Mode, int) override { return {.output = "-7\n"}; }
  Limits limits() const override { return {1, 256}; }
  bool can_trace_arrays() override { return true; }
  std::vector<ArrayLog> trace_arrays(const std::vector<std::string>& inputs) override {
    ++tracings_;
    return {inputs.size(), ArrayLog{{{"board"}}, {{.renewal = {{9, 9}}}}, {}, finished_, seconds_}};
  }
  int tracings() const { return tracings_; }

 private:
  bool finished_;
  double seconds_;
  int tracings_ = 0;
};

int tracings_of(AimlessProgram&& program) {
  const Problem& problem = find_problem("fine-dust");
  Progress progress;
  Examiner examiner(problem, program, 1, progress);
  follow_boards(problem, examiner.run(problem.facts().example, Runner::Mode::ordinary),
                small_inputs(problem, Generator(problem), 1), examiner, program, /*insist=*/true);
  return program.tracings();
}

TEST(FollowBoards, TriesMoreInputsOnlyIfTheTracerKeepsUp) {
  EXPECT_EQ(tracings_of(AimlessProgram(true)), 2);
  EXPECT_EQ(tracings_of(AimlessProgram(false)), 1);
  EXPECT_EQ(tracings_of(AimlessProgram(true, kBriefSeconds)), 1);
}

}  // namespace
}  // namespace gridwalk
