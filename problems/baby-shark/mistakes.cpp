#include <algorithm>

#include "baby-shark/reference.hpp"

namespace gridwalk::baby_shark {
namespace {

using Order = std::array<Direction, 4>;

constexpr Order kUpLeftRightDown{Direction::north, Direction::west, Direction::east,
                                 Direction::south};
constexpr Order kUpLeftDownRight{Direction::north, Direction::west, Direction::south,
                                 Direction::east};
constexpr Order kUpDownLeftRight{Direction::north, Direction::south, Direction::west,
                                 Direction::east};

/// The one of `fish` that a breadth-first search meets first, if it tries neighbours in `order`.
Position first_met(const State& state, const std::vector<Position>& fish, const Order& order) {
  Grid<char> seen(state.sea.rows(), state.sea.cols());
  std::vector<Position> queue{state.at};
  for (std::size_t head = 0;; ++head) {
    const Position from = queue[head];
    if (std::binary_search(fish.begin(), fish.end(), from)) return from;
    for (const Direction direction : order) {
      const Position to = step(from, direction);
      if (!seen.contains(to) || seen[to] != 0 || state.sea[to] > state.size) continue;
      seen[to] = 1;
      queue.push_back(to);
    }
  }
}

Rule<Input> taking_first_met(Order order) {
  const auto choose = [order](const State& state, const std::vector<Position>& nearest) {
    return first_met(state, nearest, order);
  };
  return playing(play, {.choose = choose});
}

Rule<Input> comparing_rows_only(Order order) {
  const auto choose = [order](const State& state, std::vector<Position> nearest) {
    std::erase_if(nearest, [top = nearest.front().row](Position at) { return at.row != top; });
    return first_met(state, nearest, order);
  };
  return playing(play, {.choose = choose});
}

Position leftmost(const State&, const std::vector<Position>& nearest) {
  return *std::min_element(nearest.begin(), nearest.end(),
                           [](Position a, Position b) { return a.col < b.col; });
}

/// With this test the 9 does no harm until the shark is big enough to eat it.
bool passes_the_nine(int fish, int size) { return fish <= size || fish == kShark; }

}  // namespace

std::vector<OldMistake<Input>> mistakes() {
  const Text ties{
      "Of all the nearest fish it eats the topmost, and of those the leftmost.",
      "가장 가까운 물고기가 여럿이면 가장 위, 그래도 여럿이면 가장 왼쪽에 있는 것을 먹습니다."};
  const Text sizes{
      "The shark eats smaller fish, passes equal ones, and cannot enter the cell of a bigger one.",
      "작은 물고기는 먹고, 크기가 같은 물고기는 지나가기만 하고, 큰 물고기가 있는 칸에는 못 들어갑니다."};
  const Text growth{
      "The shark grows each time it has eaten as many fish as its size, and then counts from 0 again.",
      "자기 크기만큼의 물고기를 먹을 때마다 크기가 1 커지고, 먹은 수는 0부터 다시 셉니다."};
  const Text comparison{"The comparison or sort key that picks the fish.",
                        "물고기를 고르는 비교문이나 정렬 기준."};
  return {
      {"first-found",
       Seen::in_report,
       {"It eats the first fish that its search meets, trusting the order of the directions to break ties.",
        "방향 배열의 순서만 믿고 BFS에서 처음 만난 물고기를 먹습니다."},
       ties,
       {"No order of directions is enough. Collect every fish at the least distance, then compare.",
        "방향 순서로는 해결되지 않습니다. 최단 거리의 물고기를 모두 모은 뒤 비교하세요."},
       {taking_first_met(kUpLeftRightDown), taking_first_met(kUpLeftDownRight),
        taking_first_met(kUpDownLeftRight), taking_first_met(kDirections)}},
      {"column-ignored",
       Seen::plausible,
       {"Among the nearest fish of the top row it eats the first one found, not the leftmost.",
        "거리와 행이 같은 물고기 중에서 가장 왼쪽이 아니라 먼저 찾은 것을 먹습니다."},
       ties,
       comparison,
       {comparing_rows_only(kUpLeftRightDown), comparing_rows_only(kDirections)}},
      {"leftmost-first",
       Seen::plausible,
       {"It breaks ties by the column first, and then by the row.",
        "거리가 같을 때 행보다 열을 먼저 비교합니다."},
       ties,
       comparison,
       {playing(play, {.choose = leftmost})}},
      {"nine-stays",
       Seen::in_report,
       {"The 9 stays on the board, where it acts as a fish of size 9.",
        "시작 칸의 9를 지우지 않아 크기 9인 물고기처럼 취급합니다."},
       {"The 9 only marks where the shark starts. That cell is empty.",
        "9는 상어의 처음 위치를 나타낼 뿐이고 그 칸은 빈칸입니다."},
       {"Set the cell to 0 when you read the 9.", "9를 입력받으면 그 칸을 0으로 바꾸세요."},
       {playing(play, {.clears_start = false}),
        playing(play, {.clears_start = false, .can_pass = passes_the_nine})}},
      {"through-bigger",
       Seen::plausible,
       {"It measures distances as if bigger fish were not in the way.",
        "큰 물고기가 길을 막지 않는 것처럼 거리를 잽니다."},
       sizes,
       {"A distance taken from the coordinates, or a search with no test of size.",
        "좌표의 차로 구한 거리, 또는 크기를 검사하지 않는 BFS."},
       {playing(play, {.can_pass = [](int, int) { return true; }})}},
      {"equal-blocks",
       Seen::plausible,
       {"It cannot pass a fish of its own size.", "크기가 같은 물고기를 지나가지 못합니다."},
       sizes,
       {"The test for entering a cell: <=, not <.", "칸에 들어가는 조건은 <가 아니라 <=입니다."},
       {playing(play, {.can_pass = [](int fish, int size) { return fish < size; }})}},
      {"eats-equal",
       Seen::plausible,
       {"It eats fish of its own size.", "크기가 같은 물고기도 먹습니다."},
       sizes,
       {"The test for eating: <, not <=.", "먹는 조건은 <=가 아니라 <입니다."},
       {playing(play, {.can_eat = [](int fish, int size) { return fish <= size; }})}},
      {"count-kept",
       Seen::plausible,
       {"It keeps its count of eaten fish when it grows, and so grows too fast.",
        "크기가 커진 뒤에도 먹은 수를 초기화하지 않아 너무 빨리 자랍니다."},
       growth,
       {"Set the count to 0 where the size goes up.", "크기를 늘릴 때 먹은 수를 0으로 되돌리세요."},
       {playing(play, {.restarts_count = false})}},
      {"stops-at-six",
       Seen::plausible,
       {"It stops growing at size 6, and so never eats the largest fish.",
        "크기가 6에서 멈춰서 가장 큰 물고기를 먹지 못합니다."},
       growth,
       {"A cap on the size: eating a 6 takes size 7.",
        "크기의 상한. 크기 6인 물고기를 먹으려면 7이 되어야 합니다."},
       {playing(play, {.largest_size = kLargestFish})}},
  };
}

}  // namespace gridwalk::baby_shark
