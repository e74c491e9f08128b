#include "cubing/rules.hpp"

namespace gridwalk::cubing {
namespace {

/// A row or column is left empty between faces.
Position place_in_net(int sticker) {
  constexpr std::array<Position, 6> kCorners{{{4, 4}, {12, 4}, {8, 4}, {0, 4}, {4, 0}, {4, 8}}};
  return kCorners[sticker / 9] + Position{sticker % 9 / 3, sticker % 3};
}

/// "U → R → D → L → U".
std::string route_of(Turn turn) {
  std::string route;
  for (int leg = 0; leg <= 4; ++leg) {
    route += leg == 0 ? "" : " → ";
    route += kFaceLetters[kAround[turn.face][(turn.clockwise ? leg : 4 - leg) % 4]];
  }
  return route;
}

Text describe(Phase phase, Turn turn, bool obeyed) {
  if (phase == Phase::strips) {
    return (obeyed ? Text{"the four strips around the face move with it: {}.",
                          "맞닿은 네 줄도 함께 {} 순서로 옮겨 갑니다."}
                   : Text{"the four strips fail to move as one ring, {}.",
                          "맞닿은 네 줄이 {} 순서대로 온전히 옮겨 가지 않습니다."})
        .with(route_of(turn));
  }
  return (obeyed ? Text{"face {} turns {}, as seen from outside.",
                        "{} 면이 바깥에서 볼 때 {} 방향으로 돕니다."}
                 : Text{"face {} fails to turn {}.", "{} 면이 {} 방향으로 돌지 않습니다."})
      .with(kFaceLetters[turn.face],
            turn.clockwise ? Text{"clockwise", "시계"} : Text{"counter-clockwise", "반시계"});
}

/// The usual highlight is yellow, which would pass for a sticker's colour.
constexpr Role kMoved = Role::item;

Frame frame_of(const Cube& cube) {
  Panel net{.title = {"Cube, unfolded (seen from outside)", "큐브 전개도(바깥에서 본 모습)"},
            .cells = Grid<Cell>(15, 11, Cell{.role = Role::absent}),
            .has_axes = false};
  for (int sticker = 0; sticker < std::ssize(cube); ++sticker) {
    net.cells[place_in_net(sticker)] =
        sticker % 9 == 4 ? Cell{.role = Role::wall, .label = {kFaceLetters[sticker / 9]}}
                         : Cell{.label = {cube[sticker]}};
  }
  return {.panels = {std::move(net)},
          .legend = {{Cell{.role = Role::wall, .label = "U"}, {"a face's centre", "면의 중심"}},
                     {Cell{.role = kMoved, .label = "w"}, {"moved", "움직인 칸"}},
                     {Cell{.role = Role::counted, .label = "w"}, {"answer", "답"}}}};
}

}  // namespace

Frame Rules::draw_start() const {
  Frame frame = frame_of(cube);
  frame.caption =
      cube == kSolved
          ? Text{"The cube starts solved: U is w, D is y, F is r, B is o, L is g and R is b.",
                 "다 맞춰진 큐브에서 시작합니다. U는 w, D는 y, F는 r, B는 o, L은 g, R은 b입니다."}
          : Text{"The cube starts with other colours than the statement gives.",
                 "문제에서 정한 것과 다른 색 배치에서 시작합니다."};
  return frame;
}

Frame Rules::draw_turn(int index, Phase phase, const Cube& before) const {
  const Turn turn = input.turns[index];
  const Ring ring = phase == Phase::face ? edges_of(turn.face) : kStripsAround[turn.face];
  Cube expected = before;
  rotate(expected, ring, turn.clockwise);

  Frame frame = frame_of(cube);
  Panel& net = frame.panels.front();
  net.focus = place_in_net(9 * turn.face + 4);
  bool obeyed = true;
  for (const Strip& strip : ring) {
    for (const int sticker : strip) {
      const bool in_place = cube[sticker] == expected[sticker];
      net.cells[place_in_net(sticker)].role = in_place ? kMoved : Role::danger;
      obeyed = obeyed && in_place;
    }
  }
  if (!obeyed)
    frame.legend.push_back(
        {Cell{.role = Role::danger, .label = "w"}, {"misplaced", "잘못 놓인 칸"}});
  frame.caption = Text{"Turn {} ({}): ", "{}번째 회전({}): "}.with(index + 1, turn.name()) +
                  describe(phase, turn, obeyed);
  return frame;
}

Frame Rules::draw_answer() const {
  Frame frame = frame_of(cube);
  for (int sticker = 0; sticker < 9; ++sticker)
    frame.panels.front().cells[place_in_net(sticker)] = {.role = Role::counted,
                                                         .label = {cube[sticker]}};
  frame.caption = {"The answer is the up face, starting with the row beside the back face.",
                   "답은 윗면입니다. 뒷면과 맞닿은 줄부터 출력합니다."};
  return frame;
}

}  // namespace gridwalk::cubing
