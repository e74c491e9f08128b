// Codetree, hide-and-seek: a seeker walks a spiral, out and back, and catches the runners in sight.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::hide_and_seek {

inline constexpr int kShortestSide = 5;
inline constexpr int kLongestSide = 99;
inline constexpr int kMostTurns = 100;
inline constexpr int kAlarmDistance = 3;
inline constexpr int kCellsSeen = 3;

struct Runner {
  Position at;
  Direction facing = Direction::east;

  bool operator==(const Runner&) const = default;
};

/// Positions count from 0; the judge's text counts from 1.
struct Input {
  int side = 0;
  int turns = 0;
  std::vector<Runner> runners;  ///< Each faces east or south.
  std::vector<Position> trees;

  Positions field() const { return {side, side}; }
  Position centre() const { return {side / 2, side / 2}; }
};

Input read(Reader& in);
void write(const Input& input, Output& out);

/// The seeker's steps from the centre to the top-left corner, and back.
inline std::vector<Direction> round_trip(int side) {
  const int one_way = side * side - 1;
  std::vector<Direction> route;
  for (int leg = 0; std::ssize(route) < one_way; ++leg)
    route.insert(route.end(), leg / 2 + 1, clockwise(Direction::north, leg));
  route.resize(one_way);  // The corner cuts the last leg short.
  for (int i = one_way - 1; i >= 0; --i) route.push_back(opposite(route[i]));
  return route;
}

inline Grid<int> map_of_trees(const Input& input) {
  Grid<int> trees(input.side, input.side);
  for (const Position at : input.trees) trees[at] = 1;
  return trees;
}

struct Move {
  Runner before;
  Runner after;

  bool reverses() const { return after.facing != before.facing; }
  bool is_blocked() const { return after.at == before.at; }
};

enum class Phase : std::uint8_t { start, flee, walk, seek };

struct Rules : RulesFor<Input> {
  const Grid<int> trees = map_of_trees(input);
  const std::vector<Direction> route = round_trip(input.side);
  std::vector<Runner> runners = input.runners;
  Position seeker = input.centre();
  Direction facing = route.front();
  int turn = 0;
  std::int64_t score = 0;

  // What has happened in this turn.
  std::vector<Move> moves;
  int caught = 0;
  std::int64_t runners_before = 0;  ///< As the present phase began.

  Clause reverses{run, "a runner turns round at the edge"};
  Clause blocked{run, "the seeker is in a runner's way"};
  Clause slips_away{run, "a runner leaves the seeker's own cell"};
  Clause turns_back{run, "the seeker reaches the top-left corner"};
  Clause sets_out_again{run, "the seeker is back at the centre"};
  Clause edge_in_sight{run, "the edge cuts the seeker's sight short"};
  Clause underfoot{run, "a runner is caught on the seeker's own cell"};
  Clause hidden{run, "a tree hides a runner"};
  Clause behind_a_tree{run, "a runner is caught behind a tree"};
  Clause together{run, "several runners are caught on one cell"};

  Step<bool(Position)> is_alarmed = [this](Position at) {
    return manhattan(at, seeker) <= kAlarmDistance;
  };
  Step<void()> flee = [this] {
    moves.clear();
    for (Runner& runner : runners) {
      if (!is_alarmed(runner.at)) continue;
      moves.push_back({runner, moved(runner)});
      runner = moves.back().after;
    }
  };
  /// The seeker turns on arrival, and so looks along the step that comes next.
  Step<Direction()> heading = [this] { return step_of_turn(turn + 1); };
  /// A tree hides its own cell, and nothing behind it.
  Step<bool(Position)> can_search = [this](Position at) { return trees[at] == 0; };
  /// Returns how many they were.
  Step<int(Position)> catch_on = [this](Position at) {
    return static_cast<int>(std::erase_if(runners, [at](Runner one) { return one.at == at; }));
  };

  Direction step_of_turn(int number) const { return route[(number - 1) % route.size()]; }

  int runners_on(Position at) const {
    int count = 0;
    for (const Runner& runner : runners) count += runner.at == at ? 1 : 0;
    return count;
  }

  Runner moved(Runner runner) const {
    slips_away.decides(runner.at == seeker);
    if (reverses.decides(!trees.contains(step(runner.at, runner.facing))))
      runner.facing = opposite(runner.facing);
    const Position ahead = step(runner.at, runner.facing);
    if (!blocked.decides(ahead == seeker)) runner.at = ahead;
    return runner;
  }

  void walk() {
    seeker = step(seeker, step_of_turn(turn));
    facing = heading();
    turns_back.decides(seeker == Position{});
    sets_out_again.decides(seeker == input.centre());
  }

  std::vector<Position> sight() const {
    std::vector<Position> cells;
    for (int distance = 0; distance < kCellsSeen; ++distance) {
      const Position at = step(seeker, facing, distance);
      if (!edge_in_sight.decides(!trees.contains(at))) cells.push_back(at);
    }
    return cells;
  }

  void seek() {
    caught = 0;
    bool past_a_tree = false;
    for (const Position at : sight()) {
      if (!can_search(at)) {
        // Counting takes a pass over all the runners, which the answer does not need.
        if (run.coverage() != nullptr) hidden.decides(runners_on(at) > 0);
        past_a_tree = true;
        continue;
      }
      const int here = catch_on(at);
      underfoot.decides(here > 0 && at == seeker);
      behind_a_tree.decides(here > 0 && past_a_tree);
      together.decides(here > 1);
      caught += here;
    }
    score += std::int64_t{turn} * caught;
  }

  void report(Phase phase) {
    // Most searches catch nobody, so a board between move and catch could not be told from the
    // next.
    if (phase == Phase::start || phase == Phase::seek) run.board([&] { return board(); });
    run.step([&] { return draw(phase); });
    runners_before = std::ssize(runners);
  }

  void play() {
    report(Phase::start);
    while (turn < input.turns) {
      ++turn;
      flee();
      report(Phase::flee);
      walk();
      report(Phase::walk);
      seek();
      report(Phase::seek);
    }
    run.print(score);
    run.step([&] { return draw_end(); });
  }

  Frame draw(Phase phase) const;
  Frame draw_end() const;
  Board board() const;
};

}  // namespace gridwalk::hide_and_seek
