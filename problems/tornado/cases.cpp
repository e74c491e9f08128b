// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "tornado/rules.hpp"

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

auto sized(int longest_side) {
  return [=](Random& random) {
    const int side = 2 * random.between(1, longest_side / 2) + 1;
    const int cover = random.pick({20, 60, 100});
    return dunes(random, side, cover, random.pick({30, 200, kMostSand, kMostSand}));
  };
}

/// The outer rings decide the answer, since about half of what moves stays behind in each ring. So
/// it takes boards of every small size to test the turns near the centre.
auto covered(int side) {
  return [=](Random& random) { return dunes(random, side, 100, kMostSand); };
}

auto full(int side) {
  return [=](Random&) { return with_bare_centre(Desert(side, side, kMostSand)); };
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

}  // namespace

void families(Families<Input>& suite) {
  suite.edge("no-sand", "3  0 0 0  0 0 0  0 0 0");
  suite.edge("first-cell", "3  0 0 0  1000 0 0  0 0 0");
  suite.edge("last-cell", "3  1000 0 0  0 0 0  0 0 0");
  suite.edge("every-share-rounds-to-0", "3  0 0 0  0 0 0  0 9 0");
  suite.edge("every-share-just-short", "3  0 0 0  0 0 99  0 0 0");
  suite.edge("bottom-left-corner", "3  0 0 0  0 0 0  999 0 0");
  suite.edge("bottom-right-corner", "3  0 0 0  0 0 0  0 0 999");
  suite.edge("top-right-corner", "3  0 0 999  0 0 0  0 0 0");
  suite.edge("smallest-full", full(3));
  suite.edge("one-ring", covered(3), 2);
  suite.edge("two-rings", covered(5), 3);
  suite.edge("three-rings", covered(7), 3);
  suite.edge("four-rings", covered(9), 2);
  suite.edge("fifty-rings", covered(101));
  suite.load("largest", covered(kLongestSide));
  suite.load("largest-full", full(kLongestSide));
  suite.random("tiny", sized(5));
  suite.random("small", sized(11));
  suite.random("medium", sized(41));
}

void smaller(Edits<Input>& edits) {
  peel(edits);
  edits.crop_square(&Input::sand, /*keep_parity=*/true,
                    [](Input& input) { input.sand[input.centre()] = 0; });
  edits.flatten(&Input::sand, 0);
  edits.lower_cells(&Input::sand, 0, 9 * 9);
}

}  // namespace gridwalk::tornado
