// BOJ 15685: count the unit squares whose four corners lie on dragon curves.
#pragma once

#include <cstdint>
#include <vector>

#include "problem/legacy.hpp"

namespace gridwalk::dragon {

inline constexpr int kLastCoordinate = 100;
inline constexpr int kMostCurves = 20;
inline constexpr int kLastGeneration = 10;

inline constexpr Field kCurveCount{"N (curves)", {1, kMostCurves}, {0, 1'000'000}};
inline constexpr Field kX{"x", {0, kLastCoordinate}, {-kBillion, kBillion}};
inline constexpr Field kY{"y", {0, kLastCoordinate}, {-kBillion, kBillion}};
inline constexpr Field kDirection{"d (direction)", {0, 3}};
inline constexpr Field kGeneration{"g (generation)", {0, kLastGeneration}, {0, 32}};
inline constexpr std::int64_t kMostSegments = std::int64_t{1} << 33;

struct Curve {
  int x = 0;
  int y = 0;
  int direction = 0;
  int generation = 0;

  friend auto operator<=>(const Curve&, const Curve&) = default;
};

struct Input {
  std::vector<Curve> curves;
};

Input read(Reader& in);
void write(const Input& input, Output& out);
std::int64_t count_squares(const Input& input);
std::vector<OldFamily<Input>> families();
void smaller(Edits<Input>& edits);
std::vector<OldMistake<Input>> mistakes();

}  // namespace gridwalk::dragon
