#include "baby-shark/rules.hpp"

namespace gridwalk::baby_shark {
namespace {

/// A fish as a shark of this size sees it.
Cell fish_cell(int fish, int size) {
  if (fish == 0) return {};
  if (fish == size) return number_cell(fish);
  return number_cell(fish, fish < size ? Role::item : Role::wall);
}

Frame frame_of(const Rules& hunt, const Meal& meal, const std::vector<Position>& way,
               Text caption) {
  const Cell shark{.role = Role::actor, .shape = Shape::disc};
  Panel sea = board_panel({"Sea", "공간"}, hunt.sea,
                          [&](Position at) { return fish_cell(hunt.sea[at], meal.shark_size); });
  sea.cells[hunt.shark] = shark;
  if (!way.empty()) sea.paths.push_back({.points = way});
  for (const Position at : meal.rivals) sea.markers.push_back({Role::danger, at});
  sea.origin = {1, 1};
  sea.focus = hunt.shark;
  return {.caption = std::move(caption),
          .panels = {std::move(sea)},
          .readouts = {{{"Seconds", "시간"}, std::to_string(hunt.seconds)},
                       {{"Size", "크기"}, std::to_string(hunt.size)},
                       {{"Eaten", "먹은 수"}, fmt::format("{}/{}", hunt.eaten, hunt.size)}},
          .legend = {{shark, {"shark", "상어"}},
                     {Stroke{}, {"its way", "이동 경로"}},
                     {Cell{Role::item, "n"}, {"smaller", "작은 물고기"}},
                     {Cell{Role::wall, "n"}, {"bigger", "큰 물고기"}},
                     {Marker{Role::danger}, {"just as near", "거리가 같은 후보"}}}};
}

/// What sets the eaten fish apart from its rivals.
Text describe_choice(Position eaten, const std::vector<Position>& rivals) {
  if (rivals.empty()) return {"the nearest fish", "가장 가까운 물고기"};
  const Position rival = rivals.front();
  Text choice{"the topmost of {} nearest", "가장 가까운 {}마리 중 맨 위"};
  if (rival.row == eaten.row)
    choice = {"the topmost, then leftmost of {} nearest", "가장 가까운 {}마리 중 맨 위, 맨 왼쪽"};
  if (rival < eaten) choice = {"one of {} nearest", "가장 가까운 {}마리 중 하나"};
  return choice.with(rivals.size() + 1);
}

}  // namespace

Frame Rules::draw_start() const {
  return frame_of(
      *this, {size}, {},
      {"The shark starts at size 2: it eats 1s, passes 2s, and is blocked by the rest.",
       "상어의 처음 크기는 2입니다. 1은 먹고, 2는 지나가고, 더 큰 물고기에는 막힙니다."});
}

Frame Rules::draw_meal(const Meal& meal, const Grid<int>& distance) const {
  const Text growth = size > meal.shark_size
                          ? Text{"; it grows to {}.", ". 크기 {}까지 자랍니다."}.with(size)
                          : Text::verbatim(".");
  return frame_of(
      *this, meal, path_back(distance, shark),
      Text{"It swims for {} s and eats a {}, ", "{}칸 이동해 크기 {} 물고기를 먹습니다("}.with(
          distance[shark], meal.fish_size) +
          describe_choice(shark, meal.rivals) + Text{"", ")"} + growth);
}

Frame Rules::draw_end() const {
  return frame_of(*this, {size}, {},
                  {"It can reach no fish to eat, so the hunt ends.",
                   "먹으러 갈 수 있는 물고기가 없어 끝납니다."});
}

}  // namespace gridwalk::baby_shark
