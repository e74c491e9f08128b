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
                     {Cell{kReceiver}, {"received", "받은 칸"}},
                     {Cell{kLoopRoles[0]}, {"upper loop", "위쪽 순환"}},
                     {Cell{kLoopRoles[1]}, {"lower loop", "아래쪽 순환"}}}};
}

Shape arrow_between(Position from, Position to) {
  for (const Direction direction : kDirections) {
    if (step(from, direction) == to) return arrow(direction);
  }
  return Shape::none;
}

/// The first cell that the spreading left with another amount than fifths would, or nothing.
Text describe_misspread(const Rules& rules) {
  Run unseen;
  Rules right{{rules.input, unseen}};
  right.dust = right.before = rules.before;
  right.spread();
  for (const Position at : rules.dust.positions()) {
    if (rules.dust[at] == right.dust[at]) continue;
    return Text{"{} had {} and ends with {}, not {}.",
                "먼지가 {1} 있던 {0} 칸에 {3} 대신 {2}만큼 남습니다."}
        .with(to_string(at + Position{1, 1}), rules.before[at], rules.dust[at], right.dust[at]);
  }
  return {};
}

Text describe_wind(const Rules& rules) {
  const auto& [upper, lower] = rules.loops;
  if (rules.dust[upper.front()] != 0 || rules.dust[lower.front()] != 0) {
    return Text{
        "the loops move one cell, and leave {} (upper) and {} (lower) at the outlets, not clean air.",
        "먼지가 한 칸씩 밀리지만, 바람이 나오는 칸이 깨끗해지지 않습니다(위쪽 {}, 아래쪽 {})."}
        .with(rules.dust[upper.front()], rules.dust[lower.front()]);
  }
  const bool upper_reversed = upper.front() != step(rules.purifier[0], Direction::east);
  const bool lower_reversed = lower.front() != step(rules.purifier[1], Direction::east);
  Text which = upper_reversed ? Text{"the upper one", "위쪽 순환은"}
                              : Text{"the lower one", "아래쪽 순환은"};
  if (upper_reversed && lower_reversed) which = {"both", "두 순환 모두"};
  const Text backwards = upper_reversed || lower_reversed
                             ? Text{" ({} backwards)", "({} 거꾸로)"}.with(which)
                             : Text{};
  const std::int64_t above = rules.before[upper.back()];
  const std::int64_t below = rules.before[lower.back()];
  Text taken{", taking {1} (upper) and {2} (lower) into the purifier.",
             "밀려{0} 위쪽 순환에서 {1}, 아래쪽 순환에서 {2}만큼 공기청정기로 들어갑니다."};
  if (above == 0)
    taken = {", taking {2} from the lower into the purifier.",
             "밀려{0} 아래쪽 순환에서 {2}만큼 공기청정기로 들어갑니다."};
  if (below == 0)
    taken = {", taking {1} from the upper into the purifier.",
             "밀려{0} 위쪽 순환에서 {1}만큼 공기청정기로 들어갑니다."};
  if (above + below == 0) taken = {".", "밀립니다{0}."};
  return (Text{"the loops move one cell{0}", "먼지가 한 칸씩 "} + taken)
      .with(backwards, above, below);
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
  Text event = describe_misspread(*this);
  if (event.empty()) {
    event = Text{"a cell of {} or more gives each neighbour a fifth, rounded down.",
                 "먼지가 {} 이상인 칸이 이웃 칸마다 1/5씩(소수점 버림) 나눠 줍니다."}
                .with(least_spreading);
  }
  return frame_of(*this, std::move(room),
                  Text{"Second {}, spreading: ", "{}초, 확산: "}.with(second) + event);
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
  const Text miscount =
      second == input.seconds && answer() != total()
          ? Text{" It prints {} for {} of dust.", " 먼지의 합은 {1}인데 출력은 {0}입니다."}.with(
                answer(), total())
          : Text{};
  return frame_of(
      *this, std::move(room),
      Text{"Second {}, wind: ", "{}초, 바람: "}.with(second) + describe_wind(*this) + miscount);
}

Board Rules::board(std::optional<Phase> after) const {
  Board kept{.cells = dust, .free = purifier, .stand_in = kPurifier};
  if (!after) return kept;
  kept.phase = after == Phase::spreading ? 1 : 2;
  kept.step_name = after == Phase::spreading
                       ? Text{"the spreading of second {}", "{}초의 확산"}.with(second)
                       : Text{"the wind of second {}", "{}초의 바람"}.with(second);
  return kept;
}

}  // namespace gridwalk::fine_dust
