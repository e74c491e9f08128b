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

}  // namespace

Frame Rules::draw_start() const {
  return frame_of(*this, {},
                  {"The die starts in the top-left cell, heading east.",
                   "주사위가 왼쪽 위 칸에서 동쪽을 보고 시작합니다."});
}

Frame Rules::draw(const Move& move) const {
  const int cell = input.map[at];
  const Text rolled = move.bounced
                          ? Text{"No cell ahead: roll back {}", "앞에 칸이 없어 반대인 {}으로 굴림"}
                          : Text{"Roll {}", "{}으로 굴림"};
  const char unequal = move.face < cell ? '<' : '>';
  return frame_of(*this, move.region,
                  rolled.with(compass_name(move.direction)) +
                      Text{"; a region of {} scores {}; face {} {} cell {}, so head {}.",
                           ", {}칸 영역에서 {}점, 면 {} {} 칸 {}이므로 다음은 {}."}
                          .with(move.region.size(), move.points, move.face,
                                move.face == cell ? '=' : unequal, cell, compass_name(heading)));
}

}  // namespace gridwalk::dice_2
