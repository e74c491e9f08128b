#include <bit>

#include "dragon/rules.hpp"

namespace gridwalk::dragon {
namespace {

int generation_of(const Points& curve) {
  return static_cast<int>(std::bit_width(curve.size() - 1)) - 1;
}

/// An empty grid, cropped to the curves with a square to spare on each side.
Panel plane(const std::vector<Points>& curves) {
  Position low = curves.empty() ? Position{} : curves.front().front();
  Position high = low;
  for (const Points& curve : curves) {
    for (const Position at : curve) {
      low = {std::min(low.row, at.row), std::min(low.col, at.col)};
      high = {std::max(high.row, at.row), std::max(high.col, at.col)};
    }
  }
  const Position size = high - low + Position{2, 2};
  return {.title = {"Grid (y grows downwards)", "격자 (y는 아래로 증가)"},
          .cells = Grid<Cell>(size.row, size.col),
          .on_vertices = true,
          .origin = low - Position{1, 1},
          .row_axis = "y",
          .col_axis = "x"};
}

/// Generation g adds the points from index 2^(g-1) to 2^g.
void add_generation(Panel& panel, const Points& curve, int generation, Stroke stroke) {
  Path path{stroke};
  for (int i = (1 << generation) / 2; i <= 1 << generation; ++i) {
    path.points.push_back(curve[i] - panel.origin);
  }
  panel.paths.push_back(std::move(path));
}

void add_generation_keys(std::vector<Key>& legend, int last) {
  legend.push_back({Stroke{Role::visited, 0}, {"generation 0", "0세대"}});
  for (int generation = 1; generation <= last; ++generation) {
    legend.push_back({Stroke{Role::visited, generation}, Text{"{}", "{}세대"}.with(generation)});
  }
}

/// Told from the points that this generation added.
Text describe_doubling(std::span<const Position> grown) {
  const std::size_t pivot = grown.size() / 2;
  Points right(grown.begin(), grown.begin() + static_cast<std::ptrdiff_t>(pivot) + 1);
  add_turned_copy(right);
  Points mirrored = right;
  for (Position& at : std::span(mirrored).subspan(pivot)) at = grown[pivot] - (at - grown[pivot]);
  const auto is = [&](const Points& points) {
    return std::equal(points.begin(), points.end(), grown.begin());
  };
  if (is(right))
    return {"a copy, turned 90° clockwise about ({}, {}), doubles it to {} segments.",
            "({}, {})을 중심으로 시계 방향으로 90° 돌린 복사본을 이어 선분이 {}개가 됩니다."};
  if (is(mirrored))
    return {"a copy, turned 90° counter-clockwise about ({}, {}), doubles it to {} segments.",
            "({}, {})을 중심으로 반시계 방향으로 90° 돌린 복사본을 이어 선분이 {}개가 됩니다."};
  std::reverse(right.begin() + static_cast<std::ptrdiff_t>(pivot) + 1, right.end());
  if (is(right))
    return {
        "the points of a copy turned about ({}, {}) are added far end first, so the line jumps.",
        "({}, {})을 중심으로 돌린 복사본의 점을 먼 쪽부터 이어서 선이 건너뜁니다."};
  return {
      "it grows to {2} segments, but what is added at ({0}, {1}) is not the curve turned about it.",
      "선분이 {2}개가 되지만, ({0}, {1})에 이은 부분은 그 점을 중심으로 돌린 모양이 아닙니다."};
}

Text describe_count(const std::vector<Points>& curves, Points squares) {
  Points drawn;
  for (const Points& curve : curves) drawn.insert(drawn.end(), curve.begin(), curve.end());
  const Points whole = squares_among(std::move(drawn));
  std::sort(squares.begin(), squares.end());
  if (squares == whole) {
    return Text{"Count the squares with all four corners on these curves: {}.",
                "네 꼭짓점이 모두 이 커브들 위에 있는 정사각형을 셉니다: {}개."}
        .with(squares.size());
  }
  return Text{"It counts {}, not the {} with all four corners on these curves.",
              "네 꼭짓점이 모두 이 커브들 위에 있는 정사각형 {1}개와 다르게 {0}개를 셉니다."}
      .with(squares.size(), whole.size());
}

Text describe_growth(const Points& curve, int generation, Position pivot) {
  if (generation > 0) {
    return describe_doubling(std::span(curve).first((1 << generation) + 1))
        .with(pivot.col, pivot.row, 1 << generation);
  }
  const auto* direction = std::find_if(kDirections.begin(), kDirections.end(), [&](Direction to) {
    return step(curve[0], to) == curve[1];
  });
  return Text{"one segment from ({}, {}), going {}.", "({}, {})에서 {}으로 선분 하나를 긋습니다."}
      .with(curve[0].col, curve[0].row, screen_name(*direction));
}

}  // namespace

Frame Rules::draw_growth(int index, int generation) const {
  Panel panel = plane(curves);
  for (const Points& earlier : std::span(curves).first(index)) {
    for (int part = 0; part <= generation_of(earlier); ++part) {
      add_generation(panel, earlier, part, {Role::plain});
    }
  }
  const Points& curve = curves[index];
  for (int part = 0; part <= generation; ++part) {
    add_generation(panel, curve, part, {part == generation ? Role::frontier : Role::visited, part});
  }
  const Position pivot = curve[(1 << generation) / 2];
  panel.focus = pivot - panel.origin;
  panel.markers.push_back({Role::actor, curve.front() - panel.origin});
  if (generation > 0) panel.markers.push_back({Role::changed, pivot - panel.origin});

  std::vector<Key> legend{
      {Marker{Role::actor}, {"start", "시작점"}},
      {Marker{Role::changed}, {"pivot", "회전 중심"}},
      {Stroke{Role::frontier, generation}, {"thick: just added", "굵은 선: 방금 그린 부분"}},
      {Stroke{Role::plain}, {"earlier curves", "앞의 커브"}}};
  add_generation_keys(legend, generation);
  return {.caption =
              Text{"Curve {}, generation {}: ", "{}번 커브 {}세대: "}.with(index + 1, generation) +
              describe_growth(curve, generation, pivot),
          .panels = {std::move(panel)},
          .legend = std::move(legend)};
}

Frame Rules::draw_squares(const Points& squares) const {
  Panel panel = plane(curves);
  int last = 0;
  for (const Points& curve : curves) {
    last = std::max(last, generation_of(curve));
    for (int part = 0; part <= generation_of(curve); ++part) {
      add_generation(panel, curve, part, {Role::visited, part});
    }
    panel.markers.push_back({Role::actor, curve.front() - panel.origin});
  }
  for (const Position square : squares) {
    panel.focus = square - panel.origin;
    panel.cells[square - panel.origin].role = Role::counted;
  }

  std::vector<Key> legend{{Marker{Role::actor}, {"start", "시작점"}},
                          {Cell{Role::counted}, {"counted square", "센 정사각형"}}};
  add_generation_keys(legend, last);
  return {.caption = describe_count(curves, squares),
          .panels = {std::move(panel)},
          .legend = std::move(legend)};
}

Board Rules::board(int index, int generation) const {
  Board kept{.kind = Board::Kind::growing_marks,
             .cells = {kLastCoordinate + 1, kLastCoordinate + 1},
             .step_name = Text{"generation {1} of curve {0}", "{}번 커브의 {}세대"}.with(
                 index + 1, generation)};
  Points points = marked;
  points.insert(points.end(), curves[index].begin(), curves[index].begin() + (1 << generation) + 1);
  for (const Position at : points) {
    if (kept.cells.contains(at)) kept.cells[at] = 1;
  }
  return kept;
}

}  // namespace gridwalk::dragon
