#include "array-sort/rules.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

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

Line without_padding(Line line) {
  while (!line.empty() && line.back() == 0) line.pop_back();
  return line;
}

Text line_name(Axis axis, int index) {
  return (axis.rows ? Text{"Row {}", "{}행"} : Text{"Column {}", "{}열"}).with(index + 1);
}

/// The first line that did not become its values and counts in order, or nothing.
Text describe_miswritten(const Rules& game, const Grid<int>& before) {
  Run unseen;
  Rules right{{game.input, unseen}};
  std::vector<Tally> room;
  for (int index = 0; index < game.axis.size(before).row; ++index) {
    Line wanted = game.axis.line(before, index);
    right.rewrite(wanted, room);
    const Line written = without_padding(game.axis.line(game.array, index));
    if (written == wanted) continue;
    const auto listed = [](const Line& line) {
      std::vector<std::string> values;
      for (const int value : line) values.push_back(std::to_string(value));
      return clipped(joined(values, " "), 24);
    };
    return Text{" {} comes out as [{}], not [{}].", " {0}이 [{2}] 대신 [{1}] 모양이 됩니다."}.with(
        line_name(game.axis, index), listed(written), listed(wanted));
  }
  return {};
}

/// One line before and after its rewriting, with the counts set apart from the values.
Panel worked_line(const Text& title, const Line& before, const Line& after) {
  const int length = static_cast<int>(std::max({before.size(), after.size(), std::size_t{1}}));
  Panel panel{.title = title,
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
  const bool is_there = array.contains(input.target) && array[input.target] == input.wanted;
  Text verdict =
      is_there ? Text{", the wanted value, yet it sees no match", ". 찾는 값인데도 그냥 지나칩니다"}
               : Text{". No match", ". 찾지 못했습니다"};
  if (second == last_second) {
    verdict = verdict + (second < kLastSecond
                             ? Text{", and it gives up early.", ". 시간이 남았는데 그만둡니다."}
                             : Text{", and the time is up.", ". 시간이 끝납니다."});
  } else {
    verdict = verdict + (second < kLastSecond
                             ? Text{", and it goes on.", ". 계속합니다."}
                             : Text{", yet it goes on.", ". 시간이 끝났는데도 계속합니다."});
  }
  if (found)
    verdict = {", the wanted value, so this second is the answer.",
               ". 찾는 값이므로 지금 시각이 답입니다."};
  if (found && second > kLastSecond)
    verdict = {", the wanted value, and it answers although the time was up.",
               ". 시간이 이미 끝났는데도 지금 시각을 답으로 냅니다."};
  return array_frame(*this, caption + verdict, found ? Role::counted : Role::frontier);
}

Frame Rules::draw_rewrite(const Grid<int>& before) const {
  Text shape{"as many rows as columns", "행과 열의 개수가 같"};
  if (before.rows() > before.cols()) shape = {"more rows than columns", "행이 열보다 많"};
  if (before.rows() < before.cols()) shape = {"fewer rows than columns", "열이 행보다 많"};
  const bool follows = axis.rows == (before.rows() >= before.cols());
  const Text kind = axis.rows ? Text{"row", "행"} : Text{"column", "열"};
  const Text caption = follows ? Text{"{} ({} x {}), so every {} is rewritten.",
                                      "{}아서({} x {}) 모든 {}을 다시 씁니다."}
                               : Text{"{} ({} x {}), yet every {} is rewritten.",
                                      "{}은데도({} x {}) 모든 {}을 다시 씁니다."};
  const Text fault = describe_miswritten(*this, before);
  Frame frame = array_frame(*this, caption.with(shape, before.rows(), before.cols(), kind) + fault,
                            Role::frontier);

  // The target's line, or the nearest one.
  const int index = std::min(axis.cell(input.target).row, axis.size(before).row - 1);
  const Text sorting =
      fault.empty() ? Text{": by count, then by value", ": 횟수 순, 같으면 값 순"} : Text{};
  frame.panels.push_back(worked_line(line_name(axis, index) + sorting,
                                     without_padding(axis.line(before, index)),
                                     without_padding(axis.line(array, index))));
  frame.legend.push_back(
      {Cell{.role = Role::item}, {"count of the value before it", "앞의 값이 나온 횟수"}});
  return frame;
}

Board Rules::board() const {
  return {.cells = Board::Cells::from(array),
          .phase = second == 0 ? Board::kStart : 1,
          .step_name = Text{"the {1} operation of second {0}", "{}초의 {} 연산"}.with(
              second, axis.rows ? 'R' : 'C')};
}

}  // namespace gridwalk::array_sort
