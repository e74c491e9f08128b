// The plane is drawn in half units, through a window that follows the meetings.
#include "atoms/rules.hpp"
#include "text/strings.hpp"

namespace gridwalk::atoms {
namespace {

std::string halved(int halves) {
  return fmt::format("{}{}{}", halves < 0 ? "-" : "", std::abs(halves) / 2,
                     halves % 2 == 0 ? "" : ".5");
}

std::string point_name(Position place) {
  return fmt::format("({}, {})", halved(place.col), halved(-place.row));
}

Cell flying(int number, Direction heading) {
  return {Role::item, std::to_string(number), arrow(heading)};
}

Cell blast() { return {Role::danger, "*"}; }

/// The atoms at one point in this tick.
struct Gathering {
  Position place;
  std::vector<int> atoms;
  std::vector<int> survivors;
};

Gathering gathering_at(const Rules& plane, Position place) {
  Gathering gathering{place};
  for (int atom = 0; atom < std::ssize(plane.input.atoms); ++atom) {
    if (!plane.exists(atom) || plane.place_of(atom) != place) continue;
    gathering.atoms.push_back(atom);
    if (plane.vanished_in[atom] == kNever) gathering.survivors.push_back(atom);
  }
  return gathering;
}

/// Holds every start, and so every meeting, with a unit to spare.
Rectangle field_of(const std::vector<Atom>& atoms, Position focus) {
  Position low = focus;
  Position high = focus;
  for (const Atom& atom : atoms) {
    const auto [row, col] = atom.place_at(0);
    low = {std::min(low.row, row), std::min(low.col, col)};
    high = {std::max(high.row, row), std::max(high.col, col)};
  }
  return {low - Position{2, 2}, high.row - low.row + 5, high.col - low.col + 5};
}

Panel plane_panel(const Rules& plane, const Gathering& focus) {
  constexpr int kWindow = 17;
  const Rectangle field = field_of(plane.input.atoms, focus.place);
  Panel panel = window_panel({}, Positions(field.rows, field.cols), focus.place - field.corner,
                             kWindow, [](Position) { return Cell{}; });
  panel.origin = panel.origin + field.corner;
  const Position last{panel.cells.rows() - 1, panel.cells.cols() - 1};
  // Axes would count downwards, and in halves.
  panel.has_axes = false;
  panel.is_part = false;  // The title says which.
  panel.title =
      Text{"From {} at the top left to {}, in half units", "왼쪽 위 {}부터 {}까지, 한 칸은 0.5"}
          .with(point_name(panel.origin), point_name(panel.origin + last));

  for (int atom = 0; atom < std::ssize(plane.input.atoms); ++atom) {
    const Position at = plane.place_of(atom) - panel.origin;
    if (!plane.exists(atom) || !panel.cells.contains(at)) continue;
    if (plane.vanished_in[atom] == kNever) {
      panel.cells[at] = flying(atom + 1, plane.input.atoms[atom].heading);
    } else if (panel.cells[at] == Cell{}) {
      panel.cells[at] = blast();
    }
  }
  for (const int atom : focus.atoms) {
    const auto [row, col] = plane.input.atoms[atom].place_at(0) - panel.origin;
    const Position from{std::clamp(row, 0, last.row), std::clamp(col, 0, last.col)};
    panel.paths.push_back({{Role::visited}, {from, focus.place - panel.origin}});
  }
  return panel;
}

Frame frame_of(const Rules& plane, const Gathering& focus, Text caption) {
  const auto left = std::count(plane.vanished_in.begin(), plane.vanished_in.end(), kNever);
  return {.caption = std::move(caption),
          .panels = {plane_panel(plane, focus)},
          .readouts = {{{"Atoms", "남은 원자"}, std::to_string(left)},
                       {{"Energy released", "방출된 에너지"}, std::to_string(plane.released)}},
          .legend = {{flying(1, Direction::east), {"atom and its heading", "원자 번호와 방향"}},
                     {blast(), {"vanished", "소멸"}},
                     {Stroke{Role::visited}, {"way here", "지나온 길"}}}};
}

std::string numbers_of(const std::vector<int>& atoms) {
  std::vector<std::string> numbers;
  numbers.reserve(atoms.size());
  for (const int atom : atoms) numbers.push_back(std::to_string(atom + 1));
  return joined(numbers, ", ");
}

Text words_for(const Gathering& gathering) {
  if (gathering.atoms.size() == 1 && gathering.survivors.empty())
    return {"atom {0} vanishes at {1}, although no other atom is there",
            "{1}에 다른 원자가 없는데도 {0}번 원자가 소멸"};
  if (gathering.atoms.size() == 1)
    return {"atom {0} passes {1}; what it would have met there has already vanished",
            "{0}번 원자가 {1} 지점을 통과, 여기서 만날 원자는 이미 소멸함"};
  if (gathering.survivors.empty())
    return {"atoms {0} meet at {1} and vanish", "{0}번 원자가 {1}에서 만나 소멸"};
  return {"atoms {0} meet at {1}, yet {2} will fly on",
          "{0}번 원자가 {1}에서 만났는데도 {2}번은 계속 이동"};
}

/// The first atom that is left, for a step in which nothing meets.
Gathering quiet_focus(const Rules& plane) {
  for (int atom = 0; atom < std::ssize(plane.input.atoms); ++atom) {
    if (plane.exists(atom)) return {plane.place_of(atom)};
  }
  return {plane.sites.empty() ? Position{} : *plane.sites.begin()};
}

}  // namespace

Frame Rules::draw_start() const {
  return frame_of(
      *this, quiet_focus(*this),
      {"0 s: the atoms set off. Each step jumps to the next moment at which paths meet.",
       "0초: 원자들이 출발합니다. 단계마다 경로가 만나는 다음 시각으로 건너뜁니다."});
}

Frame Rules::draw_meetings() const {
  Gathering shown;
  for (const Position site : sites) {
    shown = gathering_at(*this, site);
    const bool only_passes = shown.atoms.size() == 1 && shown.survivors.size() == 1;
    if (!only_passes) break;
  }
  const Text more =
      sites.size() == 1 ? Text{} : Text{" (other points: {})", " (외 {}곳)"}.with(sites.size() - 1);
  const Text event = words_for(shown).with(numbers_of(shown.atoms), point_name(shown.place),
                                           numbers_of(shown.survivors));
  return frame_of(*this, shown, Text{"{} s: {}{}.", "{}초: {}{}."}.with(halved(tick), event, more));
}

Frame Rules::draw_end() const {
  return frame_of(*this, quiet_focus(*this),
                  Text{"From {} s on, no atoms meet.", "{}초부터는 만나는 원자가 없습니다."}.with(
                      halved(tick)));
}

}  // namespace gridwalk::atoms
