#include <algorithm>
#include <numeric>

#include "pipes/reference.hpp"

namespace gridwalk::pipes {
namespace {

Rule<Input> with(const Rules& rules) {
  return [rules](const Input& input, Run& run) { play(input, run, rules); };
}

Rule<Input> joining(bool (*joined)(Sides from, Sides to, Direction)) {
  return with({.joined = joined});
}

Rule<Input> with_hours(std::int64_t (*hours)(std::int64_t)) {
  return [hours](Input input, Run& run) {
    input.hours = hours(input.hours);
    play(input, run, {});
  };
}

struct Tally {
  std::int64_t hours = 0;
  std::int64_t reached = 0;
  std::int64_t last_ring = 0;  ///< The cells first reached in hour L; 0 before that hour.
};

Rule<Input> counting(std::int64_t (*count)(Tally)) {
  return [count](const Input& input, Run& run) {
    play(input, run, {.count = [&](const Search& search, std::int64_t reached) {
           const bool over = std::ssize(search.arrivals) == input.hours;
           return count({input.hours, reached, over ? search.arrivals.back() : 0});
         }});
  };
}

constexpr std::int64_t kEndless = std::int64_t{kLongestSide} * kLongestSide;

std::optional<Position> joined_neighbour(const Input& input, Position from, Direction direction) {
  const Position to = step(from, direction);
  if (!input.map.contains(to)) return std::nullopt;
  const bool joined = opens(kOpenings[input.map[from]], direction) &&
                      opens(kOpenings[input.map[to]], opposite(direction));
  return joined ? std::optional(to) : std::nullopt;
}

Rule<Input> depth_first(std::array<Direction, 4> order) {
  return [order](const Input& input, Run& run) {
    Grid<int> depth(input.map.rows(), input.map.cols());
    const auto visit = [&](const auto& self, Position at, int hour) -> void {
      depth[at] = hour;
      if (hour >= input.hours) return;
      for (const Direction direction : order) {
        const std::optional<Position> to = joined_neighbour(input, at, direction);
        if (to && depth[*to] == 0) self(self, *to, hour + 1);
      }
    };
    visit(visit, input.manhole, 1);

    // Shown by the hour at which the search got to each cell, to line up with the right run.
    Search search{Grid<int>(depth.rows(), depth.cols())};
    std::int64_t count = 0;
    run.step([&] { return draw_hour(input, kOpenings, search, count); });
    for (int hour = 1;; ++hour) {
      const std::vector<Position> ring = depth.find_all(hour);
      for (const Position at : ring) search.hour_reached[at] = hour;
      search.arrivals.push_back(std::ssize(ring));
      count += std::ssize(ring);
      const bool last = hour >= input.hours || ring.empty();
      if (last) run.print(count);
      run.step([&] { return draw_hour(input, kOpenings, search, count); });
      if (last) return;
    }
  };
}

std::vector<Rule<Input>> depth_first_in_any_order() {
  using enum Direction;
  const std::array first{north, south, west, east};
  std::vector<Rule<Input>> forms;
  std::array order = first;
  do {
    forms.push_back(depth_first(order));
    std::next_permutation(order.begin(), order.end());
  } while (order != first);
  return forms;
}

/// A cell is queued once for every shortest path to it.
void count_every_path(const Input& input, Run& run) {
  Grid<double> paths(input.map.rows(), input.map.cols());
  paths[input.manhole] = 1;
  play(input, run, {.count = [&](const Search& search, std::int64_t) {
         const int hour = static_cast<int>(search.arrivals.size());
         for (const Position at : search.hour_reached.find_all(hour)) {
           for (const Direction direction : kDirections) {
             const std::optional<Position> from = joined_neighbour(input, at, direction);
             if (from && search.hour_reached[*from] == hour - 1) paths[at] += paths[*from];
           }
         }
         const double total = std::accumulate(paths.cells().begin(), paths.cells().end(), 0.0);
         if (total > kBillion) run.abandon();
         return static_cast<std::int64_t>(total);
       }});
}

/// `least` is 1 for a program that counts the manhole without looking for a pipe there.
Rule<Input> swapping_manhole(std::int64_t least) {
  return [least](Input input, Run& run) {
    std::swap(input.manhole.row, input.manhole.col);
    if (!input.map.contains(input.manhole)) run.out_of_range();
    play(input, run,
         {.count = [&](const Search&, std::int64_t reached) { return std::max(reached, least); }});
  };
}

void wrap_negative_indexes(const Input& input, Run& run) {
  play(input, run, {.cell = [&](const Input&, Position at) -> std::optional<Position> {
         const int rows = input.map.rows();
         const int cols = input.map.cols();
         if (at.row >= rows || at.col >= cols) return std::nullopt;
         if (at.row < -rows || at.col < -cols) run.out_of_range();
         return Position{(at.row + rows) % rows, (at.col + cols) % cols};
       }});
}

void keep_visited(const Input& input, Run& run) {
  auto& stale = run.leftover<std::vector<Position>>();
  std::sort(stale.begin(), stale.end());
  const Search search =
      play(input, run, {.cell = [&](const Input&, Position at) {
             const bool free =
                 input.map.contains(at) && !std::binary_search(stale.begin(), stale.end(), at);
             return free ? std::optional(at) : std::nullopt;
           }});
  for (const Position at : input.map.positions()) {
    if (search.hour_reached[at] != 0) stale.push_back(at);
  }
}

/// Two types trade places, or one type has any other two openings.
std::vector<Rule<Input>> table_slips() {
  std::vector<Rule<Input>> forms;
  const auto add = [&](Openings openings, const Text& detail, int type, int other) {
    forms.emplace_back([=](const Input& input, Run& run) {
      run.explain(detail.with(type, other));
      play(input, run, {.openings = openings});
    });
  };
  for (int type = 7; type >= 2; --type) {
    for (int other = type - 1; other >= 2; --other) {
      Openings openings = kOpenings;
      std::swap(openings[type], openings[other]);
      add(openings, {"Types {1} and {0} have traded places.", "{1}번과 {0}번이 서로 바뀌었습니다."},
          type, other);
    }
    for (int other = 2; other <= 7; ++other) {
      Openings openings = kOpenings;
      openings[type] = openings[other];
      if (other != type)
        add(openings, {"Type {} behaves as type {}.", "{}번이 {}번처럼 동작합니다."}, type, other);
    }
  }
  return forms;
}

std::vector<OldMistake<Input>> joining_mistakes() {
  const Text both{"Two cells are joined only if each opens towards the other.",
                  "두 칸의 파이프가 서로를 향해 모두 열려 있어야 이어집니다."};
  const Text test{"The condition for stepping to a neighbour.", "옆 칸으로 이동하는 조건."};
  return {
      {"no-entry-check",
       Seen::in_code,
       {"It enters any neighbour that has a pipe, whether or not that pipe opens towards it.",
        "옆 칸에 파이프가 있기만 하면 이쪽으로 열려 있는지 보지 않고 들어갑니다."},
       both,
       test,
       {joining([](Sides from, Sides to, Direction direction) {
         return opens(from, direction) && to != 0;
       })}},
      {"no-exit-check",
       Seen::plausible,
       {"It tests the neighbour's opening but not that of the cell it is leaving.",
        "옆 칸의 입구만 확인하고 현재 칸의 출구는 확인하지 않습니다."},
       both,
       test,
       {joining(
           [](Sides, Sides to, Direction direction) { return opens(to, opposite(direction)); })}},
      {"same-side",
       Seen::in_code,
       {"Moving in direction d, it asks the neighbour for an opening on side d.",
        "d 방향으로 갈 때 옆 칸도 d 방향이 열려 있는지 확인합니다."},
       {"The neighbour must open on the opposite side: going up needs its downward opening.",
        "옆 칸은 반대 방향이 열려 있어야 합니다. 위로 가려면 그 칸의 아래쪽이 열려 있어야 합니다."},
       test,
       {joining([](Sides from, Sides to, Direction direction) {
         return opens(from, direction) && opens(to, direction);
       })}},
      {"zero-passable",
       Seen::plausible,
       {"It steps into cells that have no tunnel.", "터널이 없는 칸(0)에도 들어갑니다."},
       {"A 0 cell is never entered.", "0인 칸에는 들어갈 수 없습니다."},
       {"A list of forbidden types that leaves out 0.", "0이 빠진 '갈 수 없는 타입' 목록."},
       {joining([](Sides from, Sides to, Direction direction) {
         return opens(from, direction) && (to == 0 || opens(to, opposite(direction)));
       })}},
      {"types-6-7",
       Seen::plausible,
       {"Its table of pipe types has a slip.", "파이프 타입 표에 틀린 곳이 있습니다."},
       {"1 all four sides, 2 up-down, 3 left-right, 4 up-right, 5 down-right, 6 down-left, 7 up-left.",
        "1 상하좌우, 2 상하, 3 좌우, 4 상우, 5 하우, 6 하좌, 7 상좌."},
       {"The table or switch of openings.", "타입별 방향을 적은 표나 switch."},
       table_slips()},
      {"negative-wraps",
       Seen::plausible,
       {"It does not reject index -1, which Python takes as the far edge.",
        "인덱스 -1을 거르지 않아 파이썬에서 반대쪽 끝으로 넘어갑니다."},
       {"An opening that faces the edge of the map leads nowhere.",
        "지도 바깥을 향한 입구로는 이동할 수 없습니다."},
       {"The bounds test: it needs 0 <= as well.", "범위 검사: 0 <= 조건도 필요합니다."},
       {wrap_negative_indexes}},
      {"rc-swapped",
       Seen::in_report,
       {"It puts the manhole at row C, column R.", "맨홀을 C행 R열에 놓습니다."},
       {"R is the row and C is the column.", "R이 행(세로), C가 열(가로)입니다."},
       {"The line that reads N M R C L, and the first push.",
        "N M R C L을 읽는 줄과 큐에 처음 넣는 곳."},
       {swapping_manhole(1), swapping_manhole(0)}},
  };
}

std::vector<OldMistake<Input>> time_mistakes() {
  const Text moves{"The first hour brings him to the manhole, so L hours allow L - 1 moves.",
                   "맨홀에 들어가는 데 1시간이 걸리므로 L시간 동안 L - 1번 이동합니다."};
  const Text stop{"The starting time and the test that stops the search.",
                  "시작 시간과 탐색을 멈추는 조건."};
  return {
      {"hour-plus",
       Seen::in_code,
       {"It makes L moves.", "L번 이동합니다."},
       moves,
       stop,
       {with_hours([](std::int64_t hours) { return hours + (hours < kEndless ? 1 : 0); })}},
      {"hour-minus",
       Seen::plausible,
       {"It makes only L - 2 moves.", "L - 2번만 이동합니다."},
       moves,
       stop,
       {with_hours([](std::int64_t hours) { return std::max<std::int64_t>(hours - 1, 1); }),
        with_hours([](std::int64_t hours) { return std::max<std::int64_t>(hours - 1, 0); })}},
      {"no-limit",
       Seen::plausible,
       {"It ignores L.", "시간 L을 무시합니다."},
       moves,
       stop,
       {with_hours([](std::int64_t) { return kEndless; })}},
      {"l1-runs-on",
       Seen::plausible,
       {"With L = 1 it never stops.", "L = 1이면 탐색이 멈추지 않습니다."},
       moves,
       {"A test for time == L that comes only after the first move.",
        "첫 이동을 한 뒤에야 검사하는 time == L 조건."},
       {with_hours([](std::int64_t hours) { return hours == 1 ? kEndless : hours; })}},
      {"l1-is-zero",
       Seen::in_report,
       {"With L = 1 it answers 0.", "L = 1이면 0을 출력합니다."},
       {"After one hour he is at the manhole, so the answer is 1.",
        "1시간 뒤에는 맨홀에 있으므로 답은 1입니다."},
       {"A loop that ends before the manhole is counted.", "맨홀을 세기 전에 끝나는 반복문."},
       {counting([](Tally tally) { return tally.hours == 1 ? 0 : tally.reached; })}},
  };
}

std::vector<OldMistake<Input>> counting_mistakes() {
  const Text once{"Every cell within L - 1 moves counts once, the manhole included.",
                  "맨홀을 포함해 L - 1번 이내로 갈 수 있는 모든 칸을 한 번씩 셉니다."};
  const Text counter{"Where the count starts and where it goes up.",
                     "개수의 초깃값과 증가시키는 위치."};
  return {
      {"no-manhole",
       Seen::in_code,
       {"It does not count the manhole.", "맨홀 칸을 세지 않습니다."},
       once,
       counter,
       {counting([](Tally tally) { return tally.reached - 1; })}},
      {"manhole-twice",
       Seen::in_code,
       {"It counts the manhole twice.", "맨홀 칸을 두 번 셉니다."},
       once,
       counter,
       {counting([](Tally tally) { return tally.reached + 1; })}},
      {"stuck-is-zero",
       Seen::plausible,
       {"It counts the manhole only once some move succeeds.",
        "한 번이라도 이동해야 맨홀을 셉니다."},
       once,
       counter,
       {counting([](Tally tally) { return tally.reached == 1 ? 0 : tally.reached; }),
        counting([](Tally tally) {
          return tally.reached == 1 && tally.hours > 1 ? 0 : tally.reached;
        })}},
      {"last-ring-only",
       Seen::plausible,
       {"It counts only the cells exactly L - 1 moves away.",
        "정확히 L - 1번 이동해야 닿는 칸만 셉니다."},
       once,
       counter,
       {counting([](Tally tally) { return tally.last_ring; })}},
      {"break-after-count",
       Seen::in_report,
       {"It stops at the first cell of hour L and loses the others of that hour.",
        "L시간째의 첫 칸에서 탐색을 끝내서 같은 시간의 나머지 칸을 놓칩니다."},
       once,
       {"A break or return where continue belongs.", "continue 자리에 쓴 break나 return."},
       {counting([](Tally tally) {
         return tally.reached - std::max<std::int64_t>(tally.last_ring - 1, 0);
       })}},
      {"count-duplicates",
       Seen::in_report,
       {"A cell that is queued twice counts twice.", "큐에 두 번 들어간 칸을 두 번 셉니다."},
       once,
       {"Mark a cell as visited when you push it, not when you pop it.",
        "방문 표시는 큐에서 꺼낼 때가 아니라 넣을 때 하세요."},
       {count_every_path}},
      {"dfs-once",
       Seen::in_code,
       {"It searches depth first and never revisits a cell, so one reached by a detour is not explored again from the short way.",
        "DFS로 한 번 방문한 칸은 다시 보지 않아서, 돌아서 먼저 닿은 칸을 더 빠른 길로 다시 탐색하지 못합니다."},
       {"What counts is each cell's shortest distance from the manhole.",
        "맨홀에서 각 칸까지의 최단 거리가 기준입니다."},
       {"The search: use a queue (BFS).", "탐색 방법: 큐를 쓰는 BFS로 바꾸세요."},
       depth_first_in_any_order()},
      {"visited-kept",
       Seen::plausible,
       {"Cells visited in one case stay visited in the next.",
        "이전 테스트 케이스의 방문 표시가 남아 있습니다."},
       {"Each case starts afresh.", "테스트 케이스마다 처음 상태에서 시작합니다."},
       {"Clear the visited array at the start of each case.",
        "케이스를 시작할 때 visited 배열을 초기화하세요."},
       {keep_visited}},
  };
}

}  // namespace

std::vector<OldMistake<Input>> mistakes() {
  return concatenate({joining_mistakes(), time_mistakes(), counting_mistakes()});
}

}  // namespace gridwalk::pipes
