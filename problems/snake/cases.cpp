// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "snake/rules.hpp"

namespace gridwalk::snake {
namespace {

void add_apple(Input& input, Position at) {
  const bool free =
      at != Position{} && std::count(input.apples.begin(), input.apples.end(), at) == 0;
  if (free && std::ssize(input.apples) < kMostApples) input.apples.push_back(at);
}

/// Random turns end a game within seconds. This steers clear of the walls, and mostly of its own
/// trail, with apples along the way, until the turns run out.
Input steered(Random& random, int side, int turns, int turning, int feeding) {
  Input input{side};
  const Positions board(side, side);
  std::deque<Position> trail{Position{}};
  Direction heading = Direction::east;
  for (int second = 1; std::ssize(input.turns) < turns && second <= kLatestTurn; ++second) {
    const Position head = step(trail.front(), heading);
    if (!board.contains(head)) break;
    trail.push_front(head);
    if (random.chance(feeding)) add_apple(input, head);
    trail.resize(std::min(trail.size(), input.apples.size() + 1));

    const bool reckless = random.chance(4);
    const auto is_open = [&](Direction direction) {
      const Position next = step(head, direction);
      return board.contains(next) &&
             (reckless || std::count(trail.begin(), trail.end(), next) == 0);
    };
    if (is_open(heading) && !random.chance(turning)) continue;
    int quarters = random.pick({1, 3});
    if (!is_open(clockwise(heading, quarters))) quarters = 4 - quarters;
    heading = clockwise(heading, quarters);
    input.turns.push_back({second, quarters == 1 ? 'D' : 'L'});
  }
  if (random.chance(50)) add_apple(input, random.extreme_position(board));
  random.shuffle(input.apples);
  return input;
}

Input sized(Random& random, int longest_side, int most_turns) {
  const int side = random.extreme(2, longest_side);
  const int turns = random.extreme(1, most_turns);
  const int turning = random.pick({10, 40, 80});
  return steered(random, side, turns, turning, random.pick({0, 10, 30, 80}));
}

/// Laps of the largest board: the longest game there is, through every corner.
Input longest_game() {
  Input input{kLongestSide};
  for (int turn = 1; turn <= kMostTurns; ++turn)
    input.turns.push_back({turn * (kLongestSide - 1), 'D'});
  for (int row = 1; row < kLongestSide; ++row) add_apple(input, {row, kLongestSide - 1});
  add_apple(input, {0, kLongestSide - 1});
  return input;
}

/// Eats every apple and then circles in a loop that only the last apple makes too tight.
Input every_apple_counts() {
  Input input{kLongestSide};
  for (int col = 1; col < kLongestSide; ++col) add_apple(input, {0, col});
  input.turns = {{99, 'D'}, {150, 'D'}, {175, 'D'}, {200, 'D'}, {225, 'D'}};
  return input;
}

}  // namespace

void families(Families<Input>& suite) {
  suite.edge("smallest-board", "2  0  1  1 D");
  suite.edge("top-wall", "3  0  1  1 L");
  suite.edge("left-wall", "4  0  2  2 D 3 D");
  suite.edge("turn-never-comes", "5  1 1 5  1  10000 D");
  suite.edge("head-meets-moving-tail", "4  3 1 2 1 3 1 4  4  3 D 4 D 5 D 6 D");
  suite.edge("head-just-misses-tail", "4  2 1 2 1 3  4  3 D 4 D 5 D 6 D");
  suite.edge("back-to-the-start", "2  3 1 2 2 2 2 1  3  1 D 2 D 3 D");
  suite.edge("passes-an-eaten-apple",
             "2  1 1 2  12  1 D 2 D 3 D 4 D 5 D 6 D 7 D 8 D 9 D 10 D 11 D 12 D");
  suite.edge(
      "steered", [](Random& random) { return steered(random, 7, 30, 50, 30); }, 10);
  suite.edge("every-apple-counts", every_apple_counts());
  suite.load("longest-game", longest_game());
  suite.load("longest-body",
             [](Random& random) { return steered(random, kLongestSide, kMostTurns, 5, 60); });
  suite.random("tiny", [](Random& random) { return sized(random, 4, 8); });
  suite.random("small", [](Random& random) { return sized(random, 8, 30); });
  suite.random("any-size", [](Random& random) { return sized(random, kLongestSide, kMostTurns); });
}

void smaller(Edits<Input>& edits) {
  edits.drop(&Input::turns);
  edits.drop(&Input::apples);
  edits.lower(&Input::side, 2);
  // Cutting seconds out of the schedule keeps the later turns in step with each other.
  const std::vector<Turn>& turns = edits.input().turns;
  for (std::size_t first = 0; first < turns.size(); ++first) {
    for (int cut = turns[first].second - (first == 0 ? 0 : turns[first - 1].second) - 1; cut > 0;
         cut /= 2) {
      edits.add([=](Input& input) {
        for (Turn& turn : std::span(input.turns).subspan(first)) turn.second -= cut;
      });
    }
  }
}

}  // namespace gridwalk::snake
