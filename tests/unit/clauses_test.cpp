#include "problem/clauses.hpp"

#include "support.hpp"

namespace gridwalk {
namespace {

using testing::ElementsAre;
using testing::Pair;

TEST(Preference, SaysWhichCriterionSettledItAndCountsThatOne) {
  Coverage coverage;
  gridwalk::Run run({.coverage = &coverage});
  const Preference<Position> corner{run, "corner", {smaller_row(), larger_column()}};
  const Chosen<Position> chosen = corner.choose({{2, 9}, {1, 1}, {1, 3}});
  EXPECT_EQ(chosen.best, (Position{1, 3}));
  EXPECT_EQ(chosen.reason.en, "the larger column");
  EXPECT_THAT(chosen.rivals, ElementsAre(Position{1, 1}));
  EXPECT_EQ(corner.choose({{2, 9}}).rank, 0);
  EXPECT_THAT(coverage.decisions, ElementsAre(Pair("corner: the larger column", 1),
                                              Pair("corner: the smaller row", 0)));
}

TEST(Preference, SortsAsItChooses) {
  for_all(100, [] {
    gridwalk::Run run;
    const Preference<Position> top{run, "top", {smaller_row()}};
    std::vector<Position> cells(any(1, 8));
    for (Position& at : cells) at = {any(0, 3), any(0, 3)};
    RC_ASSERT(top.sorted(cells).front() == top.choose(cells).best);
  });
}

TEST(Preference, PicksAsItChoosesAndCountsTheSame) {
  for_all(200, [] {
    std::vector<Position> cells(any(1, 8));
    for (Position& at : cells) at = {any(0, 2), any(0, 2)};
    const auto outcome = [&](bool picks) {
      Coverage coverage;
      gridwalk::Run run({.coverage = &coverage});
      const Preference<Position> corner{run, "corner", {smaller_row(), larger_column()}};
      const Chosen<Position> chosen = picks ? corner.pick(cells) : corner.choose(cells);
      return std::tuple(chosen.best, chosen.rank, coverage.decisions);
    };
    RC_ASSERT(outcome(true) == outcome(false));
  });
}

TEST(Preference, IsReversedWhereTheTallyAsks) {
  Coverage coverage{.reversed = "step: the order up, down, left, right"};
  gridwalk::Run run({.coverage = &coverage});
  const Preference<Direction> first{run, "step", {first_in_order("UDLR")}};
  EXPECT_EQ(first.choose({kDirections.begin(), kDirections.end()}).best, Direction::east);
}

}  // namespace
}  // namespace gridwalk
