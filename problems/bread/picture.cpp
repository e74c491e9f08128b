#include "bread/rules.hpp"

namespace gridwalk::bread {
namespace {

constexpr Position kOrigin{1, 1};

std::string name_of(Position at) { return to_string(at + kOrigin); }

/// What decided a step, from the least telling to the most. Only a wrong rule has the last two.
enum class Cause : std::uint8_t { straight, tie, detour, astray, closed_early };

Cause cause_of(const Rules& game, const Stride& stride) {
  const Position from = stride.walker.at;
  const Position store = stride.walker.store;
  if (game.town[store] == kClosed) return Cause::closed_early;
  const Grid<int> distance = distances_to(store, game.town);
  const int left = distance[stride.to()];
  if (left == kUnreached) return Cause::astray;
  for (const Direction way : kDirections) {
    const Position other = step(from, way);
    if (distance.contains(other) && distance[other] != kUnreached && distance[other] < left)
      return Cause::astray;
  }
  if (!stride.way.rivals.empty()) return Cause::tie;
  return left >= manhattan(from, store) ? Cause::detour : Cause::straight;
}

Text describe_walk(const Rules& game) {
  if (game.strides.empty()) return {"nobody is walking.", "걷는 사람이 없습니다."};
  const std::array<Text, 5> causes{{
      {"Person {} goes {}, along a shortest route.", "{}번은 최단 경로를 따라 {}으로 갑니다."},
      {"Person {} has a choice of routes and goes {}, by {}.",
       "{}번은 경로가 여럿이라 {}으로 갑니다({})."},
      {"Person {} goes {}, on the shortest way round closed cells.",
       "{}번은 막힌 칸을 돌아가는 최단 경로를 따라 {}으로 갑니다."},
      {"Person {} goes {}, although no shortest open route starts that way.",
       "{}번은 지금의 최단 경로가 아닌데도 {}으로 갑니다."},
      {"Person {} goes {} into the store, which closes although the walking is not over.",
       "{}번이 {}의 편의점에 들어가자, 이동 단계가 끝나기도 전에 그 칸이 막힙니다."},
  }};
  const Stride* told = &game.strides.front();
  Cause most = Cause::straight;
  for (const Stride& stride : game.strides) {
    const Cause cause = cause_of(game, stride);
    if (cause > most) told = &stride;
    most = std::max(most, cause);
  }
  return Text{"{0} on the move. ", "{1}명이 한 칸 갑니다. "}.with(
             counted(std::ssize(game.strides), "walker"), game.strides.size()) +
         causes[static_cast<int>(most)].with(told->walker.index + 1, screen_name(told->way.best),
                                             told->way.reason);
}

Text describe_arrivals(const Rules& game) {
  if (game.arrivals.empty()) return {"nobody arrives.", "도착한 사람이 없습니다."};
  std::string numbers;
  for (const Person& person : game.arrivals)
    numbers += (numbers.empty() ? "" : ", ") + std::to_string(person.index + 1);
  const Text words = game.arrivals.size() == 1
                         ? Text{"person {} has arrived, so that store is closed for good.",
                                "{}번이 도착해 그 편의점은 이제 지나갈 수 없습니다."}
                         : Text{"people {} have arrived, so their stores are closed for good.",
                                "{}번이 도착해 그 편의점들은 이제 지나갈 수 없습니다."};
  return words.with(numbers);
}

Text describe_entry(const Rules& game) {
  const Person& person = game.people.back();
  const Text tie = game.camp.rank > 1 ? Text{" in a tie", "거리가 같은 곳 중 "} : Text{};
  Text entry = Text{"person {} takes the camp at {}, chosen{} for {}. It closes.",
                    "{}번이 베이스캠프 {}에 들어가고({}{}), 그 칸이 막힙니다."}
                   .with(person.index + 1, name_of(person.at), tie, game.camp.reason);
  Grid<int> before = game.town;
  before[person.at] = kCamp;
  const int distance = distances_to(person.store, before)[person.at];
  if (distance == kUnreached)
    return entry + Text{" Yet it is cut off from the store.", " 그런데 편의점까지 길이 없습니다."};
  if (distance == game.to_new_store[person.at]) return entry;
  return entry + Text{" Yet the store is {} steps away, not {}.",
                      " 그런데 편의점까지의 거리는 {1}이 아니라 {0}입니다."}
                     .with(distance, game.to_new_store[person.at]);
}

Text describe(const Rules& game, Phase phase) {
  if (phase == Phase::start) {
    return {"Every cell is open, and everyone is still outside.",
            "아직 막힌 칸이 없고, 모두 격자 밖에 있습니다."};
  }
  const Text minute = Text{"Minute {}: ", "{}분: "}.with(game.minute);
  if (phase == Phase::walk) return minute + describe_walk(game);
  if (phase == Phase::arrive) return minute + describe_arrivals(game);
  if (phase == Phase::enter) return minute + describe_entry(game);
  return minute + Text{"everyone has arrived.", "모두 편의점에 도착했습니다."};
}

Panel town_panel(const Rules& game) {
  Panel town = board_panel({"Town", "격자"}, game.town, [&](Position at) {
    if (game.town[at] == kClosed) return Cell{Role::wall};
    return game.town[at] == kCamp ? Cell{Role::counted, "C"} : Cell{};
  });
  town.origin = kOrigin;
  int number = 0;
  for (const Position store : game.input.stores) {
    ++number;
    if (game.town[store] != kClosed) town.cells[store] = number_cell(number, Role::item);
  }
  for (const Person& person : game.people) {
    if (person.arrived) continue;
    const Role role = game.town[person.at] == kClosed ? Role::changed : Role::actor;
    Cell& cell = town.cells[person.at];
    if (cell.role != role) {
      cell = number_cell(person.index + 1, role);
    } else if (cell.label.back() != '+') {
      cell.label += '+';
    }
    town.focus = person.at;
  }
  return town;
}

}  // namespace

Frame Rules::draw(Phase phase) const {
  Frame frame{.caption = describe(*this, phase)};
  Panel& panel = frame.panels.emplace_back(town_panel(*this));
  if (phase == Phase::walk) {
    for (const Stride& stride : strides)
      panel.paths.push_back({.points = {stride.walker.at, stride.to()}});
  }
  frame.readouts.push_back({{"Arrived", "도착한 사람"}, std::to_string(arrived)});
  const auto key = [&](const Cell& sample, const char* english, const char* korean) {
    frame.legend.push_back({sample, {english, korean}});
  };
  key({Role::actor, "n"}, "person n (+ with others)", "n번 사람(+는 여럿)");
  key({Role::changed, "n"}, "on a closed cell", "막힌 칸 위의 사람");
  key({Role::item, "n"}, "store of person n", "n번의 편의점");
  key({Role::counted, "C"}, "unused camp", "빈 베이스캠프");
  key({Role::wall}, "closed", "막힌 칸");
  frame.legend.push_back({Stroke{}, {"step", "이동"}});
  return frame;
}

/// Marks, because programs close a cell with 2, with -1, or in an array of its own.
Board Rules::board(Phase phase) const {
  Board kept{.kind = Board::Kind::marks,
             .cells = {town.rows(), town.cols()},
             .settles_answer = false};  // The walkers are not on it.
  for (const Position at : town.find_all(kClosed)) kept.cells[at] = 1;
  if (phase == Phase::arrive) {
    kept.phase = 1;
    kept.step_name = Text{"the arrivals of minute {}", "{}분의 도착 처리"}.with(minute);
  } else if (phase == Phase::enter) {
    kept.phase = 2;
    kept.step_name = Text{"the entry of minute {}", "{}분의 베이스캠프 배정"}.with(minute);
  }
  return kept;
}

}  // namespace gridwalk::bread
