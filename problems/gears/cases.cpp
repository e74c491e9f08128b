// Inputs that attack a solution, and ways to simplify one that has broken it. There are only 16
// answers, so a wrong program is often right by luck, and most families are drawn several times.
#include "gears/rules.hpp"

namespace gridwalk::gears {
namespace {

Input drawn(Random& random, int commands) {
  Input input{Grid<char>::from(kGears, kTeeth, [&](Position) {
    return random.pick({kNorth, kSouth});
  })};
  while (std::ssize(input.commands) < commands)
    input.commands.push_back({random.between(0, kGears - 1), random.pick({1, -1})});
  return input;
}

/// One command, whose drive mostly gets far. The teeth on both sides of each top differ, so that
/// the answer tells the two directions apart.
Input one_command(Random& random) {
  Input input = drawn(random, 1);
  const auto other = [&](Position at) { return input.teeth[at] == kNorth ? kSouth : kNorth; };
  for (int gear = 0; gear < kGears; ++gear) {
    input.teeth[{gear, 7}] = other({gear, 1});
    if (gear > 0 && random.chance(50)) input.teeth[{gear, 6}] = other({gear - 1, 2});
  }
  return input;
}

/// Gear 1 alternates its poles and turns last, so the last command always decides the answer.
Input most_commands(Random& random) {
  Input input = drawn(random, kMostCommands);
  for (int tooth = 0; tooth < kTeeth; ++tooth)
    input.teeth[{0, tooth}] = tooth % 2 == 0 ? kNorth : kSouth;
  input.commands.back().gear = 0;
  return input;
}

/// Takes an offset that is never wrapped as far from 0 as it can go.
Input one_way(Random& random, int direction) {
  Input input = drawn(random, 0);
  input.commands.assign(kMostCommands, {random.between(0, kGears - 1), direction});
  return input;
}

}  // namespace

void families(Families<Input>& suite) {
  suite.edge("all-north", "00000000 00000000 00000000 00000000  1  1 1");
  suite.edge("highest-score", "10000000 10000000 10000000 01000000  1  4 -1");
  suite.edge("turns-alone", "01000001 00000001 01000001 01000001  1  2 1");
  suite.edge("first-drives-last", "00100001 01100000 00100001 01000000  1  1 1");
  suite.edge("last-drives-first", "00100001 01100000 00100001 01000000  1  4 -1");
  suite.edge("both-sides-from-second", "01100000 00100001 01100000 00000001  1  2 1");
  suite.edge("both-sides-from-third", "01100000 00100001 01100000 00000001  1  3 -1");
  suite.edge("still-gear-shields-right", "00000001 01100001 01100001 01000001  1  1 1");
  suite.edge("still-gear-shields-left", "01100001 01100001 01000001 00000001  1  4 1");
  suite.edge("ends-do-not-touch", "00000011 00000000 00000000 01000001  1  1 1");
  suite.edge("one-command", one_command, 12);
  suite.edge(
      "few-commands", [](Random& random) { return drawn(random, 6); }, 8);
  suite.edge(
      "always-clockwise", [](Random& random) { return one_way(random, 1); }, 2);
  suite.edge(
      "always-counter-clockwise", [](Random& random) { return one_way(random, -1); }, 2);
  suite.load("most-commands", most_commands, 4);
  suite.random("tiny", one_command);
  suite.random("small", [](Random& random) { return drawn(random, random.between(2, 10)); });
  suite.random("any-size",
               [](Random& random) { return drawn(random, random.between(1, kMostCommands)); });
}

void smaller(Edits<Input>& edits) {
  // Dropping an early command changes all that follows, unless the gears start as it left them.
  const Input& whole = edits.input();
  for (auto skipped = std::ssize(whole.commands) - 1; skipped > 0; skipped /= 2) {
    edits.add([skipped](Input& input) {
      const Input opening{input.teeth, {input.commands.begin(), input.commands.begin() + skipped}};
      Run unwatched;
      Rules game{{opening, unwatched}};
      game.play();
      for (const Position at : input.teeth.positions()) input.teeth[at] = game.pole(at.row, at.col);
      input.commands.erase(input.commands.begin(), input.commands.begin() + skipped);
    });
  }
  edits.drop(&Input::commands);
  edits.flatten(&Input::teeth, kNorth);
}

}  // namespace gridwalk::gears
