#include "time-wall/rules.hpp"

namespace gridwalk::time_wall {
namespace {

constexpr int kStart = 2;
constexpr int kExit = 4;

/// Finds the only cell with `mark` in the grid that was just read, and leaves it free.
Position take_only(Reader& in, Grid<int>& grid, int mark, const Text& name) {
  const std::vector<Position> found = grid.find_all(mark);
  if (found.size() != 1) {
    in.refuse(
        found.empty() ? in.place() : in.place_of(found[1]),
        Text{"{} ({}): found {}, expected exactly one", "{}({}): {}개인데, 하나여야 합니다"}.with(
            name, mark, found.size()));
  }
  grid[found.front()] = kFree;
  return found.front();
}

Rectangle find_cube(Reader& in, const Grid<int>& floor, int size) {
  const std::vector<Position> under = floor.find_all(kUnderCube);
  const Rectangle cube{under.empty() ? Position{} : under.front(), size, size};
  if (under == cube.cells()) return cube;
  in.refuse(under.empty() ? in.place() : in.place_of(cube.corner),
            Text{"floor: its 3s do not form one {0} x {0} square",
                 "바닥: 3인 칸들이 {0} x {0} 정사각형 하나를 이루지 않습니다"}
                .with(size));
}

void read_floor(Reader& in, Input& input, int side, int size) {
  Grid<int>& floor = input.map[Face::floor];
  floor = in.grid<int>(side, side, {"floor cell|바닥 칸", {kFree, kExit}});
  for (const Position at : floor.find_all(kStart)) {
    in.refuse(in.place_of(at), Text{"floor cell {}: found 2, expected 0, 1, 3 or 4",
                                    "바닥 칸 {}: 값이 2인데, 0, 1, 3, 4 중 하나여야 합니다"}
                                   .with(to_string(at)));
  }
  input.cube = find_cube(in, floor, size);
  input.exit = take_only(in, floor, kExit, {"exit", "탈출구"});
  if (const std::size_t gaps = doors_of(input).size(); gaps != 1) {
    in.broken_promise(in.place_of(input.cube.corner),
                      Text{"free cells beside the cube: found {}, expected exactly one",
                           "정육면체에 맞닿은 빈칸: {}개인데, 하나여야 합니다"}
                          .with(gaps));
  }
}

Anomaly read_anomaly(Reader& in, const Input& input, int number) {
  in.line("r c d v", "anomaly|이상 현상", number);
  const Anomaly anomaly{in.position(input.floor().positions(), 0),
                        kByCode[in.number({"d (direction|방향)", {0, 3}})],
                        in.number({"v (period|주기)", {1, kLongestPeriod}, {1, kBillion}})};
  if (input.stops_anomaly(anomaly.head)) {
    in.broken_promise(in.place(), Text{"anomaly {}: starts at {}, which is not a free cell",
                                       "{}번째 이상 현상: 시작하는 칸 {}이 빈칸이 아닙니다"}
                                      .with(number, to_string(anomaly.head)));
  }
  return anomaly;
}

bool anomalies_meet(const Input& input) {
  Grid<int> covered(input.floor().rows(), input.floor().cols());
  for (const Anomaly& anomaly : input.anomalies) {
    for (Position at = anomaly.head; !input.stops_anomaly(at); at = step(at, anomaly.way)) {
      if (++covered[at] > 1) return true;
    }
  }
  return false;
}

}  // namespace

std::vector<Spot> doors_of(const Input& input) {
  std::vector<Spot> doors;
  const int size = input.cube.rows;
  for (const Direction facing : kDirections) {
    for (int col = 0; col < size; ++col) {
      const Spot foot{side_facing(facing), {size - 1, col}};
      if (input.is_free(input.below(foot))) doors.push_back(foot);
    }
  }
  return doors;
}

Input read(Reader& in) {
  constexpr Field kFloor{
      "N (floor's side|바닥의 한 변)", {kSmallestFloor, kLargestFloor}, {2, 200}};
  constexpr Field kCube{
      "M (cube's side|정육면체의 한 변)", {kSmallestCube, kLargestCube}, {1, 100}};
  in.line("N M F");
  const int side = in.number(kFloor.drawn_up_to(40));
  const int size = in.number(kCube.drawn_up_to(15));
  if (size > side - 2)
    in.broken_promise(in.place(), {"M is greater than N - 2", "M이 N - 2보다 큽니다"});
  const int count = in.number({"F (anomalies|이상 현상 수)", {1, kMostAnomalies}, {0, 1000}});

  Input input;
  read_floor(in, input, side, size);
  for (const Face face : kCubeFaces) {
    input.map[face] =
        in.grid<int>(size, size,
                     face == Face::top ? Field{"top cell|윗면 칸", {kFree, kStart}}
                                       : Field{"side cell|옆면 칸", {kFree, kObstacle}});
  }
  input.start = take_only(in, input.map[Face::top], kStart, {"start", "출발 칸"});
  input.anomalies.reserve(count);
  for (int number = 1; number <= count; ++number)
    input.anomalies.push_back(read_anomaly(in, input, number));
  return input;
}

void write(const Input& input, Output& out) {
  Space map = input.map;
  map[Face::top][input.start] = kStart;
  map[Face::floor][input.exit] = kExit;
  out.line(input.floor().rows(), input.cube.rows, std::ssize(input.anomalies));
  out.grid(map[Face::floor]);
  for (const Face face : kCubeFaces) out.grid(map[face]);
  for (const Anomaly& anomaly : input.anomalies) {
    const auto code = std::find(kByCode.begin(), kByCode.end(), anomaly.way) - kByCode.begin();
    out.line(anomaly.head.row, anomaly.head.col, code, anomaly.period);
  }
}

Text unsafe(const Input& input) {
  const Rectangle ring = input.ring();
  if (!ring.fits(input.floor().positions())) {
    return {"the cube touches the border, where accepted programs fail",
            "정육면체가 바닥의 가장자리에 닿아 있으면 정답 처리된 프로그램도 틀립니다"};
  }
  for (int quarters = 0; quarters < 4; ++quarters) {
    if (input.floor()[ring.turned(ring.corner, quarters)] == kObstacle) continue;
    return {"a cell diagonal to the cube is free, and accepted programs disagree on that",
            "정육면체의 대각선 칸이 비어 있으면 정답 처리된 프로그램끼리 답이 다릅니다"};
  }
  bool gap_is_taken = ring.contains(input.exit);
  for (const Anomaly& anomaly : input.anomalies)
    gap_is_taken = gap_is_taken || ring.contains(anomaly.head);
  if (gap_is_taken) {
    return {"the exit or an anomaly lies on the gap, and accepted programs disagree on that",
            "탈출구나 이상 현상이 통로 칸에 있으면 정답 처리된 프로그램끼리 답이 다릅니다"};
  }
  if (!anomalies_meet(input)) return {};
  return {"the lines of two anomalies meet, and accepted programs disagree on that",
          "두 이상 현상의 경로가 겹치면 정답 처리된 프로그램끼리 답이 다릅니다"};
}

}  // namespace gridwalk::time_wall
