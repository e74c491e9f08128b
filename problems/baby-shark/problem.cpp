#include "baby-shark/reference.hpp"

namespace gridwalk::baby_shark {

static OldDefinition<Input> parts() {
  return {.read = read,
          .write = write,
          .solve = printing(hunting_time),
          .reference = playing(play),
          .families = families(),
          .smaller = smaller,
          .mistakes = mistakes()};
}

Definition definition() { return adapt<parts>(); }

}  // namespace gridwalk::baby_shark
