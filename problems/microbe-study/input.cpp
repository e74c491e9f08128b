#include "microbe-study/rules.hpp"

namespace gridwalk::microbe_study {

Input read(Reader& in) {
  constexpr Field kSide{"N (side|한 변)", {kShortestSide, kLongestSide}, {1, 100}};
  constexpr Field kExperiments{"Q (experiments|실험 수)", {1, kMostExperiments}, {1, 5000}};
  in.line("N Q");
  const int side = in.number(kSide.drawn_up_to(30));
  const int experiments = in.number(kExperiments.drawn_up_to(100));
  // One move may try every cell of every colony at every place.
  in.limit({"N^4 x Q", {0, kBillion / 5}}, std::int64_t{side} * side * side * side * experiments);

  Input input{side};
  for (int number = 1; number <= experiments; ++number) {
    in.line("r1 c1 r2 c2", "experiment|실험", number);
    const Position low =
        in.position({side, side}, 0, "r1 (lower x|작은 쪽 x)", "c1 (lower y|작은 쪽 y)");
    const Position high{in.number({"r2 (upper x|큰 쪽 x)", {low.row + 1, side}}),
                        in.number({"c2 (upper y|큰 쪽 y)", {low.col + 1, side}})};
    input.additions.push_back({low, high.row - low.row, high.col - low.col});
  }
  return input;
}

void write(const Input& input, Output& out) {
  out.line(input.side, std::ssize(input.additions));
  for (const auto& [low, rows, cols] : input.additions)
    out.line(low.row, low.col, low.row + rows, low.col + cols);
}

}  // namespace gridwalk::microbe_study
