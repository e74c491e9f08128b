#include "tree-kill/rules.hpp"

namespace gridwalk::tree_kill {

Input read(Reader& in) {
  Input input;
  in.line("n m k c");
  const int side = in.number({"n (side|한 변)", {kShortestSide, kLongestSide}, {1, 100}});
  input.years =
      in.number(Field("m (years|햇수)", {1, kMostYears}, {1, 100'000}).drawn_up_to(kMostYears));
  in.limit(Field("n^2 x m", {0, 10'000'000}).drawn_up_to(1'000'000),
           std::int64_t{side} * side * input.years);
  const Place years_place = in.place();
  input.reach = in.number({"k (reach|확산 범위)", {1, kLongestReach}, {0, kBillion}});
  input.period =
      in.number({"c (years of poison|제초제 지속 기간)", {1, kLongestPeriod}, {0, kBillion}});
  input.forest = in.grid<int>(side, side, {"cell|칸", {kWall, kMostTrees}, {kWall, kBillion}});

  // Shares that add up may compound from year to year, so only playing tells how large they get.
  if (total_killed(input) > kMostKilled) {
    in.refuse(years_place,
              {"m (years): found that over 10^15 trees die in that time, expected at most 10^15",
               "m (햇수): 그동안 박멸하는 나무가 10^15그루를 넘는데, 10^15그루 이하여야 합니다"});
  }
  return input;
}

void write(const Input& input, Output& out) {
  out.line(input.forest.rows(), input.years, input.reach, input.period);
  out.grid(input.forest);
}

Text unsafe(const Input& input) {
  if (total_killed(input) <= INT32_MAX) return {};
  return {"the answer does not fit in 32 bits, of which the statement gives no warning",
          "답이 32비트 정수의 범위를 넘는데, 문제에는 그런 안내가 없습니다"};
}

}  // namespace gridwalk::tree_kill
