// BOJ 21608: students take their seats one by one, each as close to those they like as they can.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::classroom {

inline constexpr int kShortestSide = 3;
inline constexpr int kLongestSide = 20;
inline constexpr int kFree = 0;
/// By the number of liked neighbours.
inline constexpr std::array kPoints{0, 1, 10, 100, 1000};

struct Student {
  int number = 0;
  std::array<int, 4> liked{};

  bool likes(int other) const {
    return std::find(liked.begin(), liked.end(), other) != liked.end();
  }
};

struct Input {
  int side = 0;
  std::vector<Student> students;  ///< In the order in which they sit down.
};

Input read(Reader& in);
void write(const Input& input, Output& out);
void solve(const Input& input, Output& out);
/// The number of the student on each seat, when all have sat down.
Grid<int> seating_of(const Input& input);

/// The index of each student in the input, by number.
inline std::vector<int> turns_of(const Input& input) {
  std::vector<int> turns(input.students.size() + 1);
  for (int turn = 0; turn < std::ssize(input.students); ++turn)
    turns[input.students[turn].number] = turn;
  return turns;
}

inline int liked_beside(const Grid<int>& seats, Position at, const Student& student) {
  return seats.count_beside(at, [&](Position next) { return student.likes(seats[next]); });
}

struct Rules : RulesFor<Input> {
  const std::vector<int> turns = turns_of(input);
  Grid<int> seats{input.side, input.side, kFree};
  Grid<int> before = seats;  ///< As this student found them.
  Grid<int> points = seats;
  int seated = 0;
  std::optional<Chosen<Position>> choice;

  Clause first_of_equals{run, "the row or the column decides"};
  Clause nothing_to_gain{run, "the best seat has no liked and no free neighbour"};
  Clause unhappy{run, "a student ends with no liked neighbour"};
  Clause surrounded{run, "a student ends with four liked neighbours"};
  /// Of equal seats it takes the first in reading order. That is no criterion here, because any
  /// other corner to start from only mirrors the room, and no answer could show it.
  Preference<Position> best_seat{run,
                                 "seat",
                                 {{{"the most liked neighbours", "좋아하는 학생이 가장 많음"},
                                   [this](Position at) { return -liked_around(at); }},
                                  {{"the most free neighbours", "빈자리가 가장 많음"},
                                   [this](Position at) { return -free_around(at); }}}};

  Step<int(Position)> free_around = [this](Position at) { return before.count_beside(at, kFree); };
  Step<std::vector<Position>()> seats_to_try = [this] { return before.find_all(kFree); };
  Step<void(Position)> sit = [this](Position at) { seats[at] = student().number; };
  Step<int(Position)> liked_in_the_end = [this](Position at) {
    return liked_beside(seats, at, student_on(at));
  };
  std::array<int, 5> points_for = kPoints;

  const Student& student() const { return input.students[seated - 1]; }
  const Student& student_on(Position at) const { return input.students[turns[seats[at]]]; }
  int liked_around(Position at) const { return liked_beside(before, at, student()); }
  bool has_nothing(Position at) const { return liked_around(at) == 0 && free_around(at) == 0; }
  int total() const { return std::accumulate(points.cells().begin(), points.cells().end(), 0); }

  void seat_next() {
    ++seated;
    before = seats;
    choice = best_seat.choose(seats_to_try());
    first_of_equals.decides(choice->rank > std::ssize(best_seat.criteria));
    nothing_to_gain.decides(has_nothing(choice->best));
    sit(choice->best);
  }

  void award_points() {
    for (const Position at : seats.positions()) {
      if (seats[at] == kFree) continue;
      const int liked = liked_in_the_end(at);
      unhappy.decides(liked == 0);
      surrounded.decides(liked == 4);
      points[at] = points_for[liked];
    }
  }

  void report() {
    run.board([&] { return board(); });
    run.step([&] { return draw_seating(); });
  }

  void play() {
    report();
    while (seated < std::ssize(input.students)) {
      seat_next();
      report();
    }
    award_points();
    run.print(total());
    run.step([&] { return draw_points(); });
  }

  Frame draw_seating() const;
  Frame draw_points() const;
  Board board() const;
};

}  // namespace gridwalk::classroom
