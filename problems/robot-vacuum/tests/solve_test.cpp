#include <gridwalk/error.hpp>

#include "robot-vacuum/rules.hpp"
#include "support.hpp"

namespace gridwalk::robot_vacuum {
namespace {

TEST(RobotVacuum, SolverEqualsReferenceInLargeRooms) {
  for_all(200, [] {
    Random random(any_seed());
    const int rows = any(3, 120);
    const int cols = any(3, 120);
    const int walls = random.pick({0, 1, 5, 25});
    Input input{Room(rows, cols), {any(1, rows - 2), any(1, cols - 2)}, random.direction()};
    for (const Position at : input.room.positions()) {
      if (input.room.on_border(at) || random.chance(walls)) input.room[at] = kWall;
    }
    input.room[input.start] = kDirty;
    const Problem& problem = find_problem("robot-vacuum");
    RC_ASSERT(solver_agrees(problem, problem.write({input})));
  });
}

TEST(RobotVacuum, RefusesAGapInTheBorderAndAStartInAWall) {
  const auto refuses = [](std::string_view input, const char* why) {
    EXPECT_THAT([&] { find_problem("robot-vacuum").solve(lines(input)); },
                testing::ThrowsMessage<InputError>(HasSubstr(why)));
  };
  refuses("3 3 / 1 1 0 / 1 1 1 / 1 0 0 / 1 1 1", "cell (1, 2): found 0");
  refuses("3 3 / 1 1 0 / 1 1 1 / 1 0 1 / 1 0 1", "cell (2, 1): found 0");
  refuses("3 3 / 1 1 0 / 1 1 1 / 1 1 1 / 1 1 1", "the robot starts there");
}

}  // namespace
}  // namespace gridwalk::robot_vacuum
