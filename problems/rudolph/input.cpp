#include "rudolph/rules.hpp"

namespace gridwalk::rudolph {
namespace {

std::vector<Start> read_starts(Reader& in, int count, const Input& input) {
  std::vector<Start> starts;
  for (int line = 1; line <= count; ++line) {
    in.line("number r c|번호 r c", "Santa|산타", line);
    const int number = in.number({"number|번호", {1, count}});
    const Position at = in.position({input.side, input.side}, 1);
    const auto refuse = [&](const Text& found) {
      in.refuse(in.place(), Text{"Santa number {}: {}", "{}번 산타: {}"}.with(number, found));
    };
    bool taken = at == input.rudolph;
    for (const Start& earlier : starts) {
      if (earlier.number == number)
        refuse({"found a second time, expected each number once",
                "두 번 나오는데, 번호마다 한 번씩만 나와야 합니다"});
      taken = taken || earlier.at == at;
    }
    if (taken)
      refuse({"found on the cell of Rudolph or of another Santa, expected a free cell",
              "루돌프나 다른 산타와 같은 칸에 있는데, 빈칸에 있어야 합니다"});
    starts.push_back({number, at});
  }
  return starts;
}

}  // namespace

Input read(Reader& in) {
  // A Santa collides once a turn at most, so within these ranges his score fits an int.
  constexpr Range kSolverSize{1, 1000};
  constexpr Field kSide{"N (side|한 변)", {kShortestSide, kLongestSide}, kSolverSize};
  constexpr Field kTurns{"M (turns|턴 수)", {1, kMostTurns}, {0, 1'000'000}};
  constexpr Field kSantas{"P (Santas|산타 수)", {1, kMostSantas}, kSolverSize};
  in.line("N M P C D");
  Input input{in.number(kSide.drawn_up_to(kLongestSide)),
              in.number(kTurns.drawn_up_to(kMostTurns))};
  const int count = in.number(kSantas.drawn_up_to(100));
  in.limit({"M x P (moves|이동 수)", {0, 5'000'000}}, std::int64_t{input.turns} * count);
  input.rudolph_power =
      in.number({"C (Rudolph's power|루돌프의 힘)", {1, input.side}, kSolverSize});
  input.santa_power = in.number({"D (a Santa's power|산타의 힘)", {1, input.side}, kSolverSize});
  in.line("r c");
  input.rudolph = in.position({input.side, input.side}, 1);
  input.starts = read_starts(in, count, input);
  return input;
}

void write(const Input& input, Output& out) {
  out.line(input.side, input.turns, std::ssize(input.starts), input.rudolph_power,
           input.santa_power);
  out.line(input.rudolph.row + 1, input.rudolph.col + 1);
  for (const auto [number, at] : input.starts) out.line(number, at.row + 1, at.col + 1);
}

}  // namespace gridwalk::rudolph
