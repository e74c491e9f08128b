// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "fine-dust/fine_dust.hpp"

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

OldFamily<Input> dense(Purpose purpose, std::string name, int rows, int cols, int seconds) {
  return {purpose, std::move(name),
          [=](Random& random) { return scattered(random, rows, cols, seconds, 100, kMostDust); }};
}

/// Amounts under 5 never spread, so these test the wind alone, up to the loops' last cells.
OldFamily<Input> wind_only(std::string name, int seconds) {
  return {Purpose::edge, std::move(name),
          [=](Random& random) { return scattered(random, 7, 6, seconds, 100, 4); }, 2};
}

Input full_room(int rows, int cols, int upper_row, int seconds) {
  return with_purifier(Grid<int>(rows, cols, kMostDust), upper_row, seconds);
}

}  // namespace

std::vector<OldFamily<Input>> families() {
  constexpr int kSide = kLongestSide;
  return {
      edge_case("no-dust", with_purifier(Grid<int>(6, 6), 2, 1)),
      edge_case("exactly-five", with_purifier(Grid<int>(6, 6, 5), 2, 4)),
      dense(Purpose::edge, "one-second", 6, 6, 1),
      dense(Purpose::edge, "one-lap", 6, 6, 14),
      wind_only("wind-only", 5),
      wind_only("wind-only-for-a-lap", 13),
      dense(Purpose::edge, "widest", kShortestSide, kSide, 110),
      dense(Purpose::edge, "tallest", kSide, kShortestSide, 110),
      edge_case("highest-purifier", full_room(kSide, 7, kHighestPurifier, 20)),
      edge_case("lowest-purifier", full_room(kSide, 7, lowest_purifier(kSide), 20)),
      edge_case("greatest-sum", full_room(kSide, kSide, kSide / 2, 1)),
      // All three maxima at once take the usual Python solution over a third of its limit.
      dense(Purpose::load, "largest-room", kSide, kSide, 200),
      dense(Purpose::load, "longest-time", 22, 22, kMostSeconds),
      {Purpose::random, "tiny", [](Random& random) { return sized(random, kShortestSide, 200); }},
      {Purpose::random, "small", [](Random& random) { return sized(random, 9, 1500); }},
      {Purpose::random, "any-size", [](Random& random) { return sized(random, kSide, 7500); }},
  };
}

void smaller(Edits<Input>& edits) {
  edits.lower(&Input::seconds, 1);
  edits.crop(&Input::room);
  edits.flatten(&Input::room, 0);
  edits.flatten(&Input::room, 5);

  constexpr std::size_t kMostCellsLowered = 100;
  if (edits.input().room.cells().size() > kMostCellsLowered) return;
  for (const Position at : edits.input().room.positions())
    edits.lower(
        [at](auto& input) -> auto& { return input.room[at]; }, 0);
}

}  // namespace gridwalk::fine_dust
