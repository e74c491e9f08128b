#include "microbe-study/rules.hpp"

namespace gridwalk::microbe_study {
namespace {

/// The colonies that were on the dish before this phase, and are no longer.
std::vector<int> vanished(const Rules& lab) {
  std::vector<int> numbers;
  for (int number = 1; number < lab.experiment; ++number) {
    if (lab.before.count(number) > 0 && lab.dish.count(number) == 0) numbers.push_back(number);
  }
  return numbers;
}

/// "colony 2" or "colonies 2, 3".
Text names_of(const std::vector<int>& numbers) {
  constexpr std::size_t kMostNamed = 5;
  if (numbers.size() > kMostNamed) return Text{"{} colonies", "무리 {}개"}.with(numbers.size());
  std::string list;
  for (const int number : numbers) list += (list.empty() ? "" : ", ") + std::to_string(number);
  return Text{numbers.size() == 1 ? "colony {}" : "colonies {}", "{}번 무리"}.with(list);
}

Text describe_addition(const Rules& lab) {
  const Rectangle& area = lab.input.additions[lab.experiment - 1];
  Text addition = Text{"colony {} takes the cells from {} to {}.",
                       "{}번 무리가 {}부터 {}까지의 칸을 차지합니다."}
                      .with(lab.experiment, to_string(area.corner), to_string(area.last()));
  const std::vector<int> gone = vanished(lab);
  if (gone.empty()) return addition;
  return addition +
         Text{" Nothing is left of {}.", " {}는 모두 덮여 사라집니다."}.with(names_of(gone));
}

Text describe_splits(const Rules& lab) {
  const std::vector<int> gone = vanished(lab);
  if (gone.empty()) return {"no colony is cut in pieces.", "조각난 무리가 없습니다."};
  const Regions pieces = regions_of(lab.before);
  for (const int number : gone) {
    const std::vector<Position>& cells = lab.colonies[number].cells;
    if (pieces.cells[pieces.index[cells.front()]].size() < cells.size()) continue;
    return Text{"colony {} dies as if it were cut, although it is in one piece.",
                "{}번 무리가 한 덩어리인데도 조각난 것으로 보고 없앱니다."}
        .with(number);
  }
  return Text{"the cut leaves {} in pieces, and every piece dies.",
              "{}가 조각나서 모든 조각이 사라집니다."}
      .with(names_of(gone));
}

Text describe_berth(const Rules& lab, const Berth& berth) {
  if (!berth) return {"It finds no room, and is lost.", "놓을 자리를 찾지 못해 사라집니다."};
  const std::string corner = to_string(berth->best);
  if (berth->reason.empty())
    return Text{"It finds no room, yet it is put at {}.",
                "놓을 자리를 찾지 못했는데도 {}에 놓습니다."}
        .with(corner);
  if (berth->rank == 0)
    return Text{"It goes to {}, the only place found.", "찾은 자리가 {} 하나뿐입니다."}.with(
        corner);
  const Text choice = berth->rank == 1 ? Text{"It goes to {0}, for {1}.", "자리는 {0}입니다({1})."}
                                       : Text{"It goes to {0}, for {1} and then {2}.",
                                              "자리는 {0}입니다({1}, 그중 {2})."};
  return choice.with(corner, lab.best_corner.criteria.front().words, berth->reason);
}

Text describe_score(const Rules& lab) {
  constexpr int kMostTold = 3;
  if (lab.borders.empty())
    return {"no two colonies touch, so the score is 0.", "맞닿은 무리가 없어 0점입니다."};
  Text terms;
  int told = 0;
  for (const auto& [pair, length] : lab.borders) {
    if (++told > kMostTold) break;
    const int first = lab.colonies[pair.first].area();
    const int second = lab.colonies[pair.second].area();
    const Text term =
        lab.worth(pair) == first * second
            ? Text{"{0} and {1} give {2} x {3}", "{0}번과 {1}번 {2} x {3}"}
            : Text{"{0} and {1} give {4}, not {2} x {3}", "{0}번과 {1}번 {2} x {3}이 아닌 {4}"};
    if (told > 1) terms = terms + Text{"; ", ", "};
    terms = terms + term.with(pair.first, pair.second, first, second, lab.worth(pair));
  }
  if (told > kMostTold)
    terms = terms + Text{"; {} more", " 외 {}쌍"}.with(lab.borders.size() - kMostTold);
  return Text{"the pairs that touch score {} ({}).", "맞닿은 쌍의 점수는 모두 {}점입니다({})."}
      .with(lab.score, terms);
}

Text describe(const Rules& lab, Phase phase) {
  if (phase == Phase::add) return describe_addition(lab);
  if (phase == Phase::split) return describe_splits(lab);
  if (phase == Phase::score) return describe_score(lab);
  return {"The dish is empty. It is drawn like an array [x][y], with x down and y across.",
          "용기가 비어 있습니다. 배열 [x][y]처럼 x는 아래쪽, y는 오른쪽으로 그립니다."};
}

Panel dish_panel(const Text& title, const Grid<int>& dish, int in_hand, Role role) {
  Panel panel = board_panel(title, dish, [&](Position at) {
    if (dish[at] == kEmpty) return Cell{};
    return body_cell(dish[at], dish[at] == in_hand ? role : Role::plain);
  });
  panel.row_axis = "x";
  panel.col_axis = "y";
  return panel;
}

Frame frame_of(const Rules& lab, const Text& event) {
  Frame frame{.caption = event};
  if (lab.experiment > 0)
    frame.caption = Text{"Experiment {}: ", "{}번째 실험: "}.with(lab.experiment) + event;
  frame.legend.push_back({Cell{Role::actor, "n"}, {"added or moved", "넣거나 옮긴 무리"}});
  frame.legend.push_back({Cell{Role::danger, "n"}, {"dies", "사라지는 무리"}});
  return frame;
}

}  // namespace

Frame Rules::draw(Phase phase) const {
  Panel panel =
      dish_panel({"Dish", "용기"}, dish, phase == Phase::add ? experiment : kEmpty, Role::actor);
  if (phase == Phase::split) {
    for (const Position at : dish.positions()) {
      if (dish[at] != before[at]) panel.cells[at] = body_cell(before[at], Role::danger);
    }
  }
  Frame frame = frame_of(*this, describe(*this, phase));
  frame.panels.push_back(std::move(panel));
  return frame;
}

Frame Rules::draw_move(const std::vector<int>& waiting, const Berth& berth) const {
  const int number = waiting.front();
  const Text turn = waiting.size() == 1 ? Text{"colony {0} (area {1}) is the only one left. {3}",
                                               "하나 남은 {0}번 무리(넓이 {1})의 차례입니다. {3}"}
                                        : Text{"colony {0} (area {1}) is next, for {2}. {3}",
                                               "{0}번 무리(넓이 {1})의 차례입니다({2}). {3}"};
  Frame frame =
      frame_of(*this, turn.with(number, colonies[number].area(),
                                moving_order.choose(waiting).reason, describe_berth(*this, berth)));
  Grid<int> left(input.side, input.side, kEmpty);
  for (const int one : waiting) {
    for (const Position at : colonies[one].cells) left[at] = one;
  }
  frame.panels.push_back(
      dish_panel({"Old dish", "기존 용기"}, left, number, berth ? Role::actor : Role::danger));
  frame.panels.push_back(dish_panel({"New dish", "새 용기"}, dish, number, Role::actor));
  return frame;
}

Board Rules::board(Phase phase) const {
  Text name{"the move of experiment {}", "{}번째 실험의 이동"};
  if (phase == Phase::add) name = {"the addition of experiment {}", "{}번째 실험의 무리 투입"};
  if (phase == Phase::split)
    name = {"the removal of cut colonies in experiment {}", "{}번째 실험의 조각난 무리 제거"};
  return {.cells = Board::Cells::from(dish),
          .phase = static_cast<int>(phase),
          .step_name = name.with(experiment)};
}

}  // namespace gridwalk::microbe_study
