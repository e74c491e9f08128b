// BOJ 14891: four magnetic gears, each of which drives a neighbour whose touching pole differs.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::gears {

inline constexpr int kGears = 4;
inline constexpr int kTeeth = 8;
inline constexpr int kMostCommands = 100;
inline constexpr char kNorth = '0';
inline constexpr char kSouth = '1';

struct Command {
  int gear = 0;       ///< From 0; the judge's text counts from 1.
  int direction = 1;  ///< 1 is clockwise and -1 counter-clockwise.
};

struct Input {
  Grid<char> teeth;  ///< A row for each gear, clockwise from 12 o'clock.
  std::vector<Command> commands;
};

inline Input read(Reader& in) {
  Input input{in.characters(kGears, kTeeth, "01", "gear|톱니바퀴")};
  in.line("K");
  const int count = in.number(
      Field("K (commands|명령 수)", {1, kMostCommands}, {0, 10'000'000}).drawn_up_to(10'000));
  for (int number = 1; number <= count; ++number) {
    in.line("gear direction|톱니바퀴 방향", "command|명령", number);
    const Command command{in.number({"gear|톱니바퀴", {1, kGears}}) - 1,
                          in.number({"direction|방향", {-1, 1}})};
    if (command.direction == 0)
      in.refuse(in.place(), Text{"command {}, direction: found 0, expected 1 or -1",
                                 "{}번째 명령, 방향: 1이나 -1이 와야 하는데 0이 나왔습니다"}
                                .with(number));
    input.commands.push_back(command);
  }
  return input;
}

inline void write(const Input& input, Output& out) {
  out.packed(input.teeth);
  out.line(std::ssize(input.commands));
  for (const Command command : input.commands) out.line(command.gear + 1, command.direction);
}

inline constexpr int kLeft = -1;
inline constexpr int kRight = 1;

inline bool is_gear(int gear) { return gear >= 0 && gear < kGears; }
/// The tooth with which a gear touches a neighbour: at 3 o'clock or at 9.
inline int tooth_towards(int from, int to) { return to > from ? 2 : 6; }

/// A turning gear against its neighbour.
struct Contact {
  int driver = 0;
  int neighbour = 0;
  bool drove = false;
};

enum class Phase : std::uint8_t { start, command, contact, turn, score };

struct Rules : RulesFor<Input> {
  std::array<int, kGears> turned{};   ///< By how many teeth clockwise, in all.
  std::array<int, kGears> pending{};  ///< The direction in which each is about to turn, or 0.
  Command command;
  int commands_given = 0;

  Clause same_poles{run, "equal poles stop a turn"};
  Clause whole_chain{run, "a turn passes through three contacts"};

  Step<bool(int, int)> drives = [this](int driver, int neighbour) {
    return poles_differ(driver, neighbour);
  };
  Step<int(int)> direction_driven_by = [this](int driver) { return -pending[driver]; };
  /// A gear that stays still passes nothing on.
  Step<void(int)> spread = [this](int side) {
    int driver = command.gear;
    while (is_gear(driver + side) && pass_on(driver, driver + side)) driver += side;
  };
  Step<void(int, int)> turn = [this](int gear, int direction) { turned[gear] += direction; };
  Step<void()> come_to_rest = [this] { pending = {}; };
  Step<int(int)> points = [this](int gear) { return pole(gear, 0) == kSouth ? 1 << gear : 0; };

  /// Teeth count clockwise from the one that is now at 12 o'clock.
  char pole(int gear, int tooth) const {
    return input.teeth[{gear, (tooth - turned[gear]) & (kTeeth - 1)}];
  }

  bool poles_differ(int a, int b) const {
    return pole(a, tooth_towards(a, b)) != pole(b, tooth_towards(b, a));
  }

  bool pass_on(int driver, int neighbour) {
    const Contact contact{driver, neighbour, drives(driver, neighbour)};
    if (!same_poles.decides(!contact.drove)) pending[neighbour] = direction_driven_by(driver);
    whole_chain.decides(contact.drove && std::abs(neighbour - command.gear) == kGears - 1);
    run.step([&] { return draw(Phase::contact, contact); });
    return contact.drove;
  }

  /// Every contact is judged before any gear turns.
  void obey() {
    pending[command.gear] = command.direction;
    run.step([&] { return draw(Phase::command); });
    spread(kLeft);
    spread(kRight);
    for (int gear = 0; gear < kGears; ++gear) {
      if (pending[gear] != 0) turn(gear, pending[gear]);
    }
    run.board([&] { return board(); });
    run.step([&] { return draw(Phase::turn); });
    come_to_rest();
  }

  void play() {
    run.board([&] { return board(); });
    run.step([&] { return draw(Phase::start); });
    for (const Command next : input.commands) {
      command = next;
      ++commands_given;
      obey();
    }
    int score = 0;
    for (int gear = 0; gear < kGears; ++gear) score += points(gear);
    run.print(score);
    run.step([&] { return draw(Phase::score); });
  }

  Frame draw(Phase phase, Contact contact = {});
  Board board() const;
};

}  // namespace gridwalk::gears
