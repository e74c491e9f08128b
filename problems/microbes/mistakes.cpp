#include <algorithm>

#include "microbes/reference.hpp"

namespace gridwalk::microbes {
namespace {

Rule<Input> with(const Rules& rules) {
  return [rules](const Input& input, Run& run) { play(input, run, rules); };
}

Rule<Input> rewriting(void (*rewrite)(Input&)) {
  return [rewrite](Input input, Run& run) {
    rewrite(input);
    play(input, run, {});
  };
}

/// `meanings` are what the program takes the codes 1 to 4 for.
Rule<Input> reading_codes_as(std::array<Direction, 4> meanings) {
  return [meanings](Input input, Run& run) {
    for (Colony& colony : input.colonies) {
      const auto* code = std::find(kHeadings.begin(), kHeadings.end(), colony.heading);
      colony.heading = meanings[code - kHeadings.begin()];
    }
    play(input, run, {});
  };
}

/// A newcomer leads only if it outweighs all before it together.
Colony outweighing_the_sum(const Group& group) {
  Colony leader;
  std::int64_t sum = 0;
  for (const Colony& colony : group) {
    if (colony.count > sum) leader = colony;
    sum += colony.count;
  }
  return leader;
}

/// The order in which a scan of the board finds the members before they move.
Group in_board_order(Group group) {
  std::stable_sort(group.begin(), group.end(), [](const Colony& a, const Colony& b) {
    return step(a.at, opposite(a.heading)) < step(b.at, opposite(b.heading));
  });
  return group;
}

void keep_total(const Input& input, Run& run) {
  auto& total = run.leftover<std::int64_t>();
  total = play(input, run, {.total_starts_at = total});
}

std::vector<OldMistake<Input>> merging_mistakes() {
  const Text lead{"A merged colony heads the way of the member that was largest before the merge.",
                  "합쳐진 군집은 합쳐지기 전에 미생물이 가장 많던 군집의 방향을 따릅니다."};
  return {
      {"compares-with-sum",
       Seen::in_report,
       {"When three or four colonies meet, it compares each with the sum of those merged so far.",
        "군집이 셋 이상 모일 때, 새 군집을 지금까지 합친 수와 비교합니다."},
       lead,
       {"Keep the largest single count for each cell, apart from the sum.",
        "칸마다 합과는 별도로 가장 큰 군집의 수를 저장하세요."},
       {with({.leader = outweighing_the_sum}),
        with({.leader =
                  [](const Group& group) { return outweighing_the_sum(in_board_order(group)); }})}},
      {"heading-by-order",
       Seen::plausible,
       {"A merged colony heads the way of its first or last member, whatever their counts.",
        "미생물 수와 상관없이 먼저 또는 나중에 온 군집의 방향을 따릅니다."},
       lead,
       {"Where the direction is set in a merge.", "합칠 때 방향을 정하는 부분."},
       {with({.leader = [](const Group& group) { return group.front(); }}),
        with({.leader = [](const Group& group) { return group.back(); }})}},
      {"merges-while-moving",
       Seen::plausible,
       {"It merges a colony with one that has not moved yet in this hour.",
        "이번 시간에 아직 움직이지 않은 군집과 합칩니다."},
       {"All colonies move at once. Only those that end on the same cell merge.",
        "모든 군집은 동시에 움직이고, 이동을 마친 뒤 같은 칸에 있는 군집만 합쳐집니다."},
       {"Move every colony first, or move them onto a second board.",
        "모든 군집을 먼저 옮긴 뒤에 합치거나, 새 배열로 옮기세요."},
       {with({.all_move_at_once = false})}},
  };
}

std::vector<OldMistake<Input>> moving_mistakes() {
  using enum Direction;
  return {
      {"rounds-up",
       Seen::plausible,
       {"It rounds the half that survives up.", "살아남는 절반을 올림합니다."},
       {"The survivors are half, rounded down, so a colony of 1 vanishes.",
        "살아남는 수는 절반을 내림한 값이므로 한 마리인 군집은 사라집니다."},
       {"count -= count / 2 where count /= 2 belongs.", "count /= 2 자리에 쓴 count -= count / 2."},
       {with({.halved = [](std::int64_t count) { return count - count / 2; }})}},
      {"rim-at-n",
       Seen::plausible,
       {"It puts the bottom and right poison at N, one cell too far.",
        "아래쪽과 오른쪽 약품이 한 칸 바깥인 N에 있다고 봅니다."},
       {"The poison lies on rows and columns 0 and N - 1.",
        "약품은 0번과 N - 1번 행과 열에 있습니다."},
       {"The test for the rim.", "가장자리를 판정하는 조건."},
       {rewriting([](Input& input) { ++input.side; })}},
      {"direction-codes",
       Seen::plausible,
       {"Its direction table is in another order than the input's codes.",
        "방향 배열의 순서가 입력의 방향 번호와 다릅니다."},
       {"1 is up, 2 down, 3 left and 4 right.", "1은 상, 2는 하, 3은 좌, 4는 우입니다."},
       {"The dx and dy tables, and which of them moves the row.",
        "dx, dy 배열과 그중 어느 쪽이 행인지."},
       {reading_codes_as({north, south, east, west}), reading_codes_as({south, north, west, east}),
        reading_codes_as({west, east, north, south}),
        reading_codes_as({north, east, south, west})}},
      {"hours-off-by-one",
       Seen::plausible,
       {"It runs one hour too many or too few.", "한 시간 더, 또는 덜 진행합니다."},
       {"The colonies move exactly M times.", "군집은 정확히 M번 움직입니다."},
       {"The bounds of the loop over the hours.", "시간 반복문의 범위."},
       {rewriting([](Input& input) { ++input.hours; }),
        rewriting([](Input& input) { --input.hours; })}},
      {"total-kept",
       Seen::plausible,
       {"Each answer includes those of the cases before it.",
        "이전 테스트 케이스의 답이 계속 더해집니다."},
       {"Each case starts afresh.", "테스트 케이스마다 처음 상태에서 시작합니다."},
       {"Set the total to 0 at the start of each case.",
        "케이스를 시작할 때 합계를 0으로 초기화하세요."},
       {keep_total}},
  };
}

}  // namespace

std::vector<OldMistake<Input>> mistakes() {
  return concatenate({merging_mistakes(), moving_mistakes()});
}

}  // namespace gridwalk::microbes
