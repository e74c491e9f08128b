#include "laboratory/reference.hpp"

namespace gridwalk::laboratory {

static OldDefinition<Input> parts() {
  return {.read = read,
          .write = write,
          .solve = printing(largest_safe_area),
          .reference = playing(play),
          .families = families(),
          .smaller = smaller,
          .mistakes = mistakes()};
}

Definition definition() { return adapt<parts>(); }

}  // namespace gridwalk::laboratory
