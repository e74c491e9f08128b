// Divide and conquer over the plane, which is never stored. A region is quartered, and the curves
// that reach into it are halved, until both fit a 64 x 64 bitmap. The curves are self-similar, so
// the same few arrangements keep coming up, and their counts are remembered.
#include <bit>

#include "dragon/rules.hpp"

namespace gridwalk::dragon {
namespace {

constexpr int kTile = 64;
constexpr int kTileLevel = 6;
constexpr int kStampGeneration = 10;  // The last whose points fit in a tile.

/// The points of a curve, from the top-left corner of its box: a word to a row, a bit to a column.
using Stamp = std::array<std::uint64_t, kTile>;

const Stamp& stamp_of(const Curve& curve) {
  static const auto kStamps = [] {
    std::array<std::array<Stamp, 4>, kStampGeneration + 1> stamps{};
    stamps[0] = {{{0b11}, {1, 1}, {0b11}, {1, 1}}};
    for (int generation = 1; generation <= kStampGeneration; ++generation) {
      for (int direction = 0; direction < 4; ++direction) {
        const Curve whole{0, 0, direction, generation};
        for (const Curve& half : halves_of(whole)) {
          const Box box = box_of(half).moved(-box_of(whole).left, -box_of(whole).top);
          for (int y = box.top; y <= box.bottom; ++y) {
            stamps[generation][direction][y] |= stamps[half.generation][half.direction][y - box.top]
                                                << box.left;
          }
        }
      }
    }
    return stamps;
  }();
  return kStamps[curve.generation][curve.direction];
}

/// Counts the squares of one tile, whose top-left corner is (0, 0).
std::int64_t count_in_tile(std::span<const Curve> curves) {
  // 64 squares have 65 corners to a row, so their left and right corners get a word each.
  std::array<std::uint64_t, kTile + 1> lefts{};
  std::array<std::uint64_t, kTile + 1> rights{};
  for (const Curve& curve : curves) {
    const Box box = box_of(curve);
    const Stamp& stamp = stamp_of(curve);
    const auto press = [&](auto& rows, int shift) {
      if (std::abs(shift) >= kTile) return;
      const int up = std::max(shift, 0);
      const int down = std::max(-shift, 0);
      for (int y = std::max(box.top, 0); y <= std::min(box.bottom, kTile); ++y) {
        rows[y] |= stamp[y - box.top] << up >> down;
      }
    };
    press(lefts, box.left);
    press(rights, box.left - 1);
  }
  std::int64_t count = 0;
  for (int y = 0; y < kTile; ++y) {
    count += std::popcount(lefts[y] & rights[y] & lefts[y + 1] & rights[y + 1]);
  }
  return count;
}

class RegionCounter {
 public:
  /// Counts the squares in the region of side 2^level whose top-left corner is (x, y).
  std::int64_t count(std::span<const Curve> curves, std::int64_t x, std::int64_t y, int level) {
    std::vector<Curve>& inside = inside_[level];
    inside.clear();
    for (const Curve& curve : curves) gather(curve, x, y, level);
    if (inside.empty()) return 0;

    // Only whole coverings by a few large curves repeat; looking up others would be wasted.
    constexpr std::size_t kMostCurvesInKey = 64;
    constexpr std::size_t kMostRemembered = 20'000;
    if (inside.size() > kMostCurvesInKey || inside.front().generation < piece_generation(level)) {
      return count_gathered(level);
    }
    std::sort(inside.begin(), inside.end());
    auto& known = known_[level];
    if (const auto found = known.find(inside); found != known.end()) return found->second;
    const std::int64_t total = count_gathered(level);
    if (remembered_++ < kMostRemembered) known.emplace(inside, total);
    return total;
  }

 private:
  static constexpr int kLevels = 32;

  /// Two generations double a curve's size, so this keeps the pieces in step with the regions.
  static constexpr int piece_generation(int level) {
    return kStampGeneration + 2 * (level - kTileLevel);
  }

  /// Adds the pieces of `curve` that touch the region, as seen from its corner.
  void gather(const Curve& curve, std::int64_t x, std::int64_t y, int level) {
    const std::int64_t side = std::int64_t{1} << level;
    const Box box = box_of(curve);
    if (box.right < x || box.bottom < y || box.left > x + side || box.top > y + side) return;
    if (curve.generation > piece_generation(level)) {
      for (const Curve& half : halves_of(curve)) gather(half, x, y, level);
    } else {
      inside_[level].push_back({static_cast<int>(curve.x - x), static_cast<int>(curve.y - y),
                                curve.direction, curve.generation});
    }
  }

  std::int64_t count_gathered(int level) {
    const std::vector<Curve>& curves = inside_[level];
    if (level == kTileLevel) return count_in_tile(curves);
    const std::int64_t half = std::int64_t{1} << (level - 1);
    return count(curves, 0, 0, level - 1) + count(curves, half, 0, level - 1) +
           count(curves, 0, half, level - 1) + count(curves, half, half, level - 1);
  }

  std::array<std::vector<Curve>, kLevels> inside_;
  std::array<std::map<std::vector<Curve>, std::int64_t>, kLevels> known_;
  std::size_t remembered_ = 0;
};

}  // namespace

std::int64_t count_squares(const Input& input) {
  if (input.curves.empty()) return 0;
  // Copies of one curve add nothing, and would keep regions from being remembered.
  std::vector<Curve> curves = input.curves;
  std::sort(curves.begin(), curves.end());
  curves.erase(std::unique(curves.begin(), curves.end()), curves.end());

  Box all = box_of(curves.front());
  for (const Curve& curve : curves) all = all.joined(box_of(curve));
  const auto side = static_cast<unsigned>(std::max(all.right - all.left, all.bottom - all.top));
  const int level = std::max(kTileLevel, static_cast<int>(std::bit_width(side)));
  return RegionCounter().count(curves, all.left, all.top, level);
}

}  // namespace gridwalk::dragon
