#include "pipes/reference.hpp"

namespace gridwalk::pipes {

static OldDefinition<Input> parts() {
  return {.cases = CaseList{.most = 50, .header_size = 5},
          .read = read,
          .write = write,
          .solve = printing(count_cells),
          .reference = [](const Input& input, Run& run) { play(input, run, {}); },
          .families = families(),
          .smaller = smaller,
          .mistakes = mistakes()};
}

Definition definition() { return adapt<parts>(); }

}  // namespace gridwalk::pipes
