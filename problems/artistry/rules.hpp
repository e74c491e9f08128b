// Codetree, artistry: a picture is scored by its groups of one colour, as five parts of it turn.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::artistry {

inline constexpr int kShortestSide = 3;
inline constexpr int kLongestSide = 29;
inline constexpr int kColours = 10;
inline constexpr int kRotations = 3;
inline constexpr int kClockwise = 1;  ///< In quarter turns.
inline constexpr int kCounterclockwise = 3;

struct Input {
  Grid<int> picture;
};

inline Input read(Reader& in) {
  in.line("n");
  const int side =
      in.number(side_field("n (side|한 변)", {kShortestSide, kLongestSide}, {kShortestSide, 999}));
  if (side % 2 == 0) {
    in.refuse(in.place(), Text{"n (side): found {}, expected an odd number",
                               "n (한 변): 값이 {}인데, 홀수여야 합니다"}
                              .with(side));
  }
  return {in.grid<int>(side, side, {"colour|색", {1, kColours}, {0, 100}})};
}

inline void write(const Input& input, Output& out) {
  out.line(input.picture.rows());
  out.grid(input.picture);
}

/// Two neighbouring cells of different groups.
struct SharedSide {
  Position one;
  Position other;
};

struct Rules : RulesFor<Input> {
  Grid<int> picture = input.picture;
  const Rectangle whole{{}, picture.rows(), picture.cols()};
  const int half = picture.rows() / 2;
  int rotations = 0;
  std::int64_t total = 0;

  // Of the picture that was scored last.
  Regions groups;
  std::vector<int> sizes;  ///< By group.
  std::int64_t score = 0;

  Clause one_group{run, "a picture of one colour scores 0"};
  Clause colour_split{run, "there are so many groups that some share a colour"};
  Clause large_corners{run, "the corner squares are larger than 2 x 2"};

  Step<int(int)> size_of = [this](int group) {
    return static_cast<int>(groups.cells[group].size());
  };
  Step<std::int64_t()> points = [this] { return score; };
  Step<void()> turn_cross = [this] { move_cross(kCounterclockwise); };
  Step<void(const Rectangle&)> turn_corner = [this](const Rectangle& square) {
    picture = with_turned(picture, square, kClockwise);
  };

  std::vector<Position> cross() const {
    return picture.where([this](Position at) { return at.row == half || at.col == half; });
  }

  std::array<Rectangle, 4> corners() const {
    const int past = half + 1;
    return {{{{0, 0}, half, half},
             {{0, past}, half, half},
             {{past, 0}, half, half},
             {{past, past}, half, half}}};
  }

  /// Each side once, from its upper or left cell.
  std::vector<SharedSide> shared_sides() const {
    std::vector<SharedSide> sides;
    for (const Position at : picture.positions()) {
      for (const Direction way : {Direction::east, Direction::south}) {
        const Position next = step(at, way);
        if (picture.contains(next) && picture[next] != picture[at]) sides.push_back({at, next});
      }
    }
    return sides;
  }

  /// The harmony of two groups is this much for each side that they share.
  std::int64_t worth(const SharedSide& shared) const {
    const std::int64_t cells = sizes[groups.index[shared.one]] + sizes[groups.index[shared.other]];
    return cells * picture[shared.one] * picture[shared.other];
  }

  void score_picture() {
    groups = regions_of(picture);
    const int count = static_cast<int>(groups.cells.size());
    one_group.decides(count == 1);
    colour_split.decides(count > kColours);
    sizes.resize(count);
    for (int group = 0; group < count; ++group) sizes[group] = size_of(group);
    score = 0;
    for (const SharedSide& shared : shared_sides()) score += worth(shared);
  }

  void move_cross(int quarters) {
    const Grid<int> before = picture;
    for (const Position at : cross()) picture[whole.turned(at, quarters)] = before[at];
  }

  /// The five parts do not overlap, so turning one after another is turning them at once.
  void rotate() {
    ++rotations;
    large_corners.decides(half > 2);
    turn_cross();
    for (const Rectangle& square : corners()) turn_corner(square);
  }

  void play() {
    run.board([&] { return board(); });
    run.step([&] { return draw_start(); });
    while (true) {
      score_picture();
      const std::int64_t added = points();
      total += added;
      if (rotations == kRotations) run.print(total);
      run.step([&] { return draw_score(added); });
      if (rotations == kRotations) break;

      const Grid<int> before = picture;
      rotate();
      run.board([&] { return board(); });
      run.step([&] { return draw_rotation(before); });
    }
  }

  Frame draw_start() const;
  Frame draw_score(std::int64_t added) const;
  Frame draw_rotation(const Grid<int>& before) const;
  Board board() const;
};

}  // namespace gridwalk::artistry
