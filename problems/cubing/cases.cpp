// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "cubing/rules.hpp"

namespace gridwalk::cubing {
namespace {

Input scrambled(Random& random, int turns) {
  Input input;
  while (std::ssize(input.turns) < turns)
    input.turns.push_back(Turn::numbered(random.between(0, 11)));
  return input;
}

/// All twelve turns among a few others. Only a mixed cube shows the order of a strip, and only
/// later turns bring a misplaced sticker to the top.
Input every_turn(Random& random) {
  Input input = scrambled(random, 6);
  for (int number = 0; number < 12; ++number) input.turns.push_back(Turn::numbered(number));
  random.shuffle(input.turns);
  return input;
}

/// Runs of one turn, for a program that merges or cancels them.
Input repeated_turns(Random& random) {
  Input input;
  for (const Turn turn : scrambled(random, random.between(2, 8)).turns)
    input.turns.insert(input.turns.end(), random.between(1, 5), turn);
  return input;
}

/// The last turn is one that brings a strip to the up face.
Input most_turns(Random& random) {
  Input input = scrambled(random, kMostTurns);
  input.turns.back().face = random.pick({front, back, left, right});
  return input;
}

}  // namespace

void families(Families<Input>& suite) {
  suite.edge("one-turn", "1  F-");
  suite.edge("top-untouched", "3  D+ U- D+");
  suite.edge("turn-undone", "2  R+ R-");
  suite.edge("full-circle", "5  L+ B- B- B- B-");
  suite.edge("bottom-comes-up", "4  R+ D+ F- F-");
  suite.edge("every-colour-on-top", "5  U+ R- D+ L- R-");
  suite.edge("every-turn", every_turn, 10);
  suite.edge("repeated-turns", repeated_turns, 2);
  suite.edge("most-turns", most_turns, 3);
  // Python that copies the whole cube for each turn cannot afford 100 cases of 1,000.
  suite.load("long-scrambles", [](Random& random) { return scrambled(random, 150); });
  suite.random("tiny", [](Random& random) { return scrambled(random, random.between(1, 6)); });
  suite.random("small", [](Random& random) { return scrambled(random, random.between(6, 30)); });
  suite.random("runs", repeated_turns);
  suite.random("any-size",
               [](Random& random) { return scrambled(random, random.between(1, kMostTurns)); });
}

void smaller(Edits<Input>& edits) { edits.drop(&Input::turns); }

}  // namespace gridwalk::cubing
