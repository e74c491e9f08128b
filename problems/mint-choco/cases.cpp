// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "mint-choco/rules.hpp"

namespace gridwalk::mint_choco {
namespace {

Input all_alike(int side, int days, char letter, int faith) {
  return {days, {side, side, letter}, {side, side, faith}};
}

/// `alike` percent of the students copy a neighbour's letter, which makes for larger groups.
Input classroom(Random& random, int side, int days, int most_faith, int alike) {
  Input input = all_alike(side, days, 'T', 1);
  for (const Position at : input.faith.positions()) {
    const Position model = step(at, random.chance(50) ? Direction::north : Direction::west);
    const bool copies = input.faith.contains(model) && random.chance(alike);
    input.letters[at] = copies ? input.letters[model] : random.pick(kLetters);
    input.faith[at] = random.between(1, most_faith);
  }
  return input;
}

/// Small faiths make for ties, and for energies that run out exactly.
Input sized(Random& random, int longest_side, int most_days) {
  const int side = random.between(2, longest_side);
  const int days = random.between(1, most_days);
  const int most_faith = random.pick({3, 8, 20, kMostFaith});
  return classroom(random, side, days, most_faith, random.pick({0, 0, 50}));
}

void order_cases(Families<Input>& suite) {
  suite.edge("most-faithful-leads", "2 1  CC CC  1 2  1 1");
  suite.edge("upper-student-leads", "2 1  CM CC  4 1  4 1");
  suite.edge("upper-student-before-left-one", "2 1  TC CC  1 3  3 1");
  suite.edge("fewer-letters-act-first", "2 2  CC CT  1 1  1 1");
  suite.edge("greater-faith-acts-first", "2 1  TT CC  1 1  1 2");
  suite.edge("upper-leader-acts-first", "2 1  CT MC  1 3  1 3");
  suite.edge("left-leader-acts-first", "2 1  TC CT  1 1  1 1");
}

void conversion_cases(Families<Input>& suite) {
  suite.edge("energy-equals-faith", "2 1  CT CC  1 1  1 1");
  suite.edge("energy-just-used-up", "3 2  CTT MMC CCM  8 1 1  6 6 3  1 1 1");
  suite.edge("weak-conversion-is-the-last", "3 1  CCC CCC CCM  1 1 1  1 1 1  1 1 1");
  suite.edge("no-letter-to-add", "2 2  CM CC  1 1  1 1");
  suite.edge("weakly-converted-is-skipped", "2 1  TC CT  2 1  1 1");
  suite.edge("strongly-converted-is-skipped", "2 1  CM CC  4 1  1 1");
  suite.edge("skip-ends-with-the-day", "2 2  TC CC  2 1  1 1");
  suite.edge("passed-leader-still-acts", "3 1  CCM CCC CCM  1 1 1  1 1 1  1 1 3");
}

}  // namespace

void families(Families<Input>& suite) {
  suite.edge("one-student", "1 1  T  1");
  suite.edge("alone-for-a-month", all_alike(1, kMostDays, 'M', kMostFaith));
  order_cases(suite);
  conversion_cases(suite);
  suite.edge(
      "many-ties", [](Random& random) { return classroom(random, 6, 8, 3, 0); }, 3);
  suite.edge(
      "large-groups", [](Random& random) { return classroom(random, 9, 8, kMostFaith, 70); }, 2);
  suite.load("one-group", all_alike(kLongestSide, kMostDays, 'C', kMostFaith));
  suite.load("most-groups", [](Random& random) {
    return classroom(random, kLongestSide, kMostDays, kMostFaith, 0);
  });
  suite.random("tiny", [](Random& random) { return sized(random, 3, 3); });
  suite.random("small", [](Random& random) { return sized(random, 5, 6); });
  suite.random("any-size", [](Random& random) {
    return sized(random, random.pick({8, 8, 8, 12, 12, 20, kLongestSide}), kMostDays);
  });
  suite.mark_costly();
}

void smaller(Edits<Input>& edits) {
  edits.lower(&Input::days, 1);
  edits.crop_square(&Input::faith,
                    [](Input& input, Cut cut) { input.letters = cut.applied_to(input.letters); });
  edits.flatten(&Input::faith, 1);
  edits.flatten(&Input::letters, 'C');
  edits.lower_cells(&Input::faith, 1, 25);
}

}  // namespace gridwalk::mint_choco
