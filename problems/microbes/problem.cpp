#include "microbes/reference.hpp"

namespace gridwalk::microbes {

static OldDefinition<Input> parts() {
  return {.cases = CaseList{.most = 50, .header_size = 3},
          .read = read,
          .write = write,
          .solve = printing(count_survivors),
          .reference = [](const Input& input, Run& run) { play(input, run, {}); },
          .families = families(),
          .smaller = smaller,
          .mistakes = mistakes()};
}

Definition definition() { return adapt<parts>(); }

}  // namespace gridwalk::microbes
