#include <algorithm>

#include "laboratory/reference.hpp"

namespace gridwalk::laboratory {
namespace {

std::vector<Position> all_but_walls(const Map& map) {
  std::vector<Position> sites;
  for (const Position at : map.positions()) {
    if (map[at] != kWall) sites.push_back(at);
  }
  return sites;
}

std::vector<Position> all_but_the_last(const Map& map) {
  std::vector<Position> sites = map.find_all(kEmpty);
  sites.pop_back();
  return sites;
}

std::vector<Position> beside_a_virus(const Map& map) {
  std::vector<Position> sites = map.find_all(kEmpty);
  std::erase_if(sites, [&](Position at) {
    return std::none_of(kDirections.begin(), kDirections.end(), [&](Direction direction) {
      const Position next = step(at, direction);
      return map.contains(next) && map[next] == kVirus;
    });
  });
  return sites;
}

}  // namespace

std::vector<OldMistake<Input>> mistakes() {
  const Text choosing{"Exactly three walls are built, on any three different empty cells.",
                      "벽은 정확히 3개이고, 서로 다른 빈 칸이면 어디에든 세울 수 있습니다."};
  const Text spreading{"Every virus spreads to all the empty cells that it can reach.",
                       "모든 바이러스가 갈 수 있는 빈 칸 전체로 퍼집니다."};
  return {
      {"column-not-reset",
       Seen::plausible,
       {"It never puts a later wall to the left of an earlier one.",
        "다음 벽을 앞선 벽보다 왼쪽 열에는 세워 보지 않습니다."},
       choosing,
       {"An inner loop that starts at the last wall's column on later rows too.",
        "다음 행에서도 이전 벽의 열부터 시작하는 안쪽 반복문."},
       {playing(play, {.may_follow =
                           [](Position last, Position next) {
                             return last < next && last.col <= next.col;
                           }})}},
      {"last-cell-skipped",
       Seen::plausible,
       {"It never builds on the last empty cell.", "마지막 빈 칸에는 벽을 세워 보지 않습니다."},
       choosing,
       {"The upper bounds of the loops that choose the walls.", "벽을 고르는 반복문의 끝 범위."},
       {playing(play, {.sites = all_but_the_last})}},
      {"same-cell-twice",
       Seen::plausible,
       {"It may choose one cell twice, and so build fewer than three walls.",
        "같은 칸을 두 번 골라 벽을 3개보다 적게 세우기도 합니다."},
       choosing,
       {"Start each loop at i + 1, not at i.", "다음 반복문은 i가 아니라 i + 1부터 시작하세요."},
       {playing(play, {.may_follow = [](Position last, Position next) { return last <= next; }})}},
      {"builds-on-virus",
       Seen::plausible,
       {"It also builds on virus cells.", "바이러스가 있는 칸에도 벽을 세웁니다."},
       choosing,
       {"A test for != 1 where == 0 is meant.", "== 0이어야 할 조건을 != 1로 쓰지 않았는지."},
       {playing(play, {.sites = all_but_walls})}},
      {"only-beside-virus",
       Seen::plausible,
       {"It tries walls only next to a virus.", "바이러스 바로 옆 칸에만 벽을 세워 봅니다."},
       choosing,
       {"The list of candidates: a far doorway may be the best place.",
        "후보 칸의 목록. 멀리 있는 길목이 가장 좋은 자리일 수 있습니다."},
       {playing(play, {.sites = beside_a_virus})}},
      {"map-not-restored",
       Seen::plausible,
       {"The virus of one attempt is still there in the next.",
        "앞선 시도에서 퍼진 바이러스가 다음 시도에도 남아 있습니다."},
       {"Each choice of walls starts from the map of the input.",
        "벽을 고를 때마다 입력받은 지도에서 새로 시작합니다."},
       {"Spread on a copy. In Python and Java, copy each row, not only the outer array.",
        "복사본에서 퍼뜨리세요. Python과 Java에서는 바깥 배열만이 아니라 각 행을 복사해야 합니다."},
       {playing(play, {.restores_map = false})}},
      {"one-virus-spreads",
       Seen::plausible,
       {"Only the first virus spreads.", "첫 번째 바이러스만 퍼집니다."},
       spreading,
       {"Put every virus in the queue before the search.",
        "탐색 전에 모든 바이러스를 큐에 넣으세요."},
       {playing(play, {.every_virus_spreads = false})}},
      {"edge-unreached",
       Seen::plausible,
       {"The virus never enters the first row or column, or else the last.",
        "바이러스가 첫 행과 첫 열, 또는 마지막 행과 마지막 열로 퍼지지 않습니다."},
       spreading,
       {"The bounds test: 0 <= x < N and 0 <= y < M.", "범위 검사: 0 <= x < N, 0 <= y < M."},
       {playing(play,
                {.may_enter = [](const Map&, Position to) { return to.row > 0 && to.col > 0; }}),
        playing(play, {.may_enter =
                           [](const Map& map, Position to) {
                             return map.contains(to + Position{1, 1});
                           }})}},
      {"new-walls-counted",
       Seen::plausible,
       {"Its answer is 3 too high: the new walls count as safe cells.",
        "새로 세운 벽까지 안전 영역으로 세어 답이 3 큽니다."},
       {"The safe area is the cells that are still empty at the end.",
        "안전 영역은 끝까지 빈 칸으로 남은 칸입니다."},
       {"A count of the form empty cells minus infected cells.",
        "(빈 칸 수) - (감염된 칸 수)로 계산하면서 3을 빼는 것을 잊지 않았는지."},
       {playing(play, {.new_walls_are_safe = true})}},
  };
}

}  // namespace gridwalk::laboratory
