#include <bitset>

#include "microbes/rules.hpp"

namespace gridwalk::microbes {
namespace {

constexpr std::int64_t kMostMoves = 200'000'000;

Colonies read_colonies(Reader& in, int count, int side) {
  const Range inside{1, side - 2};
  const Range board{0, side - 1};
  // Once anything is unofficial the board may be huge, and one more broken promise is no news.
  const bool checked = in.official();
  std::array<std::bitset<kLongestSide>, kLongestSide> taken;
  Colonies colonies;
  for (int number = 1; number <= count; ++number) {
    in.line("row column count direction|행 열 미생물 수 방향", "colony|군집", number);
    const Colony colony{
        {in.number({"row|행", inside, board}), in.number({"column|열", inside, board})},
        in.number({"count|미생물 수", {1, kLargestCount}, {1, kBillion}}),
        kHeadings[in.number({"direction|방향", {1, 4}}) - 1]};
    if (!inside.contains(colony.at.row) || !inside.contains(colony.at.col)) {
      in.refuse(in.place(), Text{"colony {}: found it on the rim, expected it inside",
                                 "{}번째 군집: 가장자리에 있습니다. 안쪽에 있어야 합니다"}
                                .with(number));
    }
    colonies.push_back(colony);
    if (!checked) continue;
    if (taken[colony.at.row][colony.at.col])
      in.broken_promise(in.place(), Text{"colony {}: starts on another colony",
                                         "{}번째 군집: 다른 군집과 같은 칸에서 시작합니다"}
                                        .with(number));
    taken[colony.at.row][colony.at.col] = true;
  }
  return colonies;
}

}  // namespace

Input read(Reader& in) {
  in.line("N M K");
  Input input{
      in.number(side_field("N (side|한 변)", {kShortestSide, kLongestSide}, {3, 2000})),
      in.number(Field("M (hours|시간)", {1, kMostHours}, {0, kMostMoves}).drawn_up_to(2000))};
  const int count =
      in.number(Field("K (colonies|군집 수)", {kFewestColonies, kMostColonies}, {0, 1'000'000})
                    .drawn_up_to(2000));
  const Place header = in.place();
  in.limit({"M x K (moves|이동 수)", {0, kMostMoves}}, std::int64_t{input.hours} * count);
  input.colonies = read_colonies(in, count, input.side);
  if (!in.official()) return input;

  const Fate fate = simulate(input);
  input.survivors_as_read = fate.survivors;
  if (const std::optional<Tie>& tie = fate.first_tie) {
    in.broken_promise(
        header,
        Text{
            "hour {}: two colonies of {} meet at ({}, {}), the judge never lets equal ones meet",
            "{}시간째: 미생물이 {}마리인 두 군집이 ({}, {})에서 만납니다. 문제에서는 수가 같은 군집이 만나지 않습니다"}
            .with(tie->hour, tie->count, tie->at.row, tie->at.col));
  }
  return input;
}

void write(const Input& input, Output& out) {
  out.line(input.side, input.hours, std::ssize(input.colonies));
  for (const Colony& colony : input.colonies)
    out.line(colony.at.row, colony.at.col, colony.count, code_of(colony.heading));
}

}  // namespace gridwalk::microbes
