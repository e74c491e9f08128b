#include "mint-choco/rules.hpp"

namespace gridwalk::mint_choco {

Input read(Reader& in) {
  in.line("N days");
  const int side =
      in.number(Field("N (side|한 변)", {1, kLongestSide}, {1, 300}).drawn_up_to(kLongestSide));
  const int days =
      in.number(Field("days|날짜 수", {1, kMostDays}, {1, 100'000}).drawn_up_to(kMostDays));
  in.limit({"N^2 x days|N^2 x 날짜 수", {1, 2'000'000}}, std::int64_t{side} * side * days);
  // At these limits all the faith together still fits an int.
  return {days, in.characters(side, side, kLetters, "row of tastes|음식 행"),
          in.grid<int>(side, side, {"faith|신앙심", {1, kMostFaith}, {1, 10'000}})};
}

void write(const Input& input, Output& out) {
  out.line(input.faith.rows(), input.days);
  out.packed(input.letters);
  out.grid(input.faith);
}

}  // namespace gridwalk::mint_choco
