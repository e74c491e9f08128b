#include "robot-vacuum/reference.hpp"

namespace gridwalk::robot_vacuum {

static OldDefinition<Input> parts() {
  return {.read = read,
          .write = write,
          .solve = printing(cells_cleaned),
          .reference = playing(play),
          .families = families(),
          .smaller = smaller,
          .mistakes = mistakes()};
}

Definition definition() { return adapt<parts>(); }

}  // namespace gridwalk::robot_vacuum
