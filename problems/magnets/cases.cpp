#include "twins/wheels/cases.hpp"

#include "magnets/rules.hpp"

namespace gridwalk::magnets {

void families(Families<Input>& suite) {
  using wheels::drawn;
  wheels::add_edges(suite, kMostCommands);
  suite.load("most-commands",
             [](Random& random) { return wheels::decided_last(random, kMostCommands); });
  suite.random("tiny", wheels::one_command);
  suite.random("any-size",
               [](Random& random) { return drawn(random, random.between(1, kMostCommands)); });
}

void smaller(Edits<Input>& edits) { wheels::add_edits(edits); }

}  // namespace gridwalk::magnets
