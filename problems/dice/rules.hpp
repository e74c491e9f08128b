// BOJ 14499: a die rolls over a map and trades numbers with it.
#pragma once

#include "dice/commands.hpp"
#include "problem/contract.hpp"

namespace gridwalk::dice {

inline constexpr int kLongestSide = 20;
inline constexpr int kMostCommands = 1000;
inline constexpr Field kCell{"cell|칸", {0, 9}, {0, 9999}};
inline constexpr Field kCommand{"command|명령", {1, 4}};

struct Input {
  Grid<std::uint16_t> map;
  Position start;
  Commands commands;
};

inline Input read(Reader& in) {
  constexpr Field kCommandCount{"K (commands|명령 수)", {1, kMostCommands}, {0, kBillion}};
  in.line("N M x y K");
  const int rows = in.number(side_field("N (rows|행 수)", {1, kLongestSide}));
  const int cols = in.number(side_field("M (columns|열 수)", {1, kLongestSide}));
  const Position start{in.number({"x (start row|시작 행)", {0, rows - 1}}),
                       in.number({"y (start column|시작 열)", {0, cols - 1}})};
  const int command_count = in.number(kCommandCount.drawn_up_to(1'000'000));

  auto map = in.grid<std::uint16_t>(rows, cols, kCell);
  if (map[start] != 0) {
    in.broken_promise(in.place_of(start),
                      Text{"start cell ({}, {}): found {}, the judge gives 0",
                           "시작 칸 ({}, {}): 값이 {}인데, 문제에서는 항상 0입니다"}
                          .with(start.row, start.col, map[start]));
  }
  Input input{std::move(map), start};
  in.list(command_count, kCommand,
          [&](std::span<const std::uint8_t> some) { input.commands.append(some); });
  return input;
}

inline void write(const Input& input, Output& out) {
  out.line(input.map.rows(), input.map.cols(), input.start.row, input.start.col,
           static_cast<int>(input.commands.size()));
  out.grid(input.map);
  out.list(input.commands.unpacked());
}

void solve(Input input, Output& out);
/// What solve() prints, as numbers.
std::vector<int> top_faces(Input input);

constexpr Direction direction_of(int command) { return in_order("RLUD")[command - 1]; }

/// What one command did.
struct Move {
  int number = 0;  ///< From 1, or 0 before the first.
  Direction direction = Direction::east;
  Position from;
  bool rolled = false;
  int old_cell = 0;
  int old_bottom = 0;
  std::optional<int> printed;
};

struct Rules : RulesFor<Input> {
  Grid<int> map = Grid<int>::from(input.map);
  std::vector<int> commands = input.commands.unpacked();
  Position at = input.start;
  Die die;
  Move move;

  Clause off_the_map{run, "a command would leave the map"};

  Step<Direction(int)> interpret = direction_of;
  Step<bool(Position)> may_enter = [this](Position next) { return map.contains(next); };
  /// A command that would leave the map changes nothing and prints nothing.
  Step<void(Direction)> ignore = [](Direction) {};
  Step<void(Direction)> turn = [this](Direction direction) { die.roll(direction); };
  Step<void(int&, int&)> copy = [](int& cell, int& bottom) {
    if (cell == 0) {
      cell = bottom;
    } else {
      bottom = std::exchange(cell, 0);
    }
  };
  Step<void(Direction)> land = [this](Direction direction) {
    turn(direction);
    touch_cell();
  };
  Step<int()> answer = [this] { return die.top; };

  void touch_cell() {
    move.old_cell = map[at];
    move.old_bottom = die.bottom;
    copy(map[at], die.bottom);
  }

  void print_answer() {
    move.printed = answer();
    run.print(*move.printed);
  }

  void obey(Direction direction) {
    const Position next = step(at, direction);
    move.rolled = may_enter(next);
    if (off_the_map.decides(!move.rolled)) return ignore(direction);
    at = next;
    land(direction);
    print_answer();
  }

  void play() {
    run.board([&] { return board(); });
    run.step([&] { return draw(); });
    for (int number = 1; number <= std::ssize(commands); ++number) {
      move = {number, interpret(commands[number - 1]), at};
      obey(move.direction);
      run.board([&] { return board(); });
      run.step([&] { return draw(); });
    }
  }

  Frame draw() const;
  Board board() const;
};

}  // namespace gridwalk::dice
