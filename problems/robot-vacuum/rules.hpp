// BOJ 14503: a robot turns left towards dirt, and backs up when there is none, until a wall stops
// it.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::robot_vacuum {

inline constexpr int kShortestSide = 3;
inline constexpr int kLongestSide = 50;

inline constexpr std::uint8_t kDirty = 0;
inline constexpr std::uint8_t kWall = 1;
inline constexpr std::uint8_t kClean = 2;  ///< Never in an input.

using Room = Grid<std::uint8_t>;

struct Input {
  Room room;
  Position start;
  Direction heading = Direction::north;
};

inline Input read(Reader& in) {
  constexpr Range kJudgeSide{kShortestSide, kLongestSide};
  constexpr Range kSolverSide{kShortestSide, 1000};
  in.line("N M");
  const int rows = in.number(side_field("N (rows|행 수)", kJudgeSide, kSolverSide));
  const int cols = in.number(side_field("M (columns|열 수)", kJudgeSide, kSolverSide));

  in.line("r c d");
  const Position start{in.number({"r (row|행)", {1, rows - 2}}),
                       in.number({"c (column|열)", {1, cols - 2}})};
  const Direction heading = kDirections[in.number({"d (heading|방향)", {0, 3}})];

  Room room = in.grid<std::uint8_t>(rows, cols, {"cell|칸", {kDirty, kWall}});
  // Nothing else keeps the robot inside the room.
  for (const Position at : room.positions().border()) {
    if (room[at] == kWall) continue;
    in.refuse(in.place_of(at), Text{"cell {}: found 0, expected 1, since the border is wall",
                                    "{} 칸: 테두리는 벽이므로 1이어야 하는데 0입니다"}
                                   .with(to_string(at)));
  }
  if (room[start] == kWall) {
    in.refuse(in.place_of(start), Text{"cell {}: found 1, expected 0, since the robot starts there",
                                       "{} 칸: 로봇이 시작하는 칸이므로 0이어야 하는데 1입니다"}
                                      .with(to_string(start)));
  }
  return {std::move(room), start, heading};
}

inline void write(const Input& input, Output& out) {
  out.line(input.room.rows(), input.room.cols());
  out.line(input.start.row, input.start.col, index_of(input.heading));
  out.grid(input.room);
}

void solve(Input input, Output& out);
/// What solve() prints.
std::int64_t cells_cleaned(Input input);

inline Room with_start_cleaned(const Input& input) {
  Room room = input.room;
  room[input.start] = kClean;
  return room;
}

enum class Event : std::uint8_t { started, turned, advanced, backed, blocked };

struct Rules : RulesFor<Input> {
  Room room = with_start_cleaned(input);
  std::int64_t cleaned = 1;
  std::vector<Position> trail{input.start};  ///< Where the robot has stood, the present cell last.
  Direction heading = input.heading;
  bool stopped = false;

  Clause retreat{run, "the robot backs up"};

  Step<Direction()> left = [this] { return counterclockwise(heading); };
  Step<void()> turn = [this] { heading = left(); };
  Step<bool(Position)> can_back_into = [this](Position behind) { return room[behind] != kWall; };
  Step<void(Position)> back_into = [this](Position behind) { trail.push_back(behind); };
  Step<void()> stop = [this] { stopped = true; };

  Position at() const { return trail.back(); }
  Position ahead() const { return step(at(), heading); }

  Event seek_dirt() {
    turn();
    if (room[ahead()] != kDirty) return Event::turned;
    trail.push_back(ahead());
    room[at()] = kClean;
    ++cleaned;
    return Event::advanced;
  }

  Event back_up() {
    const Position behind = step(at(), opposite(heading));
    if (!retreat.decides(can_back_into(behind))) {
      stop();
      return Event::blocked;
    }
    back_into(behind);
    return Event::backed;
  }

  void play() {
    run.board([&] { return board(); });
    run.step([&] { return draw(Event::started, heading); });
    while (!stopped) {
      const Direction old_heading = heading;
      const Event event = room.has_beside(at(), kDirty) ? seek_dirt() : back_up();
      if (stopped) run.print(cleaned);
      if (event == Event::advanced) run.board([&] { return board(); });
      run.step([&] { return draw(event, old_heading); });
    }
  }

  Frame draw(Event event, Direction old_heading) const;
  Board board() const;
};

}  // namespace gridwalk::robot_vacuum
