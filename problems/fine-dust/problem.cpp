#include "fine-dust/reference.hpp"

namespace gridwalk::fine_dust {

static OldDefinition<Input> parts() {
  return {.read = read,
          .write = write,
          .solve = printing(dust_left),
          .reference = playing(play),
          .families = families(),
          .smaller = smaller,
          .mistakes = mistakes()};
}

Definition definition() { return adapt<parts>(); }

}  // namespace gridwalk::fine_dust
