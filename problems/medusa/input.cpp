#include "medusa/rules.hpp"

namespace gridwalk::medusa {
namespace {

void require_road(Reader& in, const Grid<int>& town, Position at, const Text& name) {
  if (town[at] == kRoad) return;
  in.refuse(
      in.place_of(at),
      Text{"{} at {}: found 1, expected a road (0)", "{} {}: 값이 1인데, 도로(0)여야 합니다"}.with(
          name, to_string(at)));
}

std::vector<Position> read_warriors(Reader& in, int count, int side, Position home) {
  const std::vector<int> values =
      in.numbers(std::int64_t{2} * count, {"warrior coordinate|전사의 좌표", {0, side - 1}});
  std::vector<Position> warriors;
  warriors.reserve(count);
  for (std::size_t i = 0; i < values.size(); i += 2) {
    warriors.push_back({values[i], values[i + 1]});
    if (warriors.back() != home) continue;
    in.broken_promise(
        in.place(),
        Text{"warrior {}: starts at Medusa's home", "{}번째 전사: 메두사의 집에서 시작합니다"}.with(
            warriors.size()));
  }
  return warriors;
}

}  // namespace

Input read(Reader& in) {
  constexpr Field kSide{"N (side|한 변)", {kShortestSide, kLongestSide}, {2, 200}};
  constexpr Field kWarriors{"M (warriors|전사 수)", {0, kMostWarriors}, {0, 1000}};
  in.line("N M");
  const int side = in.number(kSide.drawn_up_to(kLongestSide));
  const int warriors = in.number(kWarriors);

  Input input;
  in.line("Sr Sc Er Ec");
  input.home = in.position({side, side}, 0, "Sr (home row|집의 행)", "Sc (home column|집의 열)");
  input.park =
      in.position({side, side}, 0, "Er (park row|공원의 행)", "Ec (park column|공원의 열)");
  if (input.park == input.home) {
    in.refuse(in.place(), {"park: found it at Medusa's home, expected another cell",
                           "공원: 메두사의 집과 같은 칸에 있습니다. 서로 다른 칸이어야 합니다"});
  }
  input.warriors = read_warriors(in, warriors, side, input.home);
  input.town = in.grid<int>(side, side, {"cell|칸", {kRoad, kOffRoad}});
  require_road(in, input.town, input.home, {"home", "집"});
  require_road(in, input.town, input.park, {"park", "공원"});
  return input;
}

void write(const Input& input, Output& out) {
  out.line(input.town.rows(), std::ssize(input.warriors));
  out.line(input.home.row, input.home.col, input.park.row, input.park.col);
  std::vector<int> coordinates;
  for (const Position at : input.warriors) {
    coordinates.push_back(at.row);
    coordinates.push_back(at.col);
  }
  out.list(coordinates);  // Right programs read this line even when it is empty.
  out.grid(input.town);
}

}  // namespace gridwalk::medusa
