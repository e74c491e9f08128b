// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "battleground/rules.hpp"

namespace gridwalk::battleground {
namespace {

Input cleared_underfoot(Input input) {
  for (const Player& one : input.players) input.guns[one.at] = kNoGun;
  return input;
}

/// With weak guns the skills are kept as low as they can be, so that strengths often tie.
Input scattered(Random& random, int side, int players, int rounds, int most_power) {
  const int armed = random.pick({40, 75, 100});
  Input input{Grid<int>(side, side), rounds};
  for (int& gun : input.guns.cells())
    gun = random.chance(armed) ? random.between(1, most_power) : kNoGun;

  std::vector<int> skills(most_power < kMostSkill ? players + 1 : kMostSkill);
  std::iota(skills.begin(), skills.end(), 1);
  random.shuffle(skills);
  const std::vector<Position> places = random.scattered(input.guns.positions());
  for (int i = 0; i < players; ++i)
    input.players.push_back({places[i], random.direction(), skills[i]});
  return cleared_underfoot(std::move(input));
}

Input sized(Random& random, int longest_side, int most_players, int most_rounds) {
  const int side = random.between(kShortestSide, longest_side);
  const int players = random.between(2, std::min(side * side, most_players));
  const int rounds = random.between(1, most_rounds);
  return scattered(random, side, players, rounds, random.pick({4, 9, 9, kMostPower}));
}

Input brawl(Random& random) { return scattered(random, 3, 4, 12, 6); }

Input no_free_cell(Random& random) { return scattered(random, 5, 25, 10, kMostPower); }

Input longest_game(Random& random, int side) {
  return scattered(random, side, kMostPlayers, kMostRounds, kMostPower);
}

Input far_corner() {
  constexpr int kLast = kLongestSide - 1;
  Input input{Grid<int>(kLongestSide, kLongestSide), 1};
  input.guns[{kLast, kLast}] = kMostPower;
  input.players.push_back({{kLast, kLast - 1}, Direction::east, kMostSkill});
  input.players.push_back({{kLast - 1, kLast}, Direction::south, 1});
  return input;
}

}  // namespace

void families(Families<Input>& suite) {
  suite.edge("alone", "2 1 1  0 1  1 1  1 1 0 1");
  suite.edge("wins-twice", "2 2 1  0 0  0 0  1 1 1 100  1 2 3 1");
  suite.edge("gun-beats-skill", "2 2 1  0 9  0 0  1 1 1 1  2 2 0 5");
  suite.edge("tie-won-by-the-mover", "2 2 2  0 2  0 0  1 1 1 1  2 2 0 3");
  suite.edge("tie-lost-by-the-mover", "3 2 2  0 2 0  0 0 0  0 0 0  1 1 1 1  2 3 0 3");
  suite.edge("winner-keeps-own-gun", "3 3 2  0 5 2  0 0 0  0 0 0  1 1 1 1  2 3 0 2  3 3 0 3");
  suite.edge("loser-turns-twice", "3 2 2  0 0 0  0 0 0  0 0 0  1 2 1 5  1 3 0 1");
  suite.edge("loser-turns-three-times", "2 4 2  0 0  0 0  1 1 1 4  1 2 0 1  2 2 3 2  2 1 0 3");
  suite.edge("strongest-gun-in-the-far-corner", far_corner());
  suite.edge("brawl", brawl, 8);
  suite.edge("no-free-cell", no_free_cell);
  suite.load("longest-game", [](Random& random) { return longest_game(random, kLongestSide); });
  suite.load("most-fights", [](Random& random) { return longest_game(random, 6); });
  suite.random("tiny", [](Random& random) { return sized(random, 3, 4, 6); });
  suite.random("small", [](Random& random) { return sized(random, 5, 8, 15); });
  suite.random("any-size", [](Random& random) {
    return sized(random, kLongestSide, kMostPlayers, random.pick({30, 30, kMostRounds}));
  });
}

void smaller(Edits<Input>& edits) {
  edits.lower(&Input::rounds, 1);
  edits.drop(&Input::players);
  edits.crop_square(&Input::guns, [](Input& input, Cut cut) {
    for (Player& one : input.players) one.at = cut.moved(one.at);
    input = cleared_underfoot(input);
  });
  edits.flatten(&Input::guns, kNoGun);
  edits.lower_cells(&Input::guns, 1, 36);
  for (std::size_t i = 0; i < edits.input().players.size(); ++i)
    edits.lower([i](Input& input) -> int& { return input.players[i].skill; }, 1);
}

}  // namespace gridwalk::battleground
