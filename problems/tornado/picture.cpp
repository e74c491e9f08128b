#include "tornado/rules.hpp"

namespace gridwalk::tornado {
namespace {

constexpr Position kPatternCentre{2, 2};

Panel desert_panel(const Rules& storm) {
  // Narrow, as piles have four digits, yet it always shows two cells on every side of the tornado.
  constexpr int kWindow = 9;
  Panel desert = window_panel({"Sand", "모래"}, storm.sand, storm.at, kWindow, [&](Position at) {
    return number_cell(storm.sand[at], storm.passed[at] != 0 ? Role::visited : Role::plain);
  });
  desert.cells[storm.at - desert.origin] = {.role = Role::actor, .shape = arrow(storm.heading)};
  return desert;
}

/// The cells around the tornado, still empty.
Panel pattern_panel(const Text& title, Direction heading) {
  Panel pattern{
      .title = title, .cells = Grid<Cell>(5, 5, Cell{.role = Role::absent}), .has_axes = false};
  pattern.cells[kPatternCentre] = {.role = Role::actor, .shape = arrow(heading)};
  return pattern;
}

Frame frame_of(const Rules& storm, Panel desert, Panel pattern, Text caption) {
  desert.origin = desert.origin + Position{1, 1};
  return {.caption = std::move(caption),
          .panels = {std::move(desert), std::move(pattern)},
          .readouts = {{{"Sand lost", "밖으로 나간 모래"}, std::to_string(storm.lost)}},
          .legend = {{Cell{.role = Role::actor, .shape = Shape::west}, {"tornado", "토네이도"}},
                     {Cell{Role::visited}, {"passed", "지나온 칸"}},
                     {Cell{Role::changed, "n"}, {"sand lands", "모래가 떨어진 칸"}},
                     {Cell{Role::counted, "n"}, {"off the board", "격자 밖"}}}};
}

Text describe_scattering(const Rules& storm, const Move& move) {
  if (move.sand == 0) return {"no sand to scatter.", "흩날릴 모래가 없습니다."};
  std::int64_t blown = move.rest.amount;
  std::int64_t fallen = storm.sand.contains(move.rest.to) ? 0 : move.rest.amount;
  for (const Drift& share : move.shares) {
    blown += share.amount;
    if (!storm.sand.contains(share.to)) fallen += share.amount;
  }
  Text text = Text{"{} sand scatters, {} of it one cell {}", "모래 {0} 중 알파는 {1}({2} 칸)"}.with(
      move.sand, move.rest.amount, screen_name(storm.pattern_heading()));
  text = text +
         (fallen == 0
              ? Text{".", "입니다."}
              : Text{"; in all {} falls off.", ", 격자 밖으로 나간 양은 {}입니다."}.with(fallen));
  for (std::size_t i = 0; i < kShares.size(); ++i) {
    if (move.shares[i].amount * 100 <= move.sand * kShares[i].percent) continue;
    text = text + Text{" It rounds {}% up to {}.", " {}%를 올림해서 {}만큼 보냅니다."}.with(
                      kShares[i].percent, move.shares[i].amount);
    break;
  }
  if (blown != move.sand)
    text = text + Text{" The parts add up to {}.", " 흩날린 양을 더하면 {}입니다."}.with(blown);
  if (fallen != move.lost)
    text = text + Text{" It counts only {}.", " 그중 {}만 셉니다."}.with(move.lost);
  return text;
}

}  // namespace

Frame Rules::draw_start() const {
  Panel pattern = pattern_panel({"Shares", "비율"}, heading);
  for (const Share share : kShares) {
    const Position to = kPatternCentre + share.offset(heading);
    pattern.cells[to] = {.label = fmt::format("{}%", share.percent)};
  }
  pattern.cells[step(kPatternCentre, heading)] = {.label = "a"};
  return frame_of(
      *this, desert_panel(*this), std::move(pattern),
      {"The tornado starts at the centre. The pattern shows the shares, and a is what remains.",
       "토네이도가 가운데에서 시작합니다. 그림은 모래가 흩날리는 비율이고 a는 남은 모래입니다."});
}

Frame Rules::draw(const Move& move) const {
  Panel desert = desert_panel(*this);
  Panel pattern = pattern_panel({"Scattered", "흩날린 양"}, heading);
  const auto show = [&](Drift drift) {
    Cell& cell = pattern.cells[kPatternCentre + (drift.to - at)] = number_cell(drift.amount);
    if (drift.amount == 0) return;
    cell.role = sand.contains(drift.to) ? Role::changed : Role::counted;
    if (sand.contains(drift.to)) desert.cells[drift.to - desert.origin].role = Role::changed;
  };
  for (const Drift& share : move.shares) show(share);
  show(move.rest);
  Text outcome = describe_scattering(*this, move);
  if (moves_left == 0 && at != Position{})
    outcome = outcome + Text{" It ends here, not at (1, 1).", " (1, 1)이 아닌 여기서 끝납니다."};
  return frame_of(*this, std::move(desert), std::move(pattern),
                  Text{"Move {} to {}: ", "{} {} 칸으로 이동: "}.with(
                      screen_name(heading), to_string(at + Position{1, 1})) +
                      outcome);
}

Board Rules::board() const {
  const int moves = side * side - 1 - moves_left;
  Board kept{.cells = sand,
             .phase = moves == 0 ? Board::kStart : 1,
             .step_name = Text{"the tornado's move {}", "토네이도의 {}번째 이동"}.with(moves),
             .spent = passed.find_all(1)};
  kept.spent.push_back(at);
  return kept;
}

}  // namespace gridwalk::tornado
