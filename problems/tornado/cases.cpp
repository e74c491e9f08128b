// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "tornado/tornado.hpp"

namespace gridwalk::tornado {
namespace {

Input with_bare_centre(Desert sand) {
  Input input{std::move(sand)};
  input.sand[input.centre()] = 0;
  return input;
}

/// `cover` percent of the cells hold sand, up to `most` each.
Input dunes(Random& random, int side, int cover, int most) {
  return with_bare_centre(Desert::from(
      side, side, [&](Position) { return random.chance(cover) ? random.between(0, most) : 0; }));
}

Input sized(Random& random, int longest_side) {
  const int side = 2 * random.between(1, longest_side / 2) + 1;
  const int cover = random.pick({20, 60, 100});
  return dunes(random, side, cover, random.pick({30, 200, kMostSand, kMostSand}));
}

/// The outer rings decide the answer, since about half of what moves stays behind in each ring. So
/// it takes boards of every small size to test the turns near the centre.
OldFamily<Input> covered(Purpose purpose, std::string name, int side, int repeats) {
  return {purpose, std::move(name),
          [side](Random& random) { return dunes(random, side, 100, kMostSand); }, repeats};
}

OldFamily<Input> full(Purpose purpose, std::string name, int side) {
  return {purpose, std::move(name),
          [side](Random&) { return with_bare_centre(Desert(side, side, kMostSand)); }};
}

/// Removes outer rings, which leaves the start of the spiral as it was.
void peel(Edits<Input>& edits) {
  const int side = edits.input().sand.rows();
  for (int rings = side / 2 - 1; rings > 0; rings /= 2) {
    edits.add([rings, kept = side - 2 * rings](Input& input) {
      input.sand = Desert::from(kept, kept, [&](Position at) {
        return input.sand[at + Position{rings, rings}];
      });
    });
  }
}

/// Cuts out rows and columns, and clears the cell that becomes the centre.
void crop(Edits<Input>& edits) {
  edits.crop_square(&Input::sand, /*keep_parity=*/true,
                    [](Input& input) { input.sand[input.centre()] = 0; });
}

}  // namespace

std::vector<OldFamily<Input>> families() {
  return {
      edge_case("no-sand", read, "3  0 0 0  0 0 0  0 0 0"),
      edge_case("first-cell", read, "3  0 0 0  1000 0 0  0 0 0"),
      edge_case("last-cell", read, "3  1000 0 0  0 0 0  0 0 0"),
      edge_case("every-share-rounds-to-0", read, "3  0 0 0  0 0 0  0 9 0"),
      edge_case("every-share-just-short", read, "3  0 0 0  0 0 99  0 0 0"),
      edge_case("bottom-left-corner", read, "3  0 0 0  0 0 0  999 0 0"),
      edge_case("bottom-right-corner", read, "3  0 0 0  0 0 0  0 0 999"),
      edge_case("top-right-corner", read, "3  0 0 999  0 0 0  0 0 0"),
      full(Purpose::edge, "smallest-full", 3),
      covered(Purpose::edge, "one-ring", 3, 2),
      covered(Purpose::edge, "two-rings", 5, 3),
      covered(Purpose::edge, "three-rings", 7, 3),
      covered(Purpose::edge, "four-rings", 9, 2),
      covered(Purpose::edge, "fifty-rings", 101, 1),
      covered(Purpose::load, "largest", kLongestSide, 1),
      full(Purpose::load, "largest-full", kLongestSide),
      {Purpose::random, "tiny", [](Random& random) { return sized(random, 5); }},
      {Purpose::random, "small", [](Random& random) { return sized(random, 11); }},
      {Purpose::random, "medium", [](Random& random) { return sized(random, 41); }},
  };
}

void smaller(Edits<Input>& edits) {
  peel(edits);
  crop(edits);
  edits.flatten(&Input::sand, 0);

  constexpr int kLongestSideLowered = 9;
  if (edits.input().sand.rows() > kLongestSideLowered) return;
  for (const Position at : edits.input().sand.positions())
    edits.lower(
        [at](Input & input) -> auto& { return input.sand[at]; }, 0);
}

}  // namespace gridwalk::tornado
