#include "dragon/reference.hpp"

namespace gridwalk::dragon {

static OldDefinition<Input> parts() {
  return {.read = read,
          .write = write,
          .solve = printing(count_squares),
          .reference = playing(play),
          .families = families(),
          .smaller = smaller,
          .mistakes = mistakes()};
}

Definition definition() { return adapt<parts>(); }

}  // namespace gridwalk::dragon
