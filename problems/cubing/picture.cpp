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

enum class Movement : std::uint8_t { as_told, backwards, none, torn };

/// Tries the step on stickers that all differ: on a face of one colour no motion would show.
Movement motion_of(Rules& game, Phase phase, Turn turn, const Ring& ring) {
  Cube numbered{};
  std::iota(numbered.begin(), numbered.end(), char{0});
  const Cube kept = std::exchange(game.cube, numbered);
  (phase == Phase::face ? game.spin_face : game.move_strips)(turn);
  const Cube moved = std::exchange(game.cube, kept);
  if (moved == numbered) return Movement::none;
  for (const bool clockwise : {true, false}) {
    Cube turned = numbered;
    rotate(turned, ring, clockwise);
    if (moved == turned)
      return clockwise == turn.clockwise ? Movement::as_told : Movement::backwards;
  }
  return Movement::torn;
}

Text describe(Phase phase, Turn turn, Movement motion) {
  const Turn made{turn.face, turn.clockwise != (motion == Movement::backwards)};
  if (phase == Phase::strips) {
    Text text{"the four strips fail to move as one ring, {}.",
              "맞닿은 네 줄이 {} 순서대로 온전히 옮겨 가지 않습니다."};
    if (motion == Movement::as_told)
      text = {"the four strips around the face move on: {}.",
              "맞닿은 네 줄이 {} 순서로 옮겨 갑니다."};
    if (motion == Movement::backwards)
      text = {"the four strips move the other way round: {}.",
              "맞닿은 네 줄이 거꾸로 {} 순서로 옮겨 갑니다."};
    return text.with(route_of(made));
  }
  Text text{"face {} fails to turn {}.", "{} 면이 {} 방향으로 돌지 않습니다."};
  if (motion == Movement::as_told)
    text = {"face {} turns {}, as seen from outside.",
            "{} 면이 바깥에서 볼 때 {} 방향으로 돕니다."};
  if (motion == Movement::backwards)
    text = {"face {} turns the other way, {}.", "{} 면이 거꾸로 {} 방향으로 돕니다."};
  return text.with(kFaceLetters[turn.face], made.clockwise ? Text{"clockwise", "시계"}
                                                           : Text{"counter-clockwise", "반시계"});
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

Frame Rules::draw_turn(int index, Phase phase, const Cube& before) {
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
                  describe(phase, turn, motion_of(*this, phase, turn, ring));
  return frame;
}

Frame Rules::draw_answer() const {
  Frame frame = frame_of(cube);
  for (int sticker = 0; sticker < 9; ++sticker)
    frame.panels.front().cells[place_in_net(sticker)] = {.role = Role::counted,
                                                         .label = {cube[sticker]}};
  bool upright = true;
  for (const Position at : Positions(3, 3))
    upright = upright && up_sticker(at.row, at.col) == cube[3 * at.row + at.col];
  frame.caption = upright
                      ? Text{"It prints the up face, starting with the row beside the back face.",
                             "윗면을 뒷면과 맞닿은 줄부터 출력합니다."}
                      : Text{"It prints the up face turned or mirrored.",
                             "윗면을 돌리거나 뒤집은 모양으로 출력합니다."};
  return frame;
}

}  // namespace gridwalk::cubing
