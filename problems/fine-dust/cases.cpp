// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "fine-dust/rules.hpp"

namespace gridwalk::fine_dust {
namespace {

constexpr int kHighestPurifier = 2;
constexpr int lowest_purifier(int rows) { return rows - 4; }

Input with_purifier(Grid<int> room, int upper_row, int seconds) {
  room[{upper_row, 0}] = room[{upper_row + 1, 0}] = kPurifier;
  return {std::move(room), seconds};
}

/// `dusty` percent of the cells hold up to `most`.
Input scattered(Random& random, int rows, int cols, int seconds, int dusty, int most) {
  Grid<int> room = Grid<int>::from(
      rows, cols, [&](Position) { return random.chance(dusty) ? random.between(1, most) : 0; });
  return with_purifier(std::move(room), random.extreme(kHighestPurifier, lowest_purifier(rows)),
                       seconds);
}

/// The answer is only a sum, so a misplaced amount shows once it reaches the purifier early or
/// late. Small rooms therefore get the time for a lap; `budget` bounds R x C x T.
Input sized(Random& random, int longest_side, int budget) {
  const int rows = random.extreme(kShortestSide, longest_side);
  const int cols = random.extreme(kShortestSide, longest_side);
  const int seconds = random.between(1, budget / (rows * cols));
  const int dusty = random.pick({10, 40, 100});
  return scattered(random, rows, cols, seconds, dusty, random.pick({9, 60, kMostDust}));
}

/// Every cell holds dust.
auto dense(int rows, int cols, int seconds, int most = kMostDust) {
  return [=](Random& random) { return scattered(random, rows, cols, seconds, 100, most); };
}

Input full_room(int rows, int cols, int upper_row, int seconds) {
  return with_purifier(Grid<int>(rows, cols, kMostDust), upper_row, seconds);
}

}  // namespace

void families(Families<Input>& suite) {
  constexpr int kSide = kLongestSide;
  suite.edge("no-dust", with_purifier(Grid<int>(6, 6), 2, 1));
  suite.edge("exactly-five", with_purifier(Grid<int>(6, 6, 5), 2, 4));
  suite.edge("one-second", dense(6, 6, 1));
  suite.edge("one-lap", dense(6, 6, 14));
  // Amounts under 5 never spread, so these test the wind alone, up to the loops' last cells.
  suite.edge("wind-only", dense(7, 6, 5, 4), 2);
  suite.edge("wind-only-for-a-lap", dense(7, 6, 13, 4), 2);
  suite.edge("widest", dense(kShortestSide, kSide, 110));
  suite.edge("tallest", dense(kSide, kShortestSide, 110));
  suite.edge("highest-purifier", full_room(kSide, 7, kHighestPurifier, 20));
  suite.edge("lowest-purifier", full_room(kSide, 7, lowest_purifier(kSide), 20));
  suite.edge("greatest-sum", full_room(kSide, kSide, kSide / 2, 1));
  // All three maxima at once take the usual Python solution over a third of its limit.
  suite.load("largest-room", dense(kSide, kSide, 200));
  suite.load("longest-time", dense(22, 22, kMostSeconds));
  suite.random("tiny", [](Random& random) { return sized(random, kShortestSide, 200); });
  suite.random("small", [](Random& random) { return sized(random, 9, 1500); });
  suite.random("any-size", [](Random& random) { return sized(random, kSide, 7500); });
}

void smaller(Edits<Input>& edits) {
  edits.lower(&Input::seconds, 1);
  edits.crop(&Input::room);
  edits.flatten(&Input::room, 0);
  edits.flatten(&Input::room, 5);
  edits.lower_cells(&Input::room, 0, 10 * 10);
}

}  // namespace gridwalk::fine_dust
