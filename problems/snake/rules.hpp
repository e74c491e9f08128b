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
  Input input{in.number(side_field("N (side|한 변)", {2, kLongestSide}, {1, 2000}))};

  in.line("K");
  const int apples = in.number({"K (apples|사과 수)", {0, kMostApples}, kSolverCount});
  std::set<Position> taken{{0, 0}};
  for (int number = 1; number <= apples; ++number) {
    in.line("row column|행 열", "apple|사과", number);
    const Position at{in.number({"row|행", {1, input.side}}) - 1,
                      in.number({"column|열", {1, input.side}}) - 1};
    input.apples.push_back(at);
    if (number <= kMostApples && !taken.insert(at).second) {
      in.broken_promise(in.place(), Text{"apple {}: lies on (1, 1) or on another apple",
                                         "{}번째 사과: (1, 1)이나 다른 사과 위에 있습니다"}
                                        .with(number));
    }
  }

  in.line("L");
  const int turns =
      in.number(Field("L (turns|회전 수)", {1, kMostTurns}, kSolverCount).drawn_up_to(1000));
  for (int number = 1; number <= turns; ++number) {
    in.line("X C", "turn|회전", number);
    const Turn turn{in.number({"X (second|시각)", {1, kLatestTurn}, {1, kBillion}}),
                    in.letter("C (direction|방향)", "LD")};
    if (number > 1 && turn.second <= input.turns.back().second) {
      in.refuse(in.place(), Text{"turn {}, X (second): found {}, expected later than {}",
                                 "{}번째 회전, X (시각): 값이 {}인데, 앞의 {}보다 커야 합니다"}
                                .with(number, turn.second, input.turns.back().second));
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

/// Some cells of a square board. A row takes no memory until one of its cells is inserted.
class CellSet {
 public:
  CellSet(int side, const std::vector<Position>& cells) : rows_(side) {
    for (const Position at : cells) insert(at);
  }

  bool contains(Position at) const {
    return !rows_[at.row].empty() && (rows_[at.row][word_of(at)] & bit_of(at)) != 0;
  }
  void insert(Position at) {
    if (rows_[at.row].empty()) rows_[at.row].resize(rows_.size() / kWordBits + 1);
    rows_[at.row][word_of(at)] |= bit_of(at);
  }
  void erase(Position at) {
    if (!rows_[at.row].empty()) rows_[at.row][word_of(at)] &= ~bit_of(at);
  }

 private:
  static constexpr std::size_t kWordBits = 64;
  static std::size_t word_of(Position at) { return at.col / kWordBits; }
  static std::uint64_t bit_of(Position at) { return std::uint64_t{1} << at.col % kWordBits; }

  std::vector<std::vector<std::uint64_t>> rows_;
};

enum class Event : std::uint8_t { started, moved, ate, hit_wall, hit_itself };

struct Rules : RulesFor<Input> {
  /// The board may be far larger than what the snake ever sees of it.
  CellSet apples{input.side, input.apples};
  CellSet occupied{input.side, {Position{}}};
  std::deque<Position> body{Position{}};  ///< Head first.
  Direction heading = Direction::east;
  int second = 0;
  std::span<const Turn> turns_to_come = input.turns;

  Clause bites_tail{run, "the head enters the cell that the tail is about to leave"};

  /// The tail has not moved yet, so it counts.
  Step<bool(Position)> hits_body = [this](Position next) { return occupied.contains(next); };
  Step<void(Position)> eat = [this](Position apple) { apples.erase(apple); };
  Step<bool()> goes_on = [] { return true; };
  Step<int()> answer = [this] { return second; };

  Event advance() {
    const Position next = step(body.front(), heading);
    if (!Positions(input.side, input.side).contains(next)) return Event::hit_wall;
    bites_tail.decides(next == body.back());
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
