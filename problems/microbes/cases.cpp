// Inputs that attack a solution, and ways to simplify one that has broken it. An input in which
// equal colonies meet is not official, so it is drawn again.
#include "microbes/rules.hpp"

namespace gridwalk::microbes {
namespace {

std::vector<Position> inner_cells(int side) {
  std::vector<Position> cells;
  for (const Position at : Positions(side - 2, side - 2)) cells.push_back(at + Position{1, 1});
  return cells;
}

/// Adds colonies on free cells until there are `colonies`.
Input filled(Random& random, Input input, int colonies, int largest_count) {
  Grid<char> taken(input.side, input.side);
  for (const Colony& colony : input.colonies) taken[colony.at] = 1;
  while (std::ssize(input.colonies) < colonies) {
    const Position at = random.position(taken);
    if (on_rim(at, input.side) || std::exchange(taken[at], 1) != 0) continue;
    input.colonies.push_back({at, random.between(1, largest_count), random.direction()});
  }
  return input;
}

/// Lasts a few crossings at most, because after many every answer is 0.
auto scattered(int longest_side, int most_colonies, int largest_count) {
  return [=](Random& random) {
    const int side = random.extreme(kShortestSide, longest_side);
    const int hours = random.between(1, std::min(3 * side, 60));
    const int colonies =
        random.extreme(kFewestColonies, std::min(most_colonies, (side - 2) * (side - 2)));
    return filled(random, {side, hours}, colonies, largest_count);
  };
}

/// Three or four colonies meet, so alike that any two outweigh a third. The run ends when the
/// merged colony may or may not have met the rim, so that its heading decides the answer.
Input pile_up(Random& random) {
  Input input{random.between(6, 10)};
  const Position centre{random.between(2, input.side - 3), random.between(2, input.side - 3)};
  const int nearest =
      std::min({centre.row, centre.col, input.side - 1 - std::max(centre.row, centre.col)});
  const int distance = random.between(1, nearest - 1);
  input.hours = distance + random.between(nearest, input.side - 1 - nearest);
  const int least = random.pick({10, kLargestCount / 2});
  for (const Direction heading : kDirections) {
    input.colonies.push_back(
        {step(centre, opposite(heading), distance), random.between(least, 2 * least), heading});
  }
  random.shuffle(input.colonies);
  input.colonies.resize(random.between(3, 4));
  return filled(random, input, kFewestColonies, least);
}

/// Colonies leave each inner corner of the largest board for the rim, and come back.
Input from_the_corners(Direction first, int hours) {
  constexpr int kFar = kLongestSide - 2;
  Input input{kLongestSide, hours, {{{50, 50}, 1, first}}};
  Direction heading = first;
  for (const Position at : {Position{1, 1}, {1, kFar}, {kFar, kFar}, {kFar, 1}}) {
    input.colonies.push_back({at, kLargestCount - 1111 * index_of(heading), heading});
    heading = clockwise(heading);
  }
  return input;
}

/// The largest answer there is: equal colonies march side by side, and never meet.
Input largest_total() {
  Input input{kLongestSide, 1};
  for (const Position at : inner_cells(kLongestSide)) {
    if (std::ssize(input.colonies) < kMostColonies)
      input.colonies.push_back({at, kLargestCount, Direction::south});
  }
  return input;
}

/// A solid band along the top, which merges into colonies too large for 16 bits.
Input giants(Random& random) {
  Input input{kLongestSide, 260};
  for (const Position at : inner_cells(kLongestSide)) {
    if (at.row > 10) break;
    input.colonies.push_back({at, random.between(5000, kLargestCount), random.direction()});
  }
  return input;
}

auto crowd(int side, int hours, int colonies) {
  return [=](Random& random) { return filled(random, {side, hours}, colonies, kLargestCount); };
}

/// Usual solutions build an N x N board each hour, or compare every pair of colonies. Like a
/// problem setter's file, this has room for only a few cases that cost them much.
Input now_and_then_crowded(Random& random) {
  if (random.chance(5)) return filled(random, {kLongestSide, 200}, kMostColonies, kLargestCount);
  return scattered(40, 200, kLargestCount)(random);
}

}  // namespace

void families(Families<Input>& suite) {
  suite.edge("every-rim", "5 1 5  1 2 3 1  3 2 21 2  2 1 101 3  2 3 1001 4  2 2 1 1");
  suite.edge("all-die", "5 9 5  1 1 1 1  1 2 1 1  1 3 2 1  3 1 1 2  3 3 1 2");
  suite.edge("swap-without-merging", "6 2 5  1 1 40 4  1 2 7 3  3 4 300 2  4 4 90 1  4 1 1 3");
  suite.edge("follow-without-merging", "7 2 5  1 3 8 4  1 4 50 4  4 1 600 1  3 1 90 1  5 5 1 2");
  suite.edge("two-outweigh-the-largest", "7 3 5  1 2 5 2  2 1 6 4  2 3 8 3  5 4 1 2  5 5 1 2");
  suite.edge("merge-after-halving", "7 4 5  1 1 10 3  1 3 7 3  5 3 1 2  5 4 1 2  5 5 1 2");
  suite.edge("pile-up", pile_up, 16);
  suite.edge("full-board", crowd(kShortestSide, 6, 9), 3);
  suite.edge("long-extinct", crowd(kShortestSide, kMostHours, 9));
  suite.edge("corners-outwards", from_the_corners(Direction::north, 2));
  suite.edge("corners-across", from_the_corners(Direction::south, kLongestSide));
  suite.edge("halved-in-the-last-hour",
             "100 1000 5  10 1 10000 1  11 2 9000 1  89 97 8000 2  88 98 7000 2  50 50 1 1");
  suite.edge("largest-total", largest_total());
  suite.edge("giants", giants);
  suite.edge("packed", crowd(34, 40, kMostColonies));
  suite.edge("every-limit", crowd(kLongestSide, kMostHours, kMostColonies), 2);
  suite.random("tiny", scattered(6, 6, 30));
  suite.random("small", scattered(10, 30, 1000));
  suite.random("three-or-four-meet", pile_up);
  suite.random("medium", scattered(30, 120, kLargestCount));
  suite.load("crowded", now_and_then_crowded);
}

void smaller(Edits<Input>& edits) {
  const Input& now = edits.input();
  edits.drop(&Input::colonies);
  edits.lower(&Input::hours, 1);
  // Starts later, with the colonies where they would be had none of them met another or the rim.
  for (int skipped = now.hours - 1; skipped > 0; skipped /= 2) {
    edits.add([skipped](Input& input) {
      input.hours -= skipped;
      for (Colony& colony : input.colonies) colony.at = step(colony.at, colony.heading, skipped);
    });
  }
  for (const Slice slice : slices_of(now.side)) {
    edits.add([slice](Input& input) {
      input.side -= slice.count;
      for (Colony& colony : input.colonies)
        colony.at = Cut{true, slice}.moved(Cut{false, slice}.moved(colony.at));
    });
  }
  edits.add([](Input& input) {
    for (Colony& colony : input.colonies) colony.count = (colony.count + 1) / 2;
  });
  constexpr std::size_t kMostCountsEdited = 20;
  for (std::size_t i = 0; i < std::min(now.colonies.size(), kMostCountsEdited); ++i)
    edits.lower(
        [i](auto& input) -> auto& { return input.colonies[i].count; }, 1);
}

}  // namespace gridwalk::microbes
