#include "tornado/reference.hpp"

namespace gridwalk::tornado {
namespace {

std::int64_t fifty_five_percent(std::int64_t sand, std::int64_t, std::int64_t) {
  return sand * 55 / 100;
}

std::int64_t all_but_forty_five_percent(std::int64_t sand, std::int64_t, std::int64_t) {
  return sand - sand * 45 / 100;
}

std::int64_t all_but_landed(std::int64_t sand, std::int64_t landed, std::int64_t) {
  return sand - landed;
}

/// The pattern faces these ways when the tornado moves up, right, down and left.
Rule<Input> facing(Direction up, Direction right, Direction down, Direction left) {
  return playing(play, {.facing = {up, right, down, left}});
}

}  // namespace

std::vector<OldMistake<Input>> mistakes() {
  const auto [up, right, down, left] = kDirections;
  const Text rest{
      "The cell ahead gets what is left after all nine shares, each rounded down, wherever they land.",
      "앞 칸(알파)에는 소수점 아래를 버린 아홉 칸의 몫을 격자 안팎에 상관없이 모두 뺀 나머지가 갑니다."};
  const Text spiral{
      "The tornado goes left 1, down 1, right 2, up 2, and so on, and scatters the top-left cell last.",
      "토네이도는 왼쪽 1, 아래 1, 오른쪽 2, 위 2칸 순서로 돌고, 마지막으로 왼쪽 위 칸의 모래를 흩날립니다."};
  return {
      {"rest-is-55",
       Seen::plausible,
       {"It gives the cell ahead a fixed 55%.", "앞 칸(알파)의 몫을 55%로 계산합니다."},
       rest,
       {"Add up the nine rounded shares, and subtract that from the sand.",
        "버림한 아홉 몫을 더해서 원래 모래에서 빼세요."},
       {playing(play, {.rest = fifty_five_percent}),
        playing(play, {.rest = all_but_forty_five_percent})}},
      {"fallen-not-subtracted",
       Seen::plausible,
       {"Shares that fall off the board are not taken from the rest, so that sand is doubled.",
        "격자 밖으로 나간 몫을 나머지에서 빼지 않아 그만큼 모래가 늘어납니다."},
       rest,
       {"A running sum that sits inside the bounds test.",
        "흩날린 양의 합을 범위 검사 안에서만 더하지 않았는지."},
       {playing(play, {.rest = all_but_landed})}},
      {"rest-not-counted",
       Seen::plausible,
       {"When the cell ahead is off the board, its sand is not added to the answer.",
        "앞 칸(알파)이 격자 밖일 때 그 모래를 답에 더하지 않습니다."},
       {"All sand that leaves the board counts, the rest included.",
        "나머지(알파)를 포함해 격자 밖으로 나간 모래는 모두 셉니다."},
       {"The bounds test for the cell ahead needs an else.",
        "알파 칸의 범위 검사에 else가 있는지."},
       {playing(play, {.counts_fallen_rest = false})}},
      {"rounds-to-nearest",
       Seen::plausible,
       {"It rounds each share to the nearest whole number.", "각 칸의 몫을 반올림합니다."},
       {"Each share is rounded down.", "각 칸의 몫은 소수점 아래를 버립니다."},
       {"Use whole numbers: sand * percent / 100.", "정수로 모래 * 비율 / 100을 계산하세요."},
       {playing(play, {.rounding = 50})}},
      {"overwrites-sand",
       Seen::plausible,
       {"Blown sand replaces what a cell held.", "날아온 모래가 원래 있던 모래를 덮어씁니다."},
       {"Blown sand is added to what is already there.",
        "날아온 모래는 원래 있던 모래에 더해집니다."},
       {"An = where += belongs.", "+=를 써야 할 곳의 =."},
       {playing(play, {.adds_to_piles = false})}},
      {"pattern-misturned",
       Seen::plausible,
       {"For some headings the pattern of shares faces the wrong way.",
        "일부 방향에서 비율 표가 엉뚱한 쪽을 향합니다."},
       {"The pattern turns with the tornado: 5% always lands two cells ahead.",
        "비율 표는 이동 방향에 맞춰 회전합니다. 5%는 항상 두 칸 앞입니다."},
       {"Which way the table is rotated, and its order against that of the directions.",
        "표를 회전하는 방향, 그리고 표의 순서가 방향 배열의 순서와 같은지."},
       {facing(down, right, up, left), facing(left, left, left, left)}},
      {"clockwise-spiral",
       Seen::plausible,
       {"It spirals left, up, right, down.", "왼쪽, 위, 오른쪽, 아래 순서로 돕니다."},
       spiral,
       {"The direction table: going down raises the row.",
        "방향 배열. 아래로 가면 행 번호가 커집니다."},
       {playing(play, {.bend = 1})}},
      {"last-leg-missing",
       Seen::plausible,
       {"It stops in the top-right corner, without crossing the top row.",
        "맨 윗줄을 지나지 않고 오른쪽 위 칸에서 멈춥니다."},
       spiral,
       {"The legs come in pairs, but the length N - 1 comes three times.",
        "같은 길이는 두 번씩 나오지만 N - 1은 세 번 나옵니다."},
       {playing(play, {.moves_missed = [](int side) { return side - 1; }})}},
      {"last-cell-missing",
       Seen::plausible,
       {"It stops on reaching the top-left cell, without scattering its sand.",
        "왼쪽 위 칸에 도착하면 그 칸의 모래를 흩날리지 않고 끝냅니다."},
       spiral,
       {"Test for the end after scattering, not before.", "종료 검사는 모래를 흩날린 뒤에 하세요."},
       {playing(play, {.moves_missed = [](int) { return 1; }})}},
  };
}

}  // namespace gridwalk::tornado
