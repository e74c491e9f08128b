// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "array-sort/rules.hpp"

namespace gridwalk::array_sort {
namespace {

/// The array at each second from 0 to `last`.
std::vector<Grid<int>> history_of(const Input& input, int last) {
  Run run;
  Rules game{{input, run}};
  std::vector<Grid<int>> history{game.array};
  while (game.second < last) {
    game.advance();
    history.push_back(game.array);
  }
  return history;
}

/// A random target almost never matches. This takes one that first does in second `due`, or as
/// shortly before it as there is one.
Input matching(Random& random, int largest, int due) {
  Input input{.array = Grid<int>::from(kFirstSide, kFirstSide,
                                       [&](Position) { return random.between(1, largest); })};
  if (random.chance(30)) input.array[random.position(input.array)] = largest;
  for (std::vector<Grid<int>> history = history_of(input, due);; history.pop_back()) {
    const Grid<int>& last = history.back();
    for (int draw = 0; draw < 20; ++draw) {
      const Position at = input.target = random.extreme_position(last);
      input.wanted = last[at];
      const auto holds = [&](const Grid<int>& old) {
        return old.contains(at) && old[at] == last[at];
      };
      if (input.wanted != 0 && std::none_of(history.begin(), history.end() - 1, holds))
        return input;
    }
  }
}

Input matching_by(Random& random, int largest, int latest) {
  return matching(random, largest, random.between(0, latest));
}

/// A target beside one that matches, which may never match or may lie just outside the array.
Input near_miss(Random& random) {
  Input input = matching_by(random, random.pick({4, 12, kLargestValue}), 12);
  input.target = step(input.target, random.pick({Direction::east, Direction::south}));
  return input;
}

int seconds_played(const Input& input, int most) {
  Run run;
  Rules game{{input, run}};
  game.last_second = most;
  game.play();
  return game.second;
}

}  // namespace

/// No official input is known to reach the cut, so accepted programs may well lack it.
Text unsafe(const Input& input) {
  Run run;
  Rules game{{input, run}};
  game.play();
  if (!game.has_cut) return {};
  return {"a line grows past 100 numbers, which accepted programs may not cut",
          "한 줄의 수가 100개를 넘는데, 통과한 풀이도 이를 자르지 않을 수 있습니다"};
}

void families(Families<Input>& suite) {
  suite.edge("matches-at-once", "1 1 1  1 2 3  4 5 6  7 8 9");
  suite.edge("matches-only-at-once", "3 3 100  1 1 1  1 1 1  1 1 100");
  suite.edge("largest-value", "1 5 100  100 99 1  2 2 2  100 100 100");
  suite.edge("count-before-value", "1 1 2  1 1 2  1 1 1  1 1 1");
  suite.edge("numbers-not-text", "1 3 2  10 2 1  1 1 1  1 1 1");
  suite.edge("column-yet-to-come", "1 6 1  3 2 1  1 1 1  1 1 1");
  suite.edge("row-yet-to-come", "4 1 2  4 1 4  2 2 2  7 4 1");
  suite.edge("zero-inside-a-column", "2 5 1  5 6 7  2 2 2  1 3 7");
  suite.edge("line-gets-shorter", "2 1 3  1 2 3  5 5 5  4 4 6");
  suite.edge("array-gets-narrower", "1 4 1  5 5 5  5 5 5  5 5 5");
  suite.edge("never-matches", "1 1 100  1 2 3  4 5 6  7 8 9");
  suite.edge("last-row", "100 1 1  1 1 1  2 2 2  3 3 3");
  suite.edge("last-column", "1 100 1  1 2 3  1 2 3  1 2 3");
  suite.edge(
      "early", [](Random& random) { return matching_by(random, 6, 8); }, 10);
  suite.edge(
      "late", [](Random& random) { return matching_by(random, kLargestValue, kLastSecond); }, 4);
  suite.edge("matches-at-99", "1 11 7  20 5 77  38 1 14  71 41 76");
  suite.edge("matches-at-100", "4 5 2  20 5 77  38 1 14  71 41 76");
  suite.edge("matches-at-101", "4 8 3  20 5 77  38 1 14  71 41 76");
  suite.edge("farthest-row", "40 3 12  12 63 63  50 38 26  40 21 84");
  suite.edge("farthest-column", "15 38 17  20 5 77  38 1 14  71 41 76");
  suite.edge("largest-count", "2 4 37  12 63 63  50 38 26  40 21 84");
  suite.load("largest-arrays", "100 100 100  20 5 77  38 1 14  71 41 76");
  suite.random("tiny", [](Random& random) { return matching_by(random, 4, 4); });
  suite.random("any-value", [](Random& random) { return matching_by(random, kLargestValue, 12); });
  suite.random("near-miss", near_miss);
  // Large values keep long runs from passing for the simplest counterexamples.
  suite.random("any-second", [](Random& random) {
    return matching(random, kLargestValue, random.extreme(13, kLastSecond + 1));
  });
  suite.mark_costly();
}

void smaller(Edits<Input>& edits) {
  // Smaller numbers are no help if there are more seconds to trace, so no edit may add any.
  const Input& now = edits.input();
  const int seconds = seconds_played(now, kLastSecond);
  const auto offer = [&](const Input& edited) {
    edits.add([=](Input& input) {
      if (seconds == kLastSecond || seconds_played(edited, seconds + 1) <= seconds) input = edited;
    });
  };

  constexpr int kFewSeconds = 4;
  for (const Grid<int>& array : history_of(now, std::min(seconds, kFewSeconds))) {
    for (const Position at : array.positions()) {
      if (array[at] != 0) offer({at, array[at], now.array});
    }
  }
  // A value changes everywhere at once, which keeps the counts.
  const std::set<int> values(now.array.cells().begin(), now.array.cells().end());
  for (const int value : values) {
    for (int drop = value - 1; drop > 0; drop /= 2) {
      Input edited = now;
      std::replace(edited.array.cells().begin(), edited.array.cells().end(), value, value - drop);
      if (edited.wanted == value) edited.wanted -= drop;
      offer(edited);
    }
  }
  for (const Position at : now.array.positions()) {
    offer({at, 1, now.array});
    Input edited = now;
    edited.array[at] = 1;
    offer(edited);
  }
}

}  // namespace gridwalk::array_sort
