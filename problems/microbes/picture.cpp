#include "microbes/rules.hpp"
#include "text/strings.hpp"

namespace gridwalk::microbes {
namespace {

Text describe(const Merge& merge) {
  std::vector<std::string> counts;
  for (const Colony& member : merge.members) counts.push_back(std::to_string(member.count));
  return Text{"{} merge at {} and head {} like the {}",
              "{1}에서 {0} 합쳐짐, {3}마리 군집을 따라 {2}으로 향함"}
             .with(joined(counts, " + "), to_string(merge.leader.at),
                   screen_name(merge.leader.heading), merge.leader.count) +
         (merge.leader.count < largest(merge.members).count
              ? Text{", which is not the largest", "(가장 큰 군집이 아님)"}
              : Text{});
}

Text describe(const Poisoning& poisoning) {
  const Text text = poisoning.after == 0
                        ? Text{"the poison at {} kills the last microbe of a colony",
                               "{}의 약품에 마지막 한 마리가 죽어 군집이 사라짐"}
                        : Text{"the poison at {} halves {} to {}{} and turns it back",
                               "{}의 약품에 닿아 {}마리가 {}마리로 줄고{} 방향이 반대로 바뀜"};
  const Text rounded_up =
      poisoning.after > poisoning.before / 2 ? Text{", rounding up,", "(올림)"} : Text{};
  return text.with(to_string(poisoning.at), poisoning.before, poisoning.after, rounded_up);
}

/// Tells of one event in the window, a merge if there is one, and counts the others.
Text summary(const Rules& dish, const Panel& board) {
  if (dish.hour == 0) {
    return Text{"the colonies start, with poison in rows and columns 0 and {}",
                "군집들이 출발함, 약품은 0번과 {}번 행과 열에 있음"}
        .with(dish.input.side - 1);
  }
  const std::size_t events = dish.merges.size() + dish.poisonings.size();
  if (events == 0) return {"every colony moves one cell", "모든 군집이 한 칸씩 이동"};

  const auto in_view = [&](Position at) { return board.cells.contains(at - board.origin); };
  const Text more =
      events == 1 ? Text{} : Text{" (other events: {})", " (외 {}건)"}.with(events - 1);
  for (const Merge& merge : dish.merges) {
    if (in_view(merge.leader.at)) return describe(merge) + more;
  }
  for (const Poisoning& poisoning : dish.poisonings) {
    if (in_view(poisoning.at)) return describe(poisoning) + more;
  }
  return Text{"all events are out of view (merges: {}, halvings: {})",
              "화면 밖에서 합쳐짐 {}건, 약품에 닿음 {}건"}
      .with(dish.merges.size(), dish.poisonings.size());
}

}  // namespace

Frame Rules::draw() const {
  constexpr int kWindow = 20;
  const Cell poison{.role = Role::wall};
  // A large board is seen around its largest colony, which no merge turns aside.
  const Position focus = colonies.empty() ? Position{} : largest(colonies).at;
  Panel board = window_panel({"Board", "구역"}, Positions(input.side, input.side), focus, kWindow,
                             [&](Position at) { return on_rim(at, input.side) ? poison : Cell{}; });

  Cell out_of_view;
  const auto cell = [&](Position at) -> Cell& {
    return board.cells.contains(at - board.origin) ? board.cells[at - board.origin] : out_of_view;
  };
  for (const Colony& colony : colonies)
    cell(colony.at) = {Role::item, std::to_string(colony.count), arrow(colony.heading)};
  for (const Merge& merge : merges) cell(merge.leader.at).role = Role::frontier;
  for (const Poisoning& poisoning : poisonings) {
    cell(poisoning.at).role = Role::danger;
    cell(poisoning.at).label = std::to_string(poisoning.after);
  }

  const auto sample = [](Role role) { return Cell{.role = role, .shape = Shape::east}; };
  return {.caption = Text{"Hour {}: {}.", "{}시간: {}."}.with(hour, summary(*this, board)),
          .panels = {std::move(board)},
          .readouts = {{{"Colonies", "군집"}, std::to_string(colonies.size())},
                       {{"Microbes", "미생물"}, std::to_string(total_of(colonies))}},
          .legend = {{sample(Role::item), {"colony and its heading", "군집과 이동 방향"}},
                     {sample(Role::frontier), {"merged", "합쳐짐"}},
                     {sample(Role::danger), {"halved", "절반으로 줄어듦"}},
                     {poison, {"poison", "약품"}}}};
}

Board Rules::board() const {
  Board kept{.cells = {input.side, input.side},
             .phase = hour == 0 ? Board::kStart : 1,
             .step_name = Text{"hour {}", "{}시간째"}.with(hour)};
  for (const Colony& colony : colonies) kept.cells[colony.at] += colony.count;
  return kept;
}

}  // namespace gridwalk::microbes
