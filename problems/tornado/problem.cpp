#include "tornado/reference.hpp"

namespace gridwalk::tornado {

static OldDefinition<Input> parts() {
  return {.read = read,
          .write = write,
          .solve = printing(sand_lost),
          .reference = playing(play),
          .families = families(),
          .smaller = smaller,
          .mistakes = mistakes()};
}

Definition definition() { return adapt<parts>(); }

}  // namespace gridwalk::tornado
