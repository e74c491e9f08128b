#include "dice/reference.hpp"

namespace gridwalk::dice {

static OldDefinition<Input> parts() {
  return {.read = read,
          .write = write,
          .solve = solve,
          .reference = playing(play),
          .families = families(),
          .smaller = smaller,
          .mistakes = mistakes()};
}

Definition definition() { return adapt<parts>(); }

}  // namespace gridwalk::dice
