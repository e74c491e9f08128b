#include "pinball/reference.hpp"

namespace gridwalk::pinball {

static OldDefinition<Input> parts() {
  return {.cases = CaseList{.most = 50, .header_size = 1},
          .read = read,
          .write = write,
          .solve = printing(best_score),
          .reference = [](const Input& input, Run& run) { play(input, run, {}); },
          .families = families(),
          .smaller = smaller,
          .mistakes = mistakes()};
}

Definition definition() { return adapt<parts>(); }

}  // namespace gridwalk::pinball
