#include "dice-2/reference.hpp"

namespace gridwalk::dice_2 {

static OldDefinition<Input> parts() {
  return {.read = read,
          .write = write,
          .solve = printing(total_score),
          .reference = playing(play),
          .families = families(),
          .smaller = smaller,
          .mistakes = mistakes()};
}

Definition definition() { return adapt<parts>(); }

}  // namespace gridwalk::dice_2
