// BOJ 15685: count the unit squares whose four corners lie on dragon curves.
#pragma once

#include "dragon/curve.hpp"
#include "problem/contract.hpp"

namespace gridwalk::dragon {

inline constexpr int kLastCoordinate = 100;
inline constexpr int kMostCurves = 20;
inline constexpr int kLastGeneration = 10;

inline constexpr Field kCurveCount{"N (curves|커브 수)", {1, kMostCurves}, {0, 1'000'000}};
inline constexpr Field kX{"x", {0, kLastCoordinate}, {-kBillion, kBillion}};
inline constexpr Field kY{"y", {0, kLastCoordinate}, {-kBillion, kBillion}};
inline constexpr Field kDirection{"d (direction|방향)", {0, 3}};
inline constexpr Field kGeneration{
    "g (generation|세대)", {0, kLastGeneration}, {0, kLastSolvedGeneration}};
inline constexpr std::int64_t kMostSegments = std::int64_t{1} << 33;

struct Input {
  std::vector<Curve> curves;
};

inline Input read(Reader& in) {
  constexpr Field kSpan =
      Field("squares that the curves span|커브가 걸친 칸 수", {0, INT32_MAX}).drawn_up_to(400);
  in.line("N");
  const int count = in.number(kCurveCount.drawn_up_to(100));
  Input input;
  std::int64_t segments = 0;
  Box all;
  for (int number = 1; number <= count; ++number) {
    in.line("x y d g", "curve|커브", number);
    const Curve curve{in.number(kX), in.number(kY), in.number(kDirection),
                      in.number(kGeneration.drawn_up_to(14))};
    input.curves.push_back(curve);

    segments += std::int64_t{1} << curve.generation;
    if (segments > kMostSegments) {
      in.refuse(
          in.place(),
          Text{"curve {}, g (generation): found {} segments so far, expected at most 2^33 in all",
               "{}번째 커브, g (세대): 선분이 벌써 {}개입니다. 모두 합해 2^33개 이하여야 합니다"}
              .with(number, segments));
    }
    const Box box = box_of(curve);
    if (std::min(box.left, box.top) < 0 || std::max(box.right, box.bottom) > kLastCoordinate) {
      in.broken_promise(
          in.place(),
          Text{
              "curve {}: leaves the grid (x {} to {}, y {} to {}), the judge keeps every point within 0 to 100",
              "{}번째 커브: 격자를 벗어납니다(x {}~{}, y {}~{}). 문제에서는 모든 점이 0~100 안에 있습니다"}
              .with(number, box.left, box.right, box.top, box.bottom));
    }
    all = number == 1 ? box : all.joined(box);
    in.limit(kSpan, std::max(all.right - all.left, all.bottom - all.top));
  }
  return input;
}

inline void write(const Input& input, Output& out) {
  out.line(std::ssize(input.curves));
  for (const Curve& curve : input.curves) {
    out.line(curve.x, curve.y, curve.direction, curve.generation);
  }
}

std::int64_t count_squares(const Input& input);
inline void write_for_codetree(Input input, Output& out) {
  for (Curve& curve : input.curves) std::swap(curve.x, curve.y);
  write(input, out);
}

inline void solve(const Input& input, Output& out) { out.line(count_squares(input)); }

/// Points of the plane: y is the row and x the column.
using Points = std::vector<Position>;

inline constexpr Position kRight{0, 1};
inline constexpr Position kDown{1, 0};

/// Doubles a curve by adding a copy, turned clockwise about its last point.
inline void add_turned_copy(Points& curve) {
  const Position pivot = curve.back();
  // Backwards, so that the copy continues the path from the pivot.
  for (auto i = std::ssize(curve) - 2; i >= 0; --i) {
    const Position arm = curve[i] - pivot;
    curve.push_back(pivot + Position{arm.col, -arm.row});
  }
}

/// The top-left corners of the squares whose four corners are among `points`.
inline Points squares_among(Points points) {
  std::sort(points.begin(), points.end());
  points.erase(std::unique(points.begin(), points.end()), points.end());
  const auto has = [&](Position at) {
    return std::binary_search(points.begin(), points.end(), at);
  };
  Points squares;
  for (const Position at : points) {
    if (has(at + kRight) && has(at + kDown) && has(at + kRight + kDown)) squares.push_back(at);
  }
  return squares;
}

struct Rules : RulesFor<Input> {
  std::array<Direction, 4> directions = in_order("RULD");
  std::vector<Points> curves;
  Points marked;  ///< A point is here as often as curves pass through it.

  Clause at_edge{run, "a square touches the last row or column"};

  Step<void(Points&)> grow = add_turned_copy;
  Step<void(const Points&)> mark = [this](const Points& curve) {
    marked.insert(marked.end(), curve.begin(), curve.end());
  };
  Step<Points()> find_squares = [this] { return squares_among(marked); };

  Points points_of(const Curve& curve) const {
    const Position start{curve.y, curve.x};
    Points points{start, step(start, directions[curve.direction])};
    for (int generation = 1; generation <= curve.generation; ++generation) grow(points);
    return points;
  }

  void play() {
    // All curves are grown first, so that every picture can be cropped alike.
    for (const Curve& curve : input.curves) curves.push_back(points_of(curve));

    for (int index = 0; index < std::ssize(curves); ++index) {
      for (int generation = 0; generation <= input.curves[index].generation; ++generation) {
        run.board([&] { return board(index, generation); });
        run.step([&] { return draw_growth(index, generation); });
      }
      mark(curves[index]);
    }

    const Points squares = find_squares();
    for (const Position at : squares)
      at_edge.decides(std::max(at.row, at.col) + 1 == kLastCoordinate);
    run.print(std::ssize(squares));
    run.step([&] { return draw_squares(squares); });
  }

  /// Stops at that generation of the curve at `index`.
  Frame draw_growth(int index, int generation) const;
  Frame draw_squares(const Points& squares) const;
  Board board(int index, int generation) const;
};

}  // namespace gridwalk::dragon
