#include <algorithm>
#include <map>
#include <set>

#include "dragon/reference.hpp"

namespace gridwalk::dragon {
namespace {

using Curves = std::span<const Points>;
constexpr Position kRight{0, 1};
constexpr Position kDown{1, 0};

/// Plays a wrong rule on a learner's array of 101 x 101 points.
void play_on_array(const Input& input, Run& run, const Rules& wrong) {
  Rules rules = wrong;
  rules.inspect = [&](const Points& curve) {
    for (const Position at : curve) {
      if (std::min(at.row, at.col) < 0 || std::max(at.row, at.col) > kLastCoordinate) {
        run.out_of_range();
      }
    }
  };
  play(input, run, rules);
}

Rule<Input> with(const Rules& rules) { return playing(play_on_array, rules); }

Rule<Input> rewriting(void (*rewrite)(Curve&)) {
  return [rewrite](Input input, Run& run) {
    for (Curve& curve : input.curves) rewrite(curve);
    play_on_array(input, run, {});
  };
}

void grow_mirrored(Points& curve) { add_turned_copy(curve, 3); }

void grow_without_reversing(Points& curve) {
  for (std::size_t i = 1, size = curve.size(); i < size; ++i) {
    const Position segment = curve[i] - curve[i - 1];
    curve.push_back(curve.back() + Position{-segment.col, segment.row});
  }
}

void grow_in_forward_order(Points& curve) {
  const auto size = std::ssize(curve);
  add_turned_copy(curve, 1);
  std::reverse(curve.begin() + size, curve.end());
}

/// Leaves `front` and `back` points of each curve unmarked.
Rule<Input> unmarking(int front, int back) {
  return with({.squares = [=](Curves curves) {
    Points points;
    for (const Points& curve : curves) {
      points.insert(points.end(), curve.begin() + front, curve.end() - back);
    }
    return squares_among(points);
  }});
}

/// Scans only the squares whose top-left corner is within `last`.
Rule<Input> scanning_to(Position last) {
  return with({.squares = [last](Curves curves) {
    Points squares = squares_among(all_points(curves));
    std::erase_if(squares, [&](Position at) { return at.row > last.row || at.col > last.col; });
    return squares;
  }});
}

/// An array whose last indexes are `last`.
Rule<Input> marking_to(Position last) {
  return [last](const Input& input, Run& run) {
    play(input, run, {.inspect = [&](const Points& curve) {
           for (const Position at : curve) {
             if (at.row > last.row || at.col > last.col) run.out_of_range(kLastCoordinate);
           }
         }});
  };
}

/// In C, index 101 of one row of the array is index 0 of the next. `inner` is the second index.
Rule<Input> wrapping(Position outer, Position inner) {
  return with({.squares = [=](Curves curves) {
    Points points = all_points(curves);
    constexpr int kSize = kLastCoordinate + 1;
    for (const Position at : all_points(curves)) {
      if (at.row * inner.row + at.col * inner.col != 0) continue;
      points.push_back(at - outer + Position{inner.row * kSize, inner.col * kSize});
    }
    return squares_among(points);
  }});
}

/// Where bounds are checked, a scan up to an array's `last` index crashes once && lets it look one
/// further. It looks at the corner in direction `first` before the others.
Rule<Input> scanning_past(int last, Position first) {
  return [=](const Input& input, Run& run) {
    play(input, run, {.squares = [&](Curves curves) {
           const Points points = all_points(curves);
           std::set<Position> rim;
           for (const Position at : points) {
             if (std::max(at.row, at.col) >= last) rim.insert(at);
           }
           for (const Position at : rim) {
             const Position next = at + first;
             if (std::max(next.row, next.col) > last || rim.contains(next))
               run.out_of_range(last + 1);
           }
           return squares_among(points);
         }});
  };
}

void never_wrap_direction(const Input& input, Run& run) {
  // Each generation raises the largest direction in the list by one.
  auto curve = input.curves.begin();
  play(input, run, {.inspect = [&](const Points&) {
         if (curve->direction + curve->generation > 3) run.out_of_range(4);
         ++curve;
       }});
}

Points squares_with_four_sides(Curves curves) {
  std::set<Position> midpoints;  // Doubled, to keep them whole.
  for (const Points& curve : curves) {
    for (std::size_t i = 1; i < curve.size(); ++i) midpoints.insert(curve[i - 1] + curve[i]);
  }
  Points squares = squares_among(all_points(curves));
  std::erase_if(squares, [&](Position at) {
    return !std::all_of(kDirections.begin(), kDirections.end(), [&](Direction direction) {
      return midpoints.contains(step(at + at + kRight + kDown, direction));
    });
  });
  return squares;
}

Points squares_curve_by_curve(Curves curves) {
  std::vector<Points> squares;
  for (const Points& curve : curves) squares.push_back(squares_among(curve));
  return all_points(squares);
}

Points squares_of_single_visits(Curves curves) {
  Points points = all_points(curves);
  std::map<Position, int> visits;
  for (const Position at : points) ++visits[at];
  std::erase_if(points, [&](Position at) { return visits[at] != 1; });
  return squares_among(points);
}

std::vector<OldMistake<Input>> direction_mistakes() {
  using enum Direction;
  const Text directions{"d = 0 is x+1, 1 is y-1 (up), 2 is x-1 and 3 is y+1 (down).",
                        "d = 0은 x+1, 1은 y-1(위), 2는 x-1, 3은 y+1(아래)입니다."};
  const Text tables{"The dx and dy tables.", "dx, dy 배열."};
  return {
      {"table-urdl",
       Seen::in_code,
       {"It takes d = 0, 1, 2, 3 as up, right, down, left.",
        "d = 0, 1, 2, 3을 상, 우, 하, 좌로 처리합니다."},
       directions,
       tables,
       {with({.directions = {north, east, south, west}, .grow = grow_mirrored})}},
      {"y-up",
       Seen::in_report,
       {"Its y grows upwards: d = 1 is y+1 and d = 3 is y-1.",
        "y가 위로 증가한다고 보고 d = 1을 y+1, d = 3을 y-1로 처리합니다."},
       directions,
       tables,
       {with({.directions = {east, south, west, north}, .grow = grow_mirrored})}},
      {"xy-swapped",
       Seen::in_report,
       {"Each curve has the right shape but starts at (y, x).",
        "커브의 모양은 맞지만 (y, x)에서 시작합니다."},
       {"x is the column and y is the row.", "x가 열, y가 행입니다."},
       {"The order in which x and y are read, against the step tables.",
        "x, y를 읽는 순서가 dx, dy 배열과 맞는지."},
       {rewriting([](Curve& curve) { std::swap(curve.x, curve.y); })}},
  };
}

std::vector<OldMistake<Input>> growth_mistakes() {
  const Text doubling{
      "Each generation appends the directions so far in reverse order, each as (d + 1) % 4.",
      "다음 세대는 지금까지의 방향을 역순으로 보며 (d + 1) % 4를 이어 붙입니다."};
  const Text segments{"Generation g is doubled g times and has 2^g segments, for g up to 10.",
                      "g세대는 g번 늘려서 선분이 2^g개이고, g는 10까지입니다."};
  const Text next_generation{"The loop that builds the next generation.",
                             "다음 세대를 만드는 반복문."};
  const Text loop_bounds{"The bounds of the loop over generations.", "세대 반복문의 범위."};
  return {
      {"pivot-last",
       Seen::in_report,
       {"It appends the turned points in forward order, then takes the last of them as the next pivot.",
        "회전한 점을 앞에서부터 붙인 뒤 그 마지막 점을 다음 회전 중심으로 씁니다."},
       {"The new end point is where the curve's first point lands.",
        "새 끝점은 커브의 시작점을 회전한 점입니다."},
       next_generation,
       {with({.grow = grow_in_forward_order})}},
      {"no-reverse",
       Seen::in_report,
       {"It walks the earlier directions forwards when it adds 1.",
        "이전 방향을 역순이 아니라 앞에서부터 보며 1을 더합니다."},
       doubling,
       next_generation,
       {with({.grow = grow_without_reversing})}},
      {"no-mod",
       Seen::in_report,
       {"Direction 3 + 1 becomes 4, past the end of the step table.",
        "방향 3 + 1이 4가 되어 dx, dy 배열을 벗어납니다."},
       doubling,
       {"A missing % 4.", "빠진 % 4."},
       {never_wrap_direction},
       true},
      {"turn-back",
       Seen::plausible,
       {"It turns each direction the other way, as (d + 3) % 4.",
        "방향을 반대로, (d + 3) % 4로 돌립니다."},
       doubling,
       next_generation,
       {with({.grow = grow_mirrored})}},
      {"cap-3",
       Seen::in_report,
       {"It draws nothing beyond generation 3.", "3세대까지만 그립니다."},
       segments,
       {"A fixed table of curves, or a size that stops at 8 segments.",
        "미리 적어 둔 커브 표나 선분 8개에서 끝나는 크기."},
       {rewriting([](Curve& curve) { curve.generation = std::min(curve.generation, 3); })}},
      {"gen-plus",
       Seen::plausible,
       {"It doubles each curve once too often.", "커브를 한 세대 더 그립니다."},
       segments,
       loop_bounds,
       {rewriting([](Curve& curve) { ++curve.generation; })}},
      {"gen-minus",
       Seen::plausible,
       {"It doubles each curve once too seldom.", "커브를 한 세대 덜 그립니다."},
       segments,
       loop_bounds,
       {rewriting([](Curve& curve) { curve.generation = std::max(curve.generation - 1, 0); })}},
  };
}

std::vector<OldMistake<Input>> counting_mistakes() {
  const Text grid{
      "Points run from 0 to 100, so the array needs 101 x 101 and the squares start at 0 to 99.",
      "점의 좌표는 0부터 100이므로 배열은 101 x 101이고, 정사각형의 왼쪽 위는 0부터 99까지입니다."};
  const Text ends{"A curve of n segments has n + 1 points, both ends included.",
                  "선분이 n개인 커브의 점은 양 끝을 포함해 n + 1개입니다."};
  const Text corners{
      "A square counts once if each of its four corners is on some curve, any number of times; its sides do not matter.",
      "네 꼭짓점이 어느 커브에든 속하면 한 번 셉니다. 변이 그려졌는지, 몇 번 지났는지는 상관없습니다."};
  const Text scan{"The bounds of the loops that count squares.", "정사각형을 세는 반복문의 범위."};
  const Text marking{"Where points are marked, before and inside the walk.",
                     "이동 전과 이동 중에 점을 표시하는 곳."};
  const Text test{"The test for a square.", "정사각형 판정 조건."};
  constexpr int kEnd = kLastCoordinate;
  return {
      {"array-100",
       Seen::in_code,
       {"Its array ends at 99, so a point with x or y = 100 is out of range.",
        "배열이 99까지라서 x나 y가 100인 점이 범위를 벗어납니다."},
       grid,
       {"The size of the array.", "배열의 크기."},
       {marking_to({kEnd - 1, kEnd - 1}), marking_to({kEnd, kEnd - 1}),
        marking_to({kEnd - 1, kEnd}), scanning_past(kEnd - 1, kDown),
        scanning_past(kEnd - 1, kRight)},
       true},
      {"scan-101",
       Seen::in_code,
       {"It also tests squares that start at 100, and so reads index 101; in C that is the start of the next row.",
        "100에서 시작하는 정사각형까지 검사해서 인덱스 101을 읽습니다. C에서는 다음 행의 첫 칸입니다."},
       grid,
       scan,
       {wrapping(kDown, kRight), wrapping(kRight, kDown), scanning_past(kEnd, kDown),
        scanning_past(kEnd, kRight)},
       true},
      {"scan-99",
       Seen::plausible,
       {"It misses the squares that touch x or y = 100.",
        "x나 y가 100인 변에 닿는 정사각형을 세지 않습니다."},
       grid,
       scan,
       {scanning_to({kEnd - 2, kEnd - 2}), scanning_to({kEnd, kEnd - 2}),
        scanning_to({kEnd - 2, kEnd})}},
      {"no-start",
       Seen::plausible,
       {"It does not mark a curve's first point.", "커브의 시작점을 표시하지 않습니다."},
       ends,
       marking,
       {unmarking(1, 0)}},
      {"no-end",
       Seen::plausible,
       {"It does not mark a curve's last point.", "커브의 끝점을 표시하지 않습니다."},
       ends,
       marking,
       {unmarking(0, 1)}},
      {"four-edges",
       Seen::plausible,
       {"It counts a square only if all four sides are drawn.",
        "네 변이 모두 그려진 정사각형만 셉니다."},
       corners,
       test,
       {with({.squares = squares_with_four_sides})}},
      {"per-curve",
       Seen::plausible,
       {"It counts each curve's squares separately and adds them up.",
        "커브마다 정사각형을 따로 세어 더합니다."},
       corners,
       {"Whether the count runs once, after all curves are on one array.",
        "모든 커브를 한 배열에 그린 뒤 한 번만 세는지."},
       {with({.squares = squares_curve_by_curve})}},
      {"visit-count",
       Seen::plausible,
       {"It ignores points that were visited more than once.",
        "두 번 이상 지난 점을 커브의 점으로 치지 않습니다."},
       corners,
       {"A += 1 when marking, with == 1 when counting.", "표시할 때의 += 1과 셀 때의 == 1."},
       {with({.squares = squares_of_single_visits})}},
  };
}

}  // namespace

std::vector<OldMistake<Input>> mistakes() {
  return concatenate({direction_mistakes(), growth_mistakes(), counting_mistakes()});
}

}  // namespace gridwalk::dragon
