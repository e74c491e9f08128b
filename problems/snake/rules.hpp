// BOJ 3190: a snake eats apples and turns on schedule until it hits a wall or itself.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::snake {

inline constexpr int kLongestSide = 100;
inline constexpr int kMostApples = 100;
inline constexpr int kMostTurns = 100;
inline constexpr int kLatestTurn = 10'000;

struct Turn {
  int second = 0;
  char letter = 'D';  ///< L is left and D is right.
};

struct Input {
  int side = 0;
  std::vector<Position> apples;  ///< From 0; the judge's text counts from 1.
  std::vector<Turn> turns;
};

inline Input read(Reader& in) {
  constexpr Range kSolverCount{0, 1'000'000};
  in.line("N");
  Input input{in.number(side_field("N (side)", {2, kLongestSide}, {1, 2000}))};

  in.line("K");
  const int apples = in.number({"K (apples)", {0, kMostApples}, kSolverCount});
  std::set<Position> taken{{0, 0}};
  for (int number = 1; number <= apples; ++number) {
    in.line("row column", "apple", number);
    const Position at{in.number({"row", {1, input.side}}) - 1,
                      in.number({"column", {1, input.side}}) - 1};
    input.apples.push_back(at);
    if (number <= kMostApples && !taken.insert(at).second) {
      in.broken_promise(in.place(),
                        fmt::format("apple {}: lies on (1, 1) or on another apple", number));
    }
  }

  in.line("L");
  const int turns = in.number(Field("L (turns)", {1, kMostTurns}, kSolverCount).drawn_up_to(1000));
  for (int number = 1; number <= turns; ++number) {
    in.line("X C", "turn", number);
    const Turn turn{in.number({"X (second)", {1, kLatestTurn}, {1, kBillion}}),
                    in.letter("C (direction)", "LD")};
    if (number > 1 && turn.second <= input.turns.back().second) {
      in.refuse(in.place(), fmt::format("turn {}, X (second): found {}, expected later than {}",
                                        number, turn.second, input.turns.back().second));
    }
    input.turns.push_back(turn);
  }
  return input;
}

inline void write(const Input& input, Output& out) {
  out.line(input.side);
  out.line(std::ssize(input.apples));
  for (const Position at : input.apples) out.line(at.row + 1, at.col + 1);
  out.line(std::ssize(input.turns));
  for (const Turn turn : input.turns) out.line(turn.second, turn.letter);
}

enum class Event : std::uint8_t { started, moved, ate, hit_wall, hit_itself };

struct Rules : RulesFor<Input> {
  /// The board may be far larger than what the snake ever sees of it.
  std::set<Position> apples{input.apples.begin(), input.apples.end()};
  std::set<Position> occupied{Position{}};
  std::deque<Position> body{Position{}};  ///< Head first.
  Direction heading = Direction::east;
  int second = 0;
  std::span<const Turn> turns_to_come = input.turns;

  /// The tail has not moved yet, so it counts.
  Step<bool(Position)> hits_body = [this](Position next) { return occupied.contains(next); };
  Step<void(Position)> eat = [this](Position apple) { apples.erase(apple); };
  Step<bool()> goes_on = [] { return true; };
  Step<int()> answer = [this] { return second; };

  Event advance() {
    const Position next = step(body.front(), heading);
    if (!Positions(input.side, input.side).contains(next)) return Event::hit_wall;
    if (hits_body(next)) return Event::hit_itself;
    const bool fed = apples.contains(next);
    if (fed) {
      eat(next);
    } else {
      occupied.erase(body.back());
      body.pop_back();
    }
    occupied.insert(next);
    body.push_front(next);
    return fed ? Event::ate : Event::moved;
  }

  /// Returns the letter that it obeyed, if a turn was due after this second.
  std::optional<char> turn_if_due() {
    if (turns_to_come.empty() || turns_to_come.front().second != second) return std::nullopt;
    const char letter = turns_to_come.front().letter;
    turns_to_come = turns_to_come.subspan(1);
    heading = letter == 'D' ? clockwise(heading) : counterclockwise(heading);
    return letter;
  }

  void play() {
    for (Event event = Event::started;; ++second, event = advance()) {
      const bool hit = event == Event::hit_wall || event == Event::hit_itself;
      const std::optional<char> turn = hit ? std::nullopt : turn_if_due();
      const bool over = hit || !goes_on();
      if (over) run.print(answer());
      if (!hit) run.board([&] { return board(); });
      run.step([&] { return draw(event, turn); });
      if (over) return;
    }
  }

  Frame draw(Event event, std::optional<char> turn) const;
  Board board() const;
};

}  // namespace gridwalk::snake
