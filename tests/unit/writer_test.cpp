#include "follow/writer.hpp"

#include "support.hpp"

namespace gridwalk {
namespace {

constexpr int kArr = 0;
constexpr int kNew = 1;
constexpr int kNothing = 0;

ArrayChange renewal(int variable, int line, std::int64_t left, std::int64_t right) {
  ArrayChange change{.variable = variable, .line = line, .renewal = {{1, 2}}};
  if (left != 0) change.writes.push_back({{0, 0}, left});
  if (right != 0) change.writes.push_back({{0, 1}, right});
  return change;
}

ArrayChange store(int variable, int line, int col, std::int64_t value) {
  return {.variable = variable, .line = line, .writes = {{{0, col}, value}}};
}

/// The line that wrote `arr[0][0]` in a step. Before it, `arr` is 1 2 and `new` is 8 9.
int writer_in(const std::vector<ArrayChange>& step) {
  ArrayLog log{{{"arr"}, {"new"}}, {renewal(kArr, 1, 1, 2), renewal(kNew, 2, 8, 9)}};
  log.changes.insert(log.changes.end(), step.begin(), step.end());
  const Timeline timeline(log, 0);
  const Board board;
  const Writer writer = writer_of({0, 0}, {.board = &board, .since = 2, .moment = timeline.end()},
                                  timeline.histories()[kArr], timeline);
  EXPECT_TRUE(writer.is_known);
  return writer.line.value_or(kNothing);
}

TEST(Writer, IsTheLineThatWroteTheCellOfTheCopy) {
  EXPECT_EQ(writer_in({renewal(kNew, 3, 1, 2), store(kNew, 4, 0, 7), renewal(kArr, 5, 7, 2)}), 4);
  EXPECT_EQ(writer_in({renewal(kNew, 3, 2, 1), renewal(kArr, 5, 2, 1)}), 3);
}

TEST(Writer, IsNothingWhereCopiesOnlyCarriedTheCell) {
  EXPECT_EQ(writer_in({renewal(kNew, 3, 1, 2), store(kNew, 4, 1, 7), renewal(kArr, 5, 1, 7)}),
            kNothing);
  EXPECT_EQ(writer_in({renewal(kNew, 3, 0, 0), store(kNew, 4, 1, 7), renewal(kArr, 5, 0, 7)}),
            kNothing);
}

TEST(Writer, IsTheRenewalThatBringsAValueOfItsOwn) {
  EXPECT_EQ(writer_in({renewal(kArr, 5, 2, 1)}), 5);
  EXPECT_EQ(writer_in({renewal(kArr, 5, 8, 9)}), 5);
  EXPECT_EQ(writer_in({renewal(kNew, 3, 0, 0), renewal(kArr, 5, 0, 0)}), 5);
}

}  // namespace
}  // namespace gridwalk
