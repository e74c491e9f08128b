// At most 16 seats touch a liked student, so only those are compared. If none is free, the roomiest
// seat wins. Seats only ever lose free neighbours, so five sweeps of the room find all of those,
// and the whole seating is O(N^2).
#include "classroom/rules.hpp"

namespace gridwalk::classroom {
namespace {

class Room {
 public:
  explicit Room(int side) : seats_(side, side, kFree), seat_of_(seats_.cells().size() + 1) {}

  void seat(const Student& student) {
    const std::optional<Position> by_friends = best_beside_liked(student);
    const Position at = by_friends ? *by_friends : roomiest();
    seats_[at] = student.number;
    seat_of_[student.number] = at;
  }

  Grid<int> take_seats() { return std::move(seats_); }

 private:
  int free_beside(Position at) const { return seats_.count_beside(at, kFree); }

  std::optional<Position> best_beside_liked(const Student& student) const {
    std::optional<Position> best;
    int best_merit = 0;
    for (const int liked : student.liked) {
      if (!seat_of_[liked]) continue;
      for (const Direction direction : kDirections) {
        const Position at = step(*seat_of_[liked], direction);
        if (!seats_.contains(at) || seats_[at] != kFree) continue;
        const int merit = liked_beside(seats_, at, student) * 5 + free_beside(at);
        if (best && (merit < best_merit || (merit == best_merit && *best < at))) continue;
        best = at;
        best_merit = merit;
      }
    }
    return best;
  }

  Position roomiest() {
    while (seats_[*sweep_] != kFree || free_beside(*sweep_) < most_free_) {
      if (++sweep_ != seats_.positions().end()) continue;
      sweep_ = seats_.positions().begin();
      --most_free_;
    }
    return *sweep_;
  }

  Grid<int> seats_;
  std::vector<std::optional<Position>> seat_of_;
  /// No seat has more free neighbours than this, and none before the sweep has as many.
  int most_free_ = 4;
  Positions::Iterator sweep_ = seats_.positions().begin();
};

}  // namespace

Grid<int> seating_of(const Input& input) {
  Room room(input.side);
  for (const Student& student : input.students) room.seat(student);
  return room.take_seats();
}

void solve(const Input& input, Output& out) {
  const Grid<int> seats = seating_of(input);
  const std::vector<int> turns = turns_of(input);
  std::int64_t total = 0;
  for (const Position at : seats.positions())
    total += kPoints[liked_beside(seats, at, input.students[turns[seats[at]]])];
  out.line(total);
}

}  // namespace gridwalk::classroom
