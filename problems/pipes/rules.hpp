// SWEA 1953: count the cells that a fugitive can be in after L hours in a pipe network.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::pipes {

inline constexpr int kShortestSide = 5;
inline constexpr int kLongestSide = 50;
inline constexpr int kMostHours = 20;
inline constexpr Field kPipe{"pipe|파이프", {0, 7}};
inline constexpr Field kHours{"L (hours|시간)", {1, kMostHours}, {0, INT64_MAX}};

struct Input {
  static constexpr CaseList kCases{.most = 50, .header_size = 5};

  Grid<std::uint8_t> map;
  Position manhole;
  std::int64_t hours = 0;
};

inline Input read(Reader& in) {
  in.line("N M R C L");
  const int rows = in.number(side_field("N (rows|행 수)", {kShortestSide, kLongestSide}));
  const int cols = in.number(side_field("M (columns|열 수)", {kShortestSide, kLongestSide}));
  const Position manhole{in.number({"R (manhole row|맨홀의 행)", {0, rows - 1}}),
                         in.number({"C (manhole column|맨홀의 열)", {0, cols - 1}})};
  const std::int64_t hours = in.wide_number(kHours);

  auto map = in.grid<std::uint8_t>(rows, cols, kPipe);
  if (map[manhole] == 0) {
    in.broken_promise(
        in.place_of(manhole),
        Text{"manhole cell ({}, {}): found 0, the judge puts it on a pipe",
             "맨홀 칸 ({}, {}): 값이 0인데, 문제에서는 맨홀이 항상 파이프 위에 있습니다"}
            .with(manhole.row, manhole.col));
  }
  return {std::move(map), manhole, hours};
}

inline void write(const Input& input, Output& out) {
  out.line(input.map.rows(), input.map.cols(), input.manhole.row, input.manhole.col, input.hours);
  out.grid(input.map);
}

std::int64_t count_cells(const Input& input);
inline void solve(const Input& input, Output& out) { out.line(count_cells(input)); }

/// The sides on which each pipe type is open.
using Openings = std::array<Sides, 8>;

constexpr Sides sides(std::string_view letters) {
  Sides set = 0;
  for (const char letter : letters) set |= side(kDirections[std::string_view("URDL").find(letter)]);
  return set;
}

inline constexpr Openings kOpenings{sides(""),   sides("UDLR"), sides("UD"), sides("LR"),
                                    sides("UR"), sides("DR"),   sides("DL"), sides("UL")};

constexpr bool opens(Sides pipe, Direction direction) { return (pipe & side(direction)) != 0; }

struct Rules : RulesFor<Input> {
  Openings openings = kOpenings;
  int hour = 0;
  Grid<int> hour_reached{input.map.rows(), input.map.cols()};  ///< 0 for a cell that has not been.
  std::vector<Position> frontier;  ///< The cells first reached in this hour.
  std::int64_t reached = 0;

  Clause dead_end{run, "a pipe meets one that is closed towards it"};
  Clause time_up{run, "time ends the search"};

  Step<std::optional<Position>(Position, Direction)> neighbour = [this](Position from,
                                                                        Direction direction) {
    const Position to = step(from, direction);
    return input.map.contains(to) ? std::optional(to) : std::nullopt;
  };
  Step<bool(Sides, Sides, Direction)> joined = [this](Sides from, Sides to, Direction direction) {
    return opens(from, direction) && !dead_end.decides(!opens(to, opposite(direction)));
  };
  /// The first hour brings him to the manhole, and each later one a cell further.
  Step<void()> spend_hour = [this] {
    for (const Position from : std::exchange(frontier, {})) move_on(from);
    if (hour == 1 && input.hours > 0 && input.map[input.manhole] != 0) reach(input.manhole);
  };
  Step<std::int64_t()> count = [this] { return reached; };

  Sides pipe_at(Position at) const { return openings[input.map[at]]; }

  /// The cell that he gets to by this move, if the pipes allow it.
  std::optional<Position> follow_pipe(Position from, Direction direction) const {
    const std::optional<Position> to = neighbour(from, direction);
    return to && joined(pipe_at(from), pipe_at(*to), direction) ? to : std::nullopt;
  }

  void reach(Position at) {
    hour_reached[at] = hour;
    frontier.push_back(at);
    ++reached;
  }

  void move_on(Position from) {
    for (const Direction direction : kDirections) {
      const std::optional<Position> to = follow_pipe(from, direction);
      if (to && hour_reached[*to] == 0) reach(*to);
    }
  }

  void play() {
    run.board([&] { return board(); });
    run.step([&] { return draw(0); });
    for (bool over = false; !over;) {
      ++hour;
      spend_hour();
      over = frontier.empty() || time_up.decides(hour >= input.hours);
      if (over) run.print(count());
      run.board([&] { return board(); });
      run.step([&] { return draw(count()); });
    }
  }

  Frame draw(std::int64_t cells) const;
  Board board() const;
};

}  // namespace gridwalk::pipes
