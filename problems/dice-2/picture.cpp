#include "dice-2/rules.hpp"

namespace gridwalk::dice_2 {
namespace {

Frame frame_of(const Rules& game, const std::vector<Position>& region, Text caption) {
  Panel map = board_panel({"Map", "지도"}, game.input.map,
                          [&](Position at) { return number_cell(game.input.map[at]); });
  for (const Position at : region) map.cells[at].role = Role::counted;
  map.cells[game.at].shape = arrow(game.heading);
  map.markers.push_back({Role::actor, game.at});
  map.origin = {1, 1};
  map.focus = game.at;
  return {.caption = std::move(caption),
          .panels = {std::move(map), die_net(game.die, Role::plain, Role::frontier)},
          .readouts = {{{"Score", "점수"}, std::to_string(game.score)}},
          .legend = {{Marker{Role::actor}, {"the die, and its next heading", "주사위와 다음 방향"}},
                     {Cell{Role::counted}, {"scored region", "점수를 얻은 영역"}},
                     {Cell{Role::frontier}, {"bottom face", "아랫면"}}}};
}

Text describe_score(const Rules& game, const Move& move) {
  Run unseen;
  Rules right{{game.input, unseen}};
  right.at = game.at;
  const std::size_t whole = right.find_region().size();
  const Text text = move.region.size() == whole
                        ? Text{"; a region of {1} scores {2}", ", {1}칸 영역에서 {2}점"}
                        : Text{"; it finds {0} of a region of {1} and scores {2}",
                               ", {1}칸 영역 중 {0}칸만 찾아 {2}점"};
  return text.with(move.region.size(), whole, move.points);
}

Text describe_turn(const Rules& game, const Move& move) {
  const int cell = game.input.map[game.at];
  const char unequal = move.face < cell ? '<' : '>';
  const Direction aside =
      move.face < cell ? counterclockwise(move.direction) : clockwise(move.direction);
  const bool follows = game.heading == (move.face == cell ? move.direction : aside);
  return Text{"; {} {} {} cell {}, {} head {}.", ", {} {} {} 칸 {}{} 다음은 {}."}.with(
      move.face == game.die.bottom ? Text{"bottom", "아랫면"} : Text{"top", "윗면"}, move.face,
      move.face == cell ? '=' : unequal, cell,
      follows ? Text{"so", "이므로"} : Text{"yet", "인데도"}, compass_name(game.heading));
}

}  // namespace

Frame Rules::draw_start() const {
  return frame_of(*this, {},
                  {"The die starts in the top-left cell, heading east.",
                   "주사위가 왼쪽 위 칸에서 동쪽을 보고 시작합니다."});
}

Frame Rules::draw(const Move& move) const {
  const Text moved = move.bounced
                         ? Text{"No cell ahead: go back {}", "앞에 칸이 없어 반대인 {}으로 이동"}
                         : Text{"Roll {}", "{}으로 굴림"};
  return frame_of(*this, move.region,
                  moved.with(compass_name(move.direction)) + describe_score(*this, move) +
                      describe_turn(*this, move));
}

}  // namespace gridwalk::dice_2
