#include "robot-vacuum/rules.hpp"

namespace gridwalk::robot_vacuum {
namespace {

/// What a recursive search does when a call ends: an earlier call takes up its loop again.
void resume_search(Rules& robot) {
  robot.stop = [&robot, stop = robot.stop] {
    std::size_t depth = robot.trail.size();
    while (depth > 0 && !robot.room.has_beside(robot.trail[depth - 1], kDirty)) --depth;
    if (depth == 0) return stop();
    robot.trail.resize(depth);
  };
}

void start_at(Position start, Input& input, Run& run) {
  if (!input.room.contains(start) || input.room.on_border(start)) run.out_of_range();
  input.start = start;
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  known.add("east-west-swapped", [](Input& input) {
    input.heading = clockwise(Direction::north, 4 - index_of(input.heading));
  });
  known.add("start-unmarked", [](Rules& robot) { robot.room[robot.at()] = kDirty; });
  known.add("backs-through-walls", [](Rules& robot) {
    robot.can_back_into = [&](Position behind) { return !robot.room.on_border(behind); };
  });
  known.add("search-resumes", resume_search);
  known.add("clean-is-wall",
            [](Rules& robot) { robot.can_back_into = [](Position) { return false; }; });
  known.add("looks-before-turning", [](Rules& robot) {
    robot.turn = [&] {
      if (robot.room[robot.ahead()] != kDirty) robot.heading = robot.left();
    };
  });
  known.add("turns-clockwise",
            [](Rules& robot) { robot.left = [&] { return clockwise(robot.heading); }; });
  known.add("counts-backing", [](Rules& robot) {
    robot.back_into = [&](Position behind) {
      robot.trail.push_back(behind);
      ++robot.cleaned;
    };
  });
  known.add("start-misread", [](Input& input, Run& run) {
    start_at({input.start.col, input.start.row}, input, run);
  });
  known.add("start-misread", [](Input& input, Run& run) {
    start_at(input.start - Position{1, 1}, input, run);
  });
}

}  // namespace gridwalk::robot_vacuum
