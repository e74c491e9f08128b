#include "bread/rules.hpp"

namespace gridwalk::bread {
namespace {

[[noreturn]] void refuse_store(Reader& in, Place place, int index, Position at, const Text& fault) {
  in.refuse(place, Text{"store {} at ({}, {}): {}", "{}번째 편의점 ({}, {}): {}"}.with(
                       index + 1, at.row + 1, at.col + 1, fault));
}

Position read_store(Reader& in, const Input& so_far) {
  const int index = static_cast<int>(so_far.stores.size());
  in.line("r c", "store|편의점", index + 1);
  const Position at = in.position(so_far.town.positions(), 1);
  if (so_far.town[at] == kCamp) {
    refuse_store(in, in.place(), index, at,
                 {"found a camp, expected an empty cell", "베이스캠프인데, 빈칸이어야 합니다"});
  }
  if (std::count(so_far.stores.begin(), so_far.stores.end(), at) > 0) {
    refuse_store(in, in.place(), index, at,
                 {"found an earlier store, expected a cell of its own",
                  "앞의 편의점과 같은 칸인데, 서로 달라야 합니다"});
  }
  return at;
}

/// The search ends at the walker, as all that is nearer to the store is known by then.
Grid<int> distances_up_to(const Person& walker, const Grid<int>& town) {
  bool met = false;
  const auto can_step = [&](Position, Position to) {
    if (met || town[to] == kClosed) return false;
    met = to == walker.at;
    return true;
  };
  return flood(town, {walker.store}, can_step).distance;
}

}  // namespace

std::optional<int> first_cut_off(const Input& input) {
  Run unseen;
  Rules game{{input, unseen}};
  std::optional<int> first;
  game.measure_for_step = [&](const Person& walker) { return distances_up_to(walker, game.town); };
  game.cut_off = [&](const Person& person) { first = first.value_or(person.index); };
  game.goes_on = [&first, unfinished = game.goes_on] { return !first && unfinished(); };
  game.play();
  return first;
}

Input read(Reader& in) {
  in.line("n m");
  // Every step of every walker searches the whole town.
  const int side = in.number({"n (side|한 변)", {kShortestSide, kLongestSide}, {2, 40}});
  const int cells = side * side;
  const int people = in.number({"m (people|사람 수)", {1, std::min(cells, kMostPeople)}, {1, 100}});
  Input input{in.grid<int>(side, side, {"cell|칸", {kEmpty, kCamp}})};
  if (2 * people > cells) {
    in.refuse(in.place(),
              Text{"map: found {} cells, expected at least {}, for a camp and a store each",
                   "지도: {}칸인데, 사람마다 베이스캠프와 편의점이 있으려면 {}칸 이상이어야 합니다"}
                  .with(cells, 2 * people));
  }
  in.limit({"camps|베이스캠프 수", {people, cells - people}}, input.town.count(kCamp));

  std::vector<Place> places;
  while (std::ssize(input.stores) < people) {
    input.stores.push_back(read_store(in, input));
    places.push_back(in.place());
  }
  if (const std::optional<int> index = first_cut_off(input)) {
    refuse_store(in, places[*index], *index, input.stores[*index],
                 {"closed cells cut its person off, expected a route to stay open",
                  "막힌 칸 때문에 갈 길이 없어지는데, 항상 갈 수 있어야 합니다"});
  }
  return input;
}

void write(const Input& input, Output& out) {
  out.line(input.town.rows(), std::ssize(input.stores));
  out.grid(input.town);
  for (const Position at : input.stores) out.line(at.row + 1, at.col + 1);
}

}  // namespace gridwalk::bread
