#include <gridwalk/error.hpp>

#include "support.hpp"

namespace gridwalk::gears {
namespace {

std::string score_of(std::string_view teeth, int count, std::string_view command) {
  return find_problem("gears").solve(
      fmt::format("{}{}\n{}", lines(teeth), count, repeated(lines(command), count)));
}

// Only gear 4 has both poles, so the score tells where its one south tooth has got to.
TEST(Gears, TakesFarMoreCommandsThanTheJudgeGives) {
  constexpr std::string_view kTeeth = "00000000 / 11111111 / 00000000 / 00010000";
  EXPECT_EQ(score_of(kTeeth, 80'003, "4 -1"), "10\n");
  EXPECT_EQ(score_of(kTeeth, 80'003, "4 1"), "2\n");
  EXPECT_EQ(score_of(kTeeth, 80'005, "4 1"), "10\n");
}

TEST(Gears, TakesNoCommandsButNoThirdDirection) {
  constexpr std::string_view kTeeth = "10000000 / 00000000 / 10000000 / 00000000";
  EXPECT_EQ(score_of(kTeeth, 0, ""), "5\n");
  EXPECT_THAT([&] { score_of(kTeeth, 1, "2 0"); },
              testing::ThrowsMessage<InputError>(HasSubstr("found 0, expected 1 or -1")));
}

}  // namespace
}  // namespace gridwalk::gears
