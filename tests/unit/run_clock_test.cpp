#include "run/run_clock.hpp"

#include "support.hpp"

namespace gridwalk {
namespace {

TEST(RunClock, AddsRunsInTurnAndCountsRunsSideBySideOnce) {
  RunClock clock;
  clock.note_run(clock.now(), 1);
  const double start_of_stall = clock.now();
  clock.note_run(clock.now(), 2);
  clock.note_run(clock.now(), 2);
  EXPECT_EQ(clock.now(), 5);
  clock.note_run(start_of_stall, 3);
  EXPECT_EQ(clock.now(), 5);
  clock.note_run(start_of_stall, 8);
  EXPECT_EQ(clock.now(), 9);
}

}  // namespace
}  // namespace gridwalk
