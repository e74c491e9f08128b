#include "fine-dust/rules.hpp"

namespace gridwalk::fine_dust {
namespace {

constexpr Role kGiver = Role::frontier;
constexpr Role kReceiver = Role::item;
constexpr std::array kLoopRoles{Role::visited, Role::counted};

Panel room_panel(const Rules& rules) {
  Panel room = board_panel({"Room", "방"}, rules.dust, [&](Position at) {
    return rules.is_purifier(at) ? number_cell(kPurifier, Role::actor)
                                 : number_cell(rules.dust[at]);
  });
  room.origin = {1, 1};
  room.focus = rules.purifier[0];
  return room;
}

Frame frame_of(const Rules& rules, Panel room, Text caption) {
  return {.caption = std::move(caption),
          .panels = {std::move(room)},
          .readouts = {{{"Dust", "먼지의 합"}, std::to_string(rules.total())}},
          .legend = {{number_cell(kPurifier, Role::actor), {"purifier", "공기청정기"}},
                     {Cell{kGiver}, {"gave", "확산한 칸"}},
                     {Cell{kReceiver}, {"only received", "받기만 한 칸"}},
                     {Cell{kLoopRoles[0]}, {"upper loop", "위쪽 순환"}},
                     {Cell{kLoopRoles[1]}, {"lower loop", "아래쪽 순환"}}}};
}

Shape arrow_between(Position from, Position to) {
  for (const Direction direction : kDirections) {
    if (step(from, direction) == to) return arrow(direction);
  }
  return Shape::none;
}

}  // namespace

Frame Rules::draw_start() const {
  return frame_of(*this, room_panel(*this),
                  Text{"The purifier stands in rows {} and {} of the first column.",
                       "공기청정기는 1열의 {}행과 {}행에 있습니다."}
                      .with(purifier[0].row + 1, purifier[1].row + 1));
}

Frame Rules::draw_spread() const {
  int least_spreading = 1;
  while (share_of(least_spreading) == 0) ++least_spreading;

  Panel room = room_panel(*this);
  for (const Position at : before.positions()) {
    if (before[at] >= least_spreading) {
      room.cells[at].role = kGiver;
    } else if (dust[at] > before[at]) {
      room.cells[at].role = kReceiver;
    }
  }
  return frame_of(
      *this, std::move(room),
      Text{"Second {}, spreading: a cell of {} or more gives each neighbour a fifth, rounded down.",
           "{}초, 확산: 먼지가 {} 이상인 칸이 이웃 칸마다 1/5씩(소수점 버림) 나눠 줍니다."}
          .with(second, least_spreading));
}

Frame Rules::draw_wind() const {
  Panel room = room_panel(*this);
  for (const int half : {0, 1}) {
    const Loop& loop = loops[half];
    for (std::size_t i = 0; i < loop.size(); ++i) {
      const Position next = i + 1 < loop.size() ? loop[i + 1] : purifier[half];
      Cell& cell = room.cells[loop[i]];
      cell.role = kLoopRoles[half];
      cell.shape = arrow_between(loop[i], next);
    }
  }
  return frame_of(
      *this, std::move(room),
      Text{
          "Second {}, wind: the loops move one cell, taking {} (upper) and {} (lower) into the purifier.",
          "{}초, 바람: 먼지가 한 칸씩 밀려 위쪽 순환에서 {}, 아래쪽 순환에서 {}만큼 공기청정기로 들어갑니다."}
          .with(second, before[loops[0].back()], before[loops[1].back()]));
}

}  // namespace gridwalk::fine_dust
