#include "array-sort/rules.hpp"

namespace gridwalk::array_sort {
namespace {

Frame array_frame(const Rules& game, const Text& caption, Role target_role) {
  const Position target = game.input.target;
  Panel panel = board_panel({"Array", "배열"}, game.array,
                            [&](Position at) { return number_cell(game.array[at]); });
  panel.origin = {1, 1};
  if (game.array.contains(target)) {
    panel.cells[target].role = target_role;
    panel.focus = target;
  }
  const Text name = Text{"cell {}", "{} 칸"}.with(to_string(target + panel.origin));
  return {
      .caption = Text{"Second {}: ", "{}초: "}.with(game.second) + caption,
      .panels = {std::move(panel)},
      .readouts = {{{"Size", "크기"}, fmt::format("{} x {}", game.array.rows(), game.array.cols())},
                   {{"Wanted", "찾는 값"}, std::to_string(game.input.wanted)}},
      .legend = {{Cell{.role = target_role}, name}}};
}

/// One line before and after its rewriting, with the counts set apart from the values.
Panel worked_line(const Text& name, Line before, Line after) {
  for (Line* line : {&before, &after}) {
    while (!line->empty() && line->back() == 0) line->pop_back();
  }
  bool ordered = true;
  for (std::size_t i = 3; i < after.size(); i += 2)
    ordered = ordered && std::pair(after[i - 2], after[i - 3]) < std::pair(after[i], after[i - 1]);
  const Text order{": by count, then by value", ": 횟수 순, 같으면 값 순"};
  const int length = static_cast<int>(std::max({before.size(), after.size(), std::size_t{1}}));
  Panel panel{.title = ordered ? name + order : name,
              .cells = Grid<Cell>(2, length, Cell{.role = Role::absent}),
              .has_axes = false,
              .notes = {{{0, 0}, {"before", "전"}}, {{1, 0}, {"after", "후"}}}};
  for (int i = 0; i < std::ssize(before); ++i) panel.cells[{0, i}] = number_cell(before[i]);
  for (int i = 0; i < std::ssize(after); ++i)
    panel.cells[{1, i}] = number_cell(after[i], i % 2 == 1 ? Role::item : Role::plain);
  return panel;
}

}  // namespace

Frame Rules::draw_check(bool found) const {
  const std::string cell = to_string(input.target + Position{1, 1});
  Text caption = Text{"{} is outside the array", "{} 칸은 배열 밖입니다"}.with(cell);
  if (array.contains(input.target))
    caption = Text{"{} holds {}", "{} 칸의 값은 {}입니다"}.with(cell, array[input.target]);
  Text verdict{". No match, so it goes on.", ". 찾지 못했으므로 계속합니다."};
  if (second == last_second)
    verdict = {". No match, and the time is up.", ". 찾지 못한 채 시간이 끝납니다."};
  if (found)
    verdict = {", the wanted value, so this second is the answer.",
               ". 찾는 값이므로 지금 시각이 답입니다."};
  return array_frame(*this, caption + verdict, found ? Role::counted : Role::frontier);
}

Frame Rules::draw_rewrite(const Grid<int>& before) const {
  Text shape{"as many rows as columns", "행과 열의 개수가 같아서"};
  if (before.rows() > before.cols()) shape = {"more rows than columns", "행이 열보다 많아서"};
  if (before.rows() < before.cols()) shape = {"fewer rows than columns", "행이 열보다 적어서"};
  const Text kind = axis.rows ? Text{"row", "행"} : Text{"column", "열"};
  const Text caption{"{} ({} x {}), so every {} is rewritten.",
                     "{}({} x {}) 모든 {}을 다시 씁니다."};
  Frame frame =
      array_frame(*this, caption.with(shape, before.rows(), before.cols(), kind), Role::frontier);

  // The target's line, or the nearest one.
  const int index = std::min(axis.cell(input.target).row, axis.size(before).row - 1);
  const Text name = axis.rows ? Text{"Row {}", "{}행"} : Text{"Column {}", "{}열"};
  frame.panels.push_back(
      worked_line(name.with(index + 1), axis.line(before, index), axis.line(array, index)));
  frame.legend.push_back(
      {Cell{.role = Role::item}, {"count of the value before it", "앞의 값이 나온 횟수"}});
  return frame;
}

}  // namespace gridwalk::array_sort
