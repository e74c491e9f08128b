#include "follow/printed_boards.hpp"

#include "follow/timeline.hpp"
#include "support.hpp"

namespace gridwalk {
namespace {

using Seen = std::vector<std::string>;

/// What is read from `text` where the board is 2 x 3, each board as "row / row".
Seen boards_in(std::string_view text) {
  const std::vector<Board> rule{{.cells = {2, 3}}};
  const ArrayLog log = printed_boards(text, rule);
  const Timeline timeline(log, 0);
  const ArrayHistory& all = timeline.history_of({});
  Seen seen;
  for (const auto& [moment, change] : all.events()) {
    std::string& board = seen.emplace_back();
    const ArrayChange::Renewal shape = change->renewal.value();
    for (const Position at : Positions(shape.rows, shape.cols))
      board += (at.col > 0   ? " "
                : at.row > 0 ? " / "
                             : "") +
               std::to_string(all.at(at, moment).value());
  }
  return seen;
}

TEST(PrintedBoards, AreReadInTheWaysThatPeoplePrint) {
  for (const std::string_view text :
       {"1 0 1\n0 1 1\n", "t = 1\n  1\t0\t1 \r\n  0\t1\t1 \r\n\r\n7\n", "[1, 0, 1]\n[0, 1, 1]\n",
        "after 3 [[1, 0, 1], [0, 1, 1]] done\n", "[true, false, true]\n[false, true, true]\n",
        "[True, False, True]\n[False, True, True]\n", "-----\n101\n011\n-----\n",
        "row 0: 1 0 1\nrow 1: 0 1 1\n", "[deque(['1', '0', '1']), deque(['0', '1', '1'])]\n",
        "[ [ 1, 0, 1 ], [ 0, 1, 1 ] ]\n", "[\n  [ 1, 0, 1 ],\n  [ 0, 1, 1 ]\n]\n",
        "|1|0|1|\n|0|1|1|\n", "[1][0][1]\n[0][1][1]\n", "4 5\n1 0 1\n0 1 1\n#1 4\n"})
    EXPECT_EQ(boards_in(text), Seen{"1 0 1 / 0 1 1"}) << text;
}

TEST(PrintedBoards, AreCutApartWhereNothingSeparatesThem) {
  EXPECT_EQ(boards_in("1 2 3\n4 5 -1\n7 8 9\n0 0 0\n"), (Seen{"1 2 3 / 4 5 -1", "7 8 9 / 0 0 0"}));
  EXPECT_EQ(boards_in(repeated("0 0 0 0\n0 1 2 3\n0 4 5 6\n", 2)),
            Seen(2, "0 0 0 0 / 0 1 2 3 / 0 4 5 6"));
}

TEST(PrintedBoards, AreNotFoundInOtherText) {
  EXPECT_EQ(boards_in("pos 1 2\npos 2 2\n3\n4\n5\n1 2 3\nend\n"), Seen{});
}

TEST(PrintedBoards, AnyTextCanBeRead) {
  for_all(300, [] {
    const std::string_view alphabet = "01 \n\n[],:=-x\xff";
    std::string text;
    for (int left = any(0, 60); left > 0; --left)
      text += alphabet[any(0, static_cast<int>(alphabet.size()) - 1)];
    for (const std::string& board : boards_in(text)) RC_ASSERT(!board.empty());
  });
}

}  // namespace
}  // namespace gridwalk
