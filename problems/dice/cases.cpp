// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "dice/rules.hpp"

namespace gridwalk::dice {
namespace {

/// A map with `percent` of its cells non-zero, and no commands yet.
Input board(Random& random, int rows, int cols, int percent) {
  Input input{Grid<std::uint16_t>::from(
      rows, cols, [&](Position) { return random.chance(percent) ? random.between(1, 9) : 0; })};
  input.start = random.extreme_position(input.map);
  return input;
}

Input starting_at(Position start, Input input) {
  input.start = start;
  return input;
}

void go(Input& input, int command, int times) {
  for (int i = 0; i < times; ++i) input.commands.push_back(command);
}

/// Adds random commands, in straight runs of up to `stride`, until there are `total`.
Input wander(Random& random, Input input, int total, int stride = 1) {
  while (std::ssize(input.commands) < total) {
    const int command = random.between(kEast, kSouth);
    go(input, command, random.between(1, stride));
  }
  input.commands.erase(total, SIZE_MAX);
  input.map[input.start] = 0;
  return input;
}

auto sized(int longest_side, int most_commands, int stride) {
  return [=](Random& random) {
    const int rows = random.extreme(1, longest_side);
    const int cols = random.extreme(1, longest_side);
    const Input input = board(random, rows, cols, random.pick({15, 60, 90, 100}));
    return wander(random, input, random.extreme(1, most_commands), stride);
  };
}

auto shape(int rows, int cols, int commands, int stride) {
  return [=](Random& random) {
    return wander(random, board(random, rows, cols, 80), commands, stride);
  };
}

/// Bumps into every wall of the largest map from one of its corners.
Input around_the_border(Random& random) {
  Input input = board(random, kLongestSide, kLongestSide, 100);
  for (const int command : {kNorth, kEast, kSouth, kWest, kNorth, kEast}) {
    go(input, command, kLongestSide + 1);
  }
  return wander(random, input, 140);
}

/// Visits every cell of the largest map twice, so that each value read and each stamp matters.
Input every_cell(Random& random) {
  Input input = starting_at({0, 0}, board(random, kLongestSide, kLongestSide, 100));
  for (const int advance : {kSouth, kNorth}) {
    for (int row = 0; row < kLongestSide; ++row) {
      go(input, row % 2 == 0 ? kEast : kWest, kLongestSide - 1);
      go(input, advance, 1);
    }
  }
  return wander(random, input, kMostCommands);
}

/// Rolls at every one of the most commands allowed, which also gives the longest output.
Input never_blocked(Random& random) {
  Input input = wander(random, board(random, kLongestSide, kLongestSide, 100), 0);
  constexpr std::array kCommandOf{kNorth, kEast, kSouth, kWest};
  for (Position at = input.start; std::ssize(input.commands) < kMostCommands;) {
    const Direction direction = random.direction();
    if (!input.map.contains(step(at, direction))) continue;
    at = step(at, direction);
    go(input, kCommandOf[index_of(direction)], 1);
  }
  return input;
}

Input only_last_command_rolls(Random& random) {
  Input input = starting_at({0, 0}, board(random, 2, 2, 100));
  go(input, kNorth, kMostCommands - 1);
  go(input, kSouth, 1);
  return wander(random, input, kMostCommands);
}

auto corner(Position start) {
  return [=](Random& random) {
    return wander(random, starting_at(start, board(random, kLongestSide, kLongestSide, 90)), 40);
  };
}

auto uniform(std::uint16_t value) {
  return [=](Random& random) {
    return wander(random, {Grid<std::uint16_t>(4, 5, value), {1, 2}}, 60);
  };
}

}  // namespace

void families(Families<Input>& suite) {
  constexpr int kLast = kLongestSide - 1;
  suite.edge("one-cell", shape(1, 1, 8, 1));
  suite.edge("one-command", shape(2, 2, 1, 1), 8);
  suite.edge("two-by-two", shape(2, 2, 30, 1), 2);
  suite.edge("small-square", shape(3, 3, 40, 1), 4);
  suite.edge("wide", shape(2, 5, 40, 2), 3);
  suite.edge("tall", shape(5, 2, 40, 2), 3);
  suite.edge("one-row", shape(1, kLongestSide, 200, 12), 2);
  suite.edge("one-column", shape(kLongestSide, 1, 200, 12), 2);
  suite.edge("all-zeros", uniform(0));
  suite.edge("all-nines", uniform(9));
  suite.edge("start-north-west", corner({0, 0}));
  suite.edge("start-north-east", corner({0, kLast}));
  suite.edge("start-south-west", corner({kLast, 0}));
  suite.edge("start-south-east", corner({kLast, kLast}));
  suite.edge("around-the-border", around_the_border, 2);
  suite.edge("only-last-command-rolls", only_last_command_rolls);
  suite.load("every-cell", every_cell);
  suite.load("never-blocked", never_blocked, 2);
  suite.random("tiny", sized(3, 14, 1));
  suite.random("small", sized(6, 80, 2));
  suite.random("long-runs", sized(kLongestSide, 300, kLongestSide));
  suite.random("any-size", sized(kLongestSide, kMostCommands, 2));
}

void smaller(Edits<Input>& edits) {
  const Input& now = edits.input();
  const int count = static_cast<int>(now.commands.size());
  for (const Slice slice : slices_of(count)) {
    edits.add([slice](Input& input) { input.commands.erase(slice.first, slice.count); });
  }
  edits.crop(&Input::map, [](Input& input, Cut cut) {
    input.start = cut.moved(input.start);
    if (input.map.contains(input.start)) input.map[input.start] = 0;
  });

  // Dropping a single roll displaces all later ones. These two keep the rest of the route in place.
  const Direction first = direction_of(now.commands[0]);
  if (now.map.contains(step(now.start, first))) {
    edits.add([first](Input& input) {
      input.start = step(input.start, first);
      input.map[input.start] = 0;
      input.commands.erase(0, 1);
    });
  }
  constexpr int kFewCommands = 24;
  for (int later = count - 1; later > 0 && count <= kFewCommands; --later) {
    for (int earlier = later - 1; earlier >= std::max(0, later - 3); --earlier) {
      if (((now.commands[earlier] - 1) ^ (now.commands[later] - 1)) != 1) continue;
      edits.add([=](Input& input) {
        input.commands.erase(later, 1);
        input.commands.erase(earlier, 1);
      });
    }
  }

  edits.flatten(&Input::map, 0);
  edits.flatten(&Input::map, 1);
}

}  // namespace gridwalk::dice
