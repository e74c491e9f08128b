#include "twins/wheels/cases.hpp"

#include "gears/rules.hpp"

namespace gridwalk::gears {

void families(Families<Input>& suite) {
  using wheels::drawn;
  wheels::add_edges(suite, kMostCommands);
  suite.load(
      "most-commands", [](Random& random) { return wheels::decided_last(random, kMostCommands); },
      4);
  suite.random("tiny", wheels::one_command);
  suite.random("small", [](Random& random) { return drawn(random, random.between(2, 10)); });
  suite.random("any-size",
               [](Random& random) { return drawn(random, random.between(1, kMostCommands)); });
}

void smaller(Edits<Input>& edits) { wheels::add_edits(edits); }

}  // namespace gridwalk::gears
