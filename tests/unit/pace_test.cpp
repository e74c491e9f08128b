#include "run/pace.hpp"

#include "support.hpp"

namespace gridwalk {
namespace {

TEST(Pace, GivesUpOnlyInAHurry) {
  Pace pace;
  pace.note_end(Pace::Way::warm, 0.01);
  pace.note_stall();
  EXPECT_EQ(pace.patience(Pace::Way::warm), std::nullopt);
  pace.hurry(true);
  EXPECT_NE(pace.patience(Pace::Way::warm), std::nullopt);
  pace.hurry(false);
  EXPECT_EQ(pace.patience(Pace::Way::warm), std::nullopt);
}

TEST(Pace, WaitsOutTheFirstStallAndNotTheNext) {
  Pace pace;
  pace.hurry(true);
  pace.note_end(Pace::Way::process, 0.01);
  EXPECT_GT(pace.patience(Pace::Way::process), kBriefSeconds);
  pace.note_stall();
  EXPECT_LT(pace.patience(Pace::Way::process).value(), kBriefSeconds / 4);
}

TEST(Pace, GoesByTheLongestRunThatStartedTheSameWay) {
  Pace pace;
  pace.hurry(true);
  pace.note_stall();
  pace.note_end(Pace::Way::warm, 0);
  EXPECT_EQ(pace.patience(Pace::Way::new_host), std::nullopt);
  pace.note_end(Pace::Way::new_host, 0.3);
  pace.note_end(Pace::Way::new_host, 0.1);
  EXPECT_GT(pace.patience(Pace::Way::new_host), 0.6);
  EXPECT_LT(pace.patience(Pace::Way::warm).value(), 0.1);
}

}  // namespace
}  // namespace gridwalk
