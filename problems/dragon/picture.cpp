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

Text describe_growth(const Points& curve, int generation, Position pivot) {
  if (generation > 0) {
    return Text{"a copy, turned 90° about the end point ({}, {}), doubles it to {} segments.",
                "끝점 ({}, {})을 중심으로 90° 돌린 복사본을 이어 선분이 {}개가 됩니다."}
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
      {Stroke{Role::frontier}, {"thick: just added", "굵은 선: 방금 그린 부분"}},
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
  return {.caption = Text{"Count the squares with all four corners on curves: {}.",
                          "네 꼭짓점이 모두 커브 위에 있는 정사각형을 셉니다: {}개."}
                         .with(squares.size()),
          .panels = {std::move(panel)},
          .legend = std::move(legend)};
}

}  // namespace gridwalk::dragon
