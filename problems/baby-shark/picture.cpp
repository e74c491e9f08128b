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
  if (rivals.empty()) return {"the nearest that it finds", "찾은 것 중 가장 가까운 물고기"};
  const Position rival = rivals.front();
  Text choice{"the topmost of {} nearest", "가장 가까운 {}마리 중 맨 위"};
  if (rival.row == eaten.row)
    choice = {"the topmost, then leftmost of {} nearest", "가장 가까운 {}마리 중 맨 위, 맨 왼쪽"};
  if (rival < eaten)
    choice = rival.row < eaten.row
                 ? Text{"not the topmost of {} nearest", "가장 가까운 {}마리 중 맨 위가 아님"}
                 : Text{"not the leftmost of {} nearest", "가장 가까운 {}마리 중 맨 왼쪽이 아님"};
  return choice.with(rivals.size() + 1);
}

int largest_fish_that(const Step<bool(int)>& allows) {
  int fish = kLargestFish;
  while (fish > 0 && !allows(fish)) --fish;
  return fish;
}

}  // namespace

Frame Rules::draw_start() const {
  return frame_of(
      *this, {size}, {},
      Text{"The shark starts at size {}: it eats fish up to size {}, and passes those up to {}.",
           "상어의 처음 크기는 {}입니다. 크기 {} 이하는 먹고, {} 이하는 지나갑니다."}
          .with(size, largest_fish_that(can_eat), largest_fish_that(can_pass)));
}

Frame Rules::draw_meal(const Meal& meal, const Grid<int>& distance) const {
  const Text growth = size > meal.shark_size
                          ? Text{"; it grows to {}.", ". 크기 {}까지 자랍니다."}.with(size)
                          : Text::verbatim(".");
  const std::vector<Position> way = path_back(distance, shark);
  const bool through_bigger = std::any_of(way.begin(), way.end() - 1,
                                          [&](Position at) { return sea[at] > meal.shark_size; });
  const Text swim =
      through_bigger
          ? Text{"It swims for {} s, through a bigger fish, and eats a {}, ",
                 "더 큰 물고기를 지나 {}칸 이동해 크기 {} 물고기를 먹습니다("}
          : Text{"It swims for {} s and eats a {}, ", "{}칸 이동해 크기 {} 물고기를 먹습니다("};
  return frame_of(*this, meal, way,
                  swim.with(distance[shark], meal.fish_size) + describe_choice(shark, meal.rivals) +
                      Text{"", ")"} + growth);
}

Frame Rules::draw_end() const {
  return frame_of(*this, {size}, {},
                  {"It finds no way to a fish that it would eat, so the hunt ends.",
                   "먹으러 갈 물고기를 찾지 못해 끝납니다."});
}

Board Rules::board() const {
  const auto meals = sea.count(0) - input.sea.count(0) - 1;
  return {.cells = Board::Cells::from(sea),
          .phase = meals == 0 ? Board::kStart : 1,
          .step_name = Text{"the shark's meal {}", "상어의 {}번째 식사"}.with(meals),
          .free = {shark},
          .stand_in = kShark};
}

}  // namespace gridwalk::baby_shark
