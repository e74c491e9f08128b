#include "parcels/rules.hpp"

namespace gridwalk::parcels {
namespace {

void paint(Frame& frame, const Parcel& parcel, Role role) {
  Panel& panel = frame.panels.front();
  for (const Position at : parcel.area.cells()) panel.cells[at] = body_cell(parcel.number, role);
  if (role != Role::plain) panel.focus = parcel.area.corner;
}

Frame frame_of(const Rules& game, Text caption) {
  const int side = game.input.side;
  Frame frame{.caption = std::move(caption),
              .panels = {{.title = {"Hold, from the side", "옆에서 본 적재 공간"},
                          .cells = {side, side},
                          .origin = {1, 1},
                          .focus = Position{side - 1, 0}}},
              .readouts = {{{"In the hold", "남은 택배"}, std::to_string(game.hold.size())}},
              .legend = {{Cell{.label = "k", .shade = 0}, {"parcel", "택배"}},
                         {Cell{Role::changed, "k"}, {"has just landed", "방금 떨어진 택배"}},
                         {Cell{Role::counted, "k"}, {"leaving", "내리는 택배"}}}};
  for (const Parcel& parcel : game.hold) paint(frame, parcel, Role::plain);
  return frame;
}

Text describe_landing(const Rules& game, const Rectangle& area) {
  const Parcel* support = game.support_of(area);
  if (support == nullptr) return {"the floor", "바닥"};
  return Text{"parcel {}", "{}번 택배 위"}.with(support->number);
}

/// Empty unless a wrong rule has loaded it.
Text describe_roof(const Rules& game, const Rectangle& area) {
  for (const Parcel& other : game.hold) {
    if (other.area.last().row >= area.corner.row || !share_columns(area, other.area)) continue;
    return Text{" Yet it has passed through parcel {}.", " 그런데 {}번 택배를 뚫고 내려왔습니다."}
        .with(other.number);
  }
  return {};
}

/// Who is in the way: of the parcel itself under a wrong rule, and else of the smallest number.
Text describe_blocking(const Rules& game, const Parcel& leaving) {
  if (const Parcel* blocker = game.blocker_of(leaving.area)) {
    return Text{" Yet parcel {} is in its way.", " 그런데 {}번 택배가 길을 막고 있습니다."}.with(
        blocker->number);
  }
  const Parcel* smallest = &leaving;
  for (const Parcel& other : game.hold) {
    if (other.number < smallest->number) smallest = &other;
  }
  if (smallest == &leaving) return {};
  const Parcel* blocker = game.blocker_of(smallest->area);
  return Text{" Parcel {} has parcel {} in its way.", " {}번은 {}번에 막혀 있습니다."}.with(
      smallest->number, blocker != nullptr ? blocker->number : leaving.number);
}

/// Empty unless a wrong rule has stopped the fall early.
Text describe_hanging(const Rules& game) {
  for (const Parcel& parcel : game.hold) {
    if (game.room_below(parcel.area) == 0) continue;
    return Text{" Yet parcel {} hangs in the air.", " 그런데 {}번 택배가 공중에 떠 있습니다."}.with(
        parcel.number);
  }
  return {};
}

}  // namespace

Frame Rules::draw_start() const {
  return frame_of(
      *this,
      Text{"The hold is empty, with {0} to load.", "빈 공간에 택배 {1}개를 차례로 싣습니다."}.with(
          counted(std::ssize(input.deliveries), "parcel"), input.deliveries.size()));
}

Frame Rules::draw_load() const {
  const auto& [number, area] = hold.back();
  Frame frame = frame_of(
      *this, Text{"Parcel {}, {} high and {} wide, is dropped at column {} and lands on {}.{}",
                  "{}번 택배(세로 {}, 가로 {})를 {}열에 떨어뜨리면 {}에 놓입니다.{}"}
                 .with(number, area.rows, area.cols, area.corner.col + 1,
                       describe_landing(*this, area), describe_roof(*this, area)));
  paint(frame, hold.back(), Role::changed);
  return frame;
}

Frame Rules::draw_removal(const Parcel& leaving, const Chosen<int>& choice) const {
  const Text why = choice.rivals.empty() ? Text{"It is the only one found free on that side.",
                                                "그쪽으로 뺄 수 있는 후보가 이것뿐입니다."}
                                         : Text{"Of the {} found free on that side, it has {}.",
                                                "그쪽으로 뺄 수 있는 후보 {}개 중 {} 택배입니다."}
                                               .with(choice.rivals.size() + 1, choice.reason);
  Frame frame = frame_of(
      *this, Text{"Parcel {} leaves to the {}. {}{}", "{}번 택배를 {}으로 내립니다. {}{}"}.with(
                 leaving.number, screen_name(door), why, describe_blocking(*this, leaving)));
  paint(frame, leaving, Role::counted);
  return frame;
}

Frame Rules::draw_fall(const std::vector<Parcel>& before, const Parcel& gone) const {
  Frame frame = frame_of(*this, {});
  int fallen = 0;
  Text last;
  for (std::size_t i = 0; i < hold.size(); ++i) {
    const int rows = hold[i].area.corner.row - before[i].area.corner.row;
    if (rows == 0) continue;
    ++fallen;
    paint(frame, hold[i], Role::changed);
    last = Text{"parcel {0} falls {1}", "{0}번이 {2}칸 떨어집니다"}.with(
        hold[i].number, counted(rows, "row"), rows);
  }
  Text event = fallen == 0 ? Text{"nothing falls", "아무것도 떨어지지 않습니다"} : last;
  if (fallen > 1)
    event = Text{"{} parcels move, and of those {}", "택배 {}개가 움직이고, 그중 {}"}.with(fallen,
                                                                                           last);
  frame.caption = Text{"With parcel {} gone, {}.{}", "{}번 택배가 빠진 뒤 {}.{}"}.with(
      gone.number, event, describe_hanging(*this));
  return frame;
}

Frame Rules::draw_end() const {
  return frame_of(*this, {"Every parcel has left.", "택배를 모두 내렸습니다."});
}

Board Rules::board(Phase phase, int number) const {
  const std::array<Text, 3> names{{
      {"the start", "시작"},
      {"the loading of parcel {}", "{}번 택배 싣기"},
      {"the removal of parcel {} and the fall after it", "{}번 택배의 하차와 그 뒤의 낙하"},
  }};
  Board kept{.cells = {input.side, input.side},
             .phase = static_cast<int>(phase),
             .step_name = names[static_cast<int>(phase)].with(number)};
  for (const Parcel& parcel : hold) {
    for (const Position at : parcel.area.cells()) kept.cells[at] = parcel.number;
  }
  return kept;
}

}  // namespace gridwalk::parcels
