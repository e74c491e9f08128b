#include "artistry/rules.hpp"

namespace gridwalk::artistry {
namespace {

constexpr Position kOrigin{1, 1};

std::string name_of(Position at) { return to_string(at + kOrigin); }

Frame frame_of(const Rules& game, Text caption) {
  Frame frame{.caption = std::move(caption)};
  frame.panels.push_back(board_panel({"Picture", "그림"}, game.picture,
                                     [&](Position at) { return body_cell(game.picture[at]); }));
  frame.panels.front().origin = kOrigin;
  frame.readouts.push_back({{"Total", "점수 합"}, std::to_string(game.total)});
  frame.legend.push_back({Cell{Role::changed, "n"}, {"the cross", "십자"}});
  frame.legend.push_back(
      {Marker{Role::counted}, {"where the sample pair touches", "예로 든 쌍의 경계"}});
  return frame;
}

/// All the sides between the two groups that `sample` lies between.
std::vector<SharedSide> border_of(const Rules& game, const SharedSide& sample) {
  const Grid<int>& group = game.groups.index;
  const auto in_pair = [&](Position at) {
    return group[at] == group[sample.one] || group[at] == group[sample.other];
  };
  std::vector<SharedSide> border;
  for (const SharedSide& shared : game.shared_sides()) {
    if (in_pair(shared.one) && in_pair(shared.other)) border.push_back(shared);
  }
  return border;
}

/// Works out the harmony of one pair, as a sample of the rest.
void show_pair(const Rules& game, const std::vector<SharedSide>& border, Frame& frame) {
  const auto [one, other] = border.front();
  frame.caption =
      frame.caption +
      Text{" The groups at {} and {} give sizes ({} + {}) x colours ({} x {}) x sides ({}) = {}.",
           " 예를 들어 {}과 {}의 그룹은 크기 ({} + {}) x 색 ({} x {}) x 변 ({}) = {}점입니다."}
          .with(name_of(one), name_of(other), game.sizes[game.groups.index[one]],
                game.sizes[game.groups.index[other]], game.picture[one], game.picture[other],
                border.size(), game.worth(border.front()) * std::ssize(border));
  Grid<int> on_border(game.picture.rows(), game.picture.cols());
  for (const SharedSide& shared : border) on_border[shared.one] = on_border[shared.other] = 1;
  for (const Position at : on_border.find_all(1))
    frame.panels.front().markers.push_back({Role::counted, at});
}

/// Empty unless a wrong rule has scored the picture.
Text describe_fault(const Rules& game, std::int64_t added) {
  if (added != game.score)
    return Text{" Yet the total rises by {}.", " 그런데 합에는 {}점을 더합니다."}.with(added);
  for (std::size_t group = 0; group < game.sizes.size(); ++group) {
    const std::vector<Position>& cells = game.groups.cells[group];
    if (game.sizes[group] == std::ssize(cells)) continue;
    return Text{" Yet the group at {} is given size {}, not {}.",
                " 그런데 {0}의 그룹은 {2}칸인데 {1}칸으로 셉니다."}
        .with(name_of(cells.front()), game.sizes[group], cells.size());
  }
  return {};
}

/// Whether `cells` have turned by so many quarters, about the centre of `square`.
bool has_turned(const Grid<int>& before, const Grid<int>& after, const std::vector<Position>& cells,
                const Rectangle& square, int quarters) {
  for (const Position at : cells) {
    if (after[square.turned(at, quarters)] != before[at]) return false;
  }
  return true;
}

Text describe_cross(const Rules& game, const Grid<int>& before) {
  if (has_turned(before, game.picture, game.cross(), game.whole, kCounterclockwise))
    return {"the cross turns counterclockwise.", "십자가 반시계 방향으로 90도 돕니다."};
  if (has_turned(before, game.picture, game.cross(), game.whole, kClockwise))
    return {"the cross ends up as a clockwise turn would leave it.",
            "십자가 시계 방향으로 90도 돈 모양이 됩니다."};
  return {"the cross ends up as no quarter turn would leave it.",
          "십자가 90도 회전과 다르게 바뀝니다."};
}

Text describe_corners(const Rules& game, const Grid<int>& before) {
  const auto all_turned = [&](int quarters) {
    for (const Rectangle& square : game.corners()) {
      if (!has_turned(before, game.picture, square.cells(), square, quarters)) return false;
    }
    return true;
  };
  if (all_turned(kClockwise))
    return {"Each corner square turns clockwise where it stands.",
            "네 정사각형은 각자 제자리에서 시계 방향으로 90도 돕니다."};
  if (all_turned(kCounterclockwise))
    return {"The corner squares end up as counterclockwise turns would leave them.",
            "네 정사각형은 각자 반시계 방향으로 90도 돈 모양이 됩니다."};
  return {"The corner squares end up as no quarter turn would leave them.",
          "네 정사각형은 90도 회전과 다르게 바뀝니다."};
}

}  // namespace

Frame Rules::draw_start() const {
  return frame_of(*this, {"The picture is scored as it is, and after each of three rotations.",
                          "처음 그림과, 세 번의 회전 뒤의 그림마다 점수를 구합니다."});
}

Frame Rules::draw_score(std::int64_t added) const {
  const Text when = rotations == 0 ? Text{"At the start: ", "처음 그림: "}
                                   : Text{"After rotation {}: ", "{}회전 후: "}.with(rotations);
  const std::vector<SharedSide> sides = shared_sides();
  if (sides.empty()) {
    return frame_of(*this, when + Text{"a single group makes no pair, so the score is 0.",
                                       "그룹이 하나뿐이라 쌍이 없으므로 0점입니다."});
  }
  Frame frame = frame_of(*this, when + Text{"{} groups share {} sides, for a score of {}.",
                                            "그룹 {}개가 변 {}개에서 맞닿아 {}점입니다."}
                                           .with(sizes.size(), sides.size(), score));
  show_pair(*this, border_of(*this, sides.front()), frame);
  frame.caption = frame.caption + describe_fault(*this, added);
  return frame;
}

Frame Rules::draw_rotation(const Grid<int>& before) const {
  Frame frame = frame_of(
      *this, Text{"Rotation {}: {} {}", "{}회전: {} {}"}.with(
                 rotations, describe_cross(*this, before), describe_corners(*this, before)));
  for (const Position at : cross()) frame.panels.front().cells[at].role = Role::changed;
  return frame;
}

Board Rules::board() const {
  return {.cells = Board::Cells::from(picture),
          .phase = rotations == 0 ? Board::kStart : 1,
          .step_name = Text{"rotation {}", "{}번째 회전"}.with(rotations)};
}

}  // namespace gridwalk::artistry
