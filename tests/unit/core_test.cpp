#include <atomic>
#include <filesystem>
#include <thread>

#include "core/die.hpp"
#include "core/flood.hpp"
#include "core/parallel.hpp"
#include "core/subsets.hpp"
#include "support.hpp"
#include "text/encoding.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

// A mirror-image die prints the same answers, so only its side faces can tell it from a real one.
TEST(Die, SideFacesAreWhereARealDieHasThem) {
  const auto rolled = [](Direction direction) {
    Die die{.top = 1, .bottom = 6, .north = 2, .south = 5, .east = 3, .west = 4};
    die.roll(direction);
    return die;
  };
  EXPECT_EQ(rolled(Direction::east),
            (Die{.top = 4, .bottom = 3, .north = 2, .south = 5, .east = 1, .west = 6}));
  EXPECT_EQ(rolled(Direction::west),
            (Die{.top = 3, .bottom = 4, .north = 2, .south = 5, .east = 6, .west = 1}));
  EXPECT_EQ(rolled(Direction::north),
            (Die{.top = 5, .bottom = 2, .north = 1, .south = 6, .east = 3, .west = 4}));
  EXPECT_EQ(rolled(Direction::south),
            (Die{.top = 2, .bottom = 5, .north = 6, .south = 1, .east = 3, .west = 4}));
}

TEST(Flood, GoesAroundWalls) {
  const Grid<int> walls(2, 3, std::vector{0, 1, 0, 0, 0, 0});
  const Flood result =
      flood(walls, {{0, 0}}, [&](Position, Position to) { return walls[to] == 0; });
  EXPECT_EQ(result.distance, Grid<int>(2, 3, std::vector{0, kUnreached, 4, 1, 2, 3}));
  EXPECT_EQ(result.reached.back(), (Position{0, 2}));
}

TEST(Flood, SearchedAgainKeepsNothingOfTheLastSearch) {
  const Grid<int> walls(1, 4, std::vector{0, 0, 1, 0});
  const auto is_open = [&](Position, Position to) { return walls[to] == 0; };
  Flood search = flood(walls, {{0, 0}}, is_open);
  search.search_again({0, 3}, is_open);
  EXPECT_EQ(search.distance, Grid<int>(1, 4, std::vector{kUnreached, kUnreached, kUnreached, 0}));
  EXPECT_EQ(search.reached, (std::vector<Position>{{0, 3}}));
}

TEST(Bearing, TurnsEitherWayPastUp) {
  EXPECT_EQ(clockwise(Bearing::up, -1), Bearing::up_left);
  EXPECT_EQ(clockwise(Bearing::left, 3), Bearing::up_right);
  EXPECT_EQ(step({5, 5}, Bearing::down_left, 2), (Position{7, 3}));
}

TEST(Subsets, ComeInDictionaryOrder) {
  using Subsets = std::vector<std::vector<int>>;
  EXPECT_EQ(subsets_of(4, 2), (Subsets{{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}}));
  EXPECT_EQ(subsets_of(3, 0), Subsets(1));
  EXPECT_EQ(subsets_of(2, 3), Subsets());
}

TEST(Unicode, PrintableTextCannotSteerATerminal) {
  EXPECT_EQ(printable("a\x1b[1m\xff\xc2\x9b 한\n"), "a\\x1b[1m\\xff\\u009b 한\n");
  EXPECT_EQ(printable_line("a\nb"), "a\\x0ab");
  for_all(200, [] {
    std::string bytes(any(0, 60), ' ');
    for (char& byte : bytes) byte = static_cast<char>(any(0, 255));
    const std::string text = printable(bytes);
    RC_ASSERT(is_utf8(text) && printable(text) == text);
  });
}

TEST(Unicode, HangulTakesTwoColumns) {
  EXPECT_EQ(padded("반례", 6), "반례  ");
  EXPECT_EQ(clipped("틀렸습니다", 6), "틀렸…");
  EXPECT_EQ(wrapped("- 시간 초과 입니다", 11),
            (std::vector<std::string>{"- 시간 초과", "  입니다"}));
}

TEST(Parallel, ThrowsWhatTheLowestIndexThrewWhicheverJobHadIt) {
  std::atomic<int> started = 0;
  const auto work = [&](int index, int) -> bool {
    for (++started; started < 4;) std::this_thread::yield();
    throw std::runtime_error(std::to_string(index));
  };
  EXPECT_THAT([&] { in_parallel(4, 4, work); },
              testing::ThrowsMessage<std::runtime_error>(testing::StrEq("0")));
}

TEST(Encoding, PathsAreUtf8OnEverySystem) {
  EXPECT_EQ(std::filesystem::path("내 풀이/뱀🐍.py").stem().u32string(), U"뱀🐍");
  EXPECT_EQ(std::filesystem::path(U"뱀🐍").string(), "뱀🐍");
}

TEST(Encoding, FilesBecomeUtf8) {
  EXPECT_EQ(to_utf8("\xBF\xB9\xC1\xA6"), "예제");
  EXPECT_EQ(to_utf8("\uFEFF예제"), "예제");
  EXPECT_EQ(to_utf8("\xFF\xFE\x08\xC6\x1C\xC8"), "예제");
}

}  // namespace
}  // namespace gridwalk
