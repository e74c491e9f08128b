// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "ancient-ruins/rules.hpp"

namespace gridwalk::ancient_ruins {
namespace {

/// Its best rotation leaves only three corners out of the relics: a 1, a 2 and a 3.
constexpr const char* kRichSite = "21133 13414 13414 21221 12113";

std::vector<int> digits_of(std::string_view text) {
  std::vector<int> digits;
  for (const char letter : text) {
    if (letter != ' ') digits.push_back(letter - '0');
  }
  return digits;
}

Input game_of(int turns, std::string_view site, std::string_view spares) {
  return {turns, {kSide, kSide, digits_of(site)}, digits_of(spares)};
}

/// The best rotation makes an L of three 3s, and so does each refill with 3s.
Input repeating(int refills, std::string_view then) {
  return game_of(1, "26717 35436 52715 35173 13726", std::string(3 * refills, '3').append(then));
}

/// Each refill takes in one more corner, until the whole site is one relic.
Input growing_relic() {
  std::string spares;
  spares.append(22, '1').append(23, '2').append(24, '3').append("12345 67123 45671 23456 71234");
  return game_of(1, kRichSite, spares);
}

/// Needs three kinds, since the pieces above and to the left may each rule one out.
Grid<int> relic_free_site(Random& random, int kinds) {
  Grid<int> site(kSide, kSide, kHole);
  for (const Position at : site.positions()) {
    do {
      site[at] = random.between(1, kinds);
    } while (!relic_cells(site).empty());
  }
  return site;
}

/// With equally many of each kind, games often end early.
Grid<int> even_site(Random& random) {
  Grid<int> site(kSide, kSide);
  int placed = 0;
  for (const Position at : random.scattered(site.positions())) site[at] = 1 + placed++ % kKinds;
  return site;
}

/// It has `extra` more spares than it needs, as far as the limits allow.
Input stocked(Random& random, int turns, Grid<int> site, int kinds, int extra) {
  Input input{turns, std::move(site), std::vector<int>(kMostSpares)};
  for (int& kind : input.spares) kind = random.between(1, kinds);
  if (const std::optional<Input> left = played_out(input)) {
    const int needed = kMostSpares - static_cast<int>(left->spares.size());
    input.spares.resize(std::clamp(needed + extra, kFewestSpares, kMostSpares));
  }
  return input;
}

Input any_game(Random& random, int turns, int kinds, int extra) {
  return stocked(random, turns, relic_free_site(random, kinds), std::max(kinds, 5), extra);
}

/// The same game from a later turn on.
void skip_turns(Input& input, int skipped) {
  const int turns = input.turns;
  input.turns = skipped;
  input = played_out(input).value_or(input);
  input.turns = turns - skipped;
  while (std::ssize(input.spares) < kFewestSpares)
    input.spares.push_back(1 + static_cast<int>(input.spares.size()) % kKinds);
}

void rotation_cases(Families<Input>& suite) {
  const auto one_turn = [&](std::string_view name, const char* site, const char* spares) {
    suite.edge(name, game_of(1, site, spares));
  };
  one_turn("quarter-turn", "17136 51217 23525 65457 31745", "1425421461");
  one_turn("half-turn", "26717 35436 52715 35173 13726", "5464664141");
  one_turn("three-quarter-turn", "72711 27353 35414 67453 31367", "2365711164");
  one_turn("two-relics-beat-a-larger", "32411 34373 56114 37545 75121", "347425163444");
  one_turn("nearly-all-in-relics", kRichSite, "3133734632446213163741574345");
  one_turn("quarter-before-half", "45367 43224 65435 24557 11623", "717161364146");
  one_turn("quarter-before-position", "12714 37514 31575 76324 35134", "561324677575");
  one_turn("half-before-position", "22671 76322 32157 27312 73212", "645774132676");
  one_turn("column-before-row", "67463 54145 35615 26143 62253", "737336232544");
  one_turn("upper-of-one-column", "64113 34231 51646 53656 75137", "746447515637");
}

}  // namespace

void families(Families<Input>& suite) {
  rotation_cases(suite);
  suite.edge("filled-from-the-bottom", repeating(0, "1612426354"));
  suite.edge("two-refills-make-relics", repeating(2, "246135"));
  suite.edge("every-spare-used", repeating(1, "1612426"));
  suite.edge("longest-chain", repeating(kMostSpares / 3 - 1, "246"));
  suite.edge("whole-site-one-relic", growing_relic());
  suite.edge("dead-end-in-turn-2", game_of(3, "67561 13432 35347 24612 41257", "64561535153317"));
  suite.edge("dead-end-in-last-turn",
             game_of(3, "72635 21643 13151 73642 25474", "75535444247523"));
  suite.edge(
      "ten-turns", [](Random& random) { return any_game(random, kMostTurns, kKinds, 30); }, 6);
  suite.load("rich-game",
             [](Random& random) { return any_game(random, kMostTurns, 3, kMostSpares); });
  suite.random("tiny",
               [](Random& random) { return any_game(random, random.between(1, 2), kKinds, 8); });
  suite.random("few-matches", [](Random& random) {
    const int turns = random.between(2, 4);
    return stocked(random, turns, even_site(random), kKinds, 12);
  });
  suite.random("any-size", [](Random& random) {
    const int turns = random.extreme(2, kMostTurns);
    const int kinds = random.between(3, kKinds);
    return any_game(random, turns, kinds, random.pick({0, 20, kMostSpares}));
  });
  suite.mark_costly();
}

void smaller(Edits<Input>& edits) {
  edits.lower(&Input::turns, 1);
  for (int skipped = edits.input().turns - 1; skipped > 0; --skipped)
    edits.add([skipped](Input& input) { skip_turns(input, skipped); });
  // Kinds are left as they are: with lower ones more pieces match, which is harder to trace.
  edits.drop(&Input::spares);
}

}  // namespace gridwalk::ancient_ruins
