// Inputs that attack a solution, and ways to simplify one that has broken it. There are only 16
// answers, so a wrong program is often right by luck, and most shapes need drawing several times.
#pragma once

#include "twins/wheels/rules.hpp"

namespace gridwalk::wheels {

Machine drawn(Random& random, int commands);
/// One command, whose drive mostly gets far. The teeth on both sides of each top differ, so that
/// the answer tells the two directions apart.
Machine one_command(Random& random);
/// Wheel 1 alternates its poles and turns last, so the last command always decides the answer.
Machine decided_last(Random& random, int commands);
/// Takes an offset that is never wrapped as far from 0 as it can go.
Machine one_way(Random& random, int commands, int direction);
/// `teeth` has a word for each wheel, and `wheel` counts from 1.
Machine turned_once(std::string_view teeth, int wheel, int direction);
/// Plays the first commands, and leaves the wheels as they then stand with the rest.
void skip_commands(Machine& machine, std::ptrdiff_t count);

template <class Input>
void add_edges(Families<Input>& suite, int most_commands) {
  const auto add = [&](std::string_view name, std::string_view teeth, int wheel, int direction) {
    suite.edge(name, Input{turned_once(teeth, wheel, direction)});
  };
  add("all-north", "00000000 00000000 00000000 00000000", 1, 1);
  add("highest-score", "10000000 10000000 10000000 01000000", 4, -1);
  add("turns-alone", "01000001 00000001 01000001 01000001", 2, 1);
  add("first-drives-last", "00100001 01100000 00100001 01000000", 1, 1);
  add("last-drives-first", "00100001 01100000 00100001 01000000", 4, -1);
  add("both-sides-from-second", "01100000 00100001 01100000 00000001", 2, 1);
  add("both-sides-from-third", "01100000 00100001 01100000 00000001", 3, -1);
  add("still-gear-shields-right", "00000001 01100001 01100001 01000001", 1, 1);
  add("still-gear-shields-left", "01100001 01100001 01000001 00000001", 4, 1);
  add("ends-do-not-touch", "00000011 00000000 00000000 01000001", 1, 1);
  suite.edge("one-command", one_command, 12);
  const auto always = [=](int direction) {
    return [=](Random& random) { return one_way(random, most_commands, direction); };
  };
  suite.edge(
      "few-commands", [](Random& random) { return drawn(random, 6); }, 8);
  suite.edge("always-clockwise", always(1), 2);
  suite.edge("always-counter-clockwise", always(-1), 2);
}

template <class Input>
void add_edits(Edits<Input>& edits) {
  // Dropping an early command changes all that follows, unless the wheels start as it left them.
  for (auto skipped = std::ssize(edits.input().commands) - 1; skipped > 0; skipped /= 2)
    edits.add([skipped](Machine& machine) { skip_commands(machine, skipped); });
  edits.drop(&Machine::commands);
  edits.flatten(&Machine::teeth, kNorth);
}

}  // namespace gridwalk::wheels
