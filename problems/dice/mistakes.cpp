#include <algorithm>

#include "dice/reference.hpp"

namespace gridwalk::dice {
namespace {

using Blocked = Rules::Blocked;

Rule<Input> with(const Rules& rules) { return playing(play, rules); }

Rule<Input> exchanging(void (*exchange)(int& cell, int& bottom)) {
  return with({.exchange = exchange});
}

/// Lets the die go this many rows and columns too far.
Rule<Input> overshooting(int rows, int cols) {
  return with({.may_enter = [=](const Grid<int>& map, Position at) {
    return at.row >= 0 && at.col >= 0 && at.row < map.rows() + rows && at.col < map.cols() + cols;
  }});
}

/// Passes the four numbers on one by one with no temporary, from the `first` face of the cycle.
Rule<Input> assigning_in_place(int first) {
  return with({.turn = [first](Die& die, Direction direction) {
    const std::array cycle{&die.bottom, &die.side(direction), &die.top,
                           &die.side(opposite(direction))};
    for (int i = first; i < first + 4; ++i) *cycle[i % 4] = *cycle[(i + 1) % 4];
  }});
}

void swap_start(Input input, Run& run) {
  std::swap(input.start.row, input.start.col);
  if (!input.map.contains(input.start)) run.out_of_range();
  play(input, run, {});
}

/// A table by top face alone acts as if the die spun to one fixed heading after every roll.
void track_top_only(const Input& input, Run& run) {
  Die labels{.top = 1, .bottom = 6, .north = 2, .south = 5, .east = 3, .west = 4};
  const auto spin = [](Die& die) {
    die = {die.top, die.bottom, die.west, die.east, die.north, die.south};
  };
  play(input, run, {.turn = [&](Die& die, Direction direction) {
         die.roll(direction);
         labels.roll(direction);
         while (labels.top == 3 || labels.top == 4 ? labels.north != 2 : labels.east != 3) {
           spin(die);
           spin(labels);
         }
       }});
}

std::vector<OldMistake<Input>> exchange_mistakes() {
  const Text on_zero{
      "A cell that is 0 gets a copy of the bottom face, and the face keeps its number.",
      "칸이 0이면 바닥면의 수를 칸에 복사하고, 바닥면은 그대로 둡니다."};
  const Text on_number{"A non-zero cell gives its number to the bottom face and becomes 0.",
                       "칸이 0이 아니면 그 수를 바닥면에 복사하고, 칸은 0이 됩니다."};
  const Text look{"The if/else that follows the roll and compares the cell with 0.",
                  "굴린 뒤 칸이 0인지 확인하는 if/else."};
  return {
      {"cell-not-cleared",
       Seen::in_code,
       {"It copies a cell to the bottom face but leaves the number on the map.",
        "칸의 수를 바닥면에 복사한 뒤 칸을 0으로 만들지 않습니다."},
       on_number,
       look,
       {exchanging([](int& cell, int& bottom) { cell = bottom = cell == 0 ? bottom : cell; })}},
      {"zero-wipes-bottom",
       Seen::in_code,
       {"The bottom face always takes the cell's number, even 0.",
        "칸이 0일 때도 바닥면을 칸의 수로 덮어씁니다."},
       on_zero,
       look,
       {exchanging([](int& cell, int& bottom) { bottom = std::exchange(cell, 0); })}},
      {"branch-on-bottom",
       Seen::in_code,
       {"It decides by whether the bottom face is 0, so a face with a number never takes a new one.",
        "칸이 아니라 바닥면이 0인지로 분기해서, 수가 적힌 바닥면은 새 수를 받지 못합니다."},
       on_number,
       look,
       {exchanging([](int& cell, int& bottom) {
         if (bottom == 0) {
           std::swap(cell, bottom);
         } else if (cell == 0) {
           cell = bottom;
         }
       })}},
      {"stamp-clears-bottom",
       Seen::in_report,
       {"On a 0 cell it moves the bottom number instead of copying it, so the face becomes 0.",
        "칸이 0일 때 바닥면의 수를 복사하지 않고 옮겨서 바닥면이 0이 됩니다."},
       on_zero,
       look,
       {exchanging([](int& cell, int& bottom) {
         if (cell != 0) bottom = 0;
         std::swap(cell, bottom);
       })}},
      {"no-stamp",
       Seen::plausible,
       {"A 0 cell never keeps the bottom number.", "칸이 0일 때 바닥면의 수가 칸에 남지 않습니다."},
       on_zero,
       {"A missing branch, or two ifs in a row where the second undoes the first: use else.",
        "빠진 분기, 또는 else 없이 이어 쓴 if 두 개(두 번째가 첫 번째를 되돌립니다)."},
       {exchanging([](int& cell, int& bottom) {
         if (cell != 0) bottom = std::exchange(cell, 0);
       })}},
      {"swap-always",
       Seen::plausible,
       {"The cell and the bottom face always trade numbers.",
        "칸과 바닥면의 수를 항상 맞바꿉니다."},
       on_zero + Text::verbatim(" ") + on_number,
       look,
       {exchanging([](int& cell, int& bottom) { std::swap(cell, bottom); })}},
      {"copy-before-turn",
       Seen::in_report,
       {"It trades with the new cell before turning the die, so it uses the old bottom face.",
        "주사위를 돌리기 전에 새 칸과 수를 주고받아서 이전 바닥면을 씁니다."},
       {"The die rolls first; the face that lands on the cell takes part.",
        "먼저 굴린 다음, 칸에 닿은 면과 수를 주고받습니다."},
       {"The order of the rotation and the copy.", "회전과 복사의 순서."},
       {with({.turns_first = false})}},
  };
}

std::vector<OldMistake<Input>> die_mistakes() {
  const Text rolls{
      "A roll moves four faces: top to the leading side, that side to the bottom, the bottom to the trailing side, and that one to the top.",
      "한 번 굴리면 네 면이 돕니다: 윗면은 진행 방향 면으로, 그 면은 바닥면으로, 바닥면은 반대쪽 면으로, 그 면은 윗면으로."};
  const Text look{"The code that rotates the faces.", "주사위의 면을 회전하는 코드."};
  return {
      {"in-place",
       Seen::in_code,
       {"It rotates the faces by assigning them one after another, so one number is overwritten before it is read.",
        "임시 변수 없이 면을 차례로 대입해서, 한 면의 수가 읽기 전에 덮어써집니다."},
       rolls,
       {"The rotation: save one face in a temporary first.",
        "회전 코드: 한 면을 임시 변수에 먼저 저장하세요."},
       {assigning_in_place(0), assigning_in_place(1), assigning_in_place(2),
        assigning_in_place(3)}},
      {"top-only",
       Seen::in_report,
       {"It finds the next face from the top face and the direction alone, which forgets how the die is turned.",
        "윗면과 방향만으로 다음 면을 구해서, 주사위가 어느 쪽을 보고 있는지 잊어버립니다."},
       rolls,
       {"The table of next faces: keep all six faces instead.",
        "다음 면을 구하는 표: 여섯 면을 모두 관리하세요."},
       {track_top_only}},
      {"slides",
       Seen::plausible,
       {"The die changes cell but never turns.", "주사위가 칸만 옮기고 회전하지 않습니다."},
       rolls,
       {"Whether the rotation is called, and whether it changes the die or only a copy.",
        "회전 함수를 호출하는지, 복사본만 바꾸고 있지는 않은지."},
       {with({.turn = [](Die&, Direction) {}})}},
      {"west-turns-east",
       Seen::plausible,
       {"A roll to the west turns the faces as a roll to the east does.",
        "서쪽으로 굴릴 때 동쪽으로 굴릴 때와 똑같이 회전합니다."},
       {"A roll to the west undoes a roll to the east.", "서쪽 회전은 동쪽 회전의 반대입니다."},
       look,
       {with({.turn =
                  [](Die& die, Direction direction) {
                    die.roll(direction == Direction::west ? Direction::east : direction);
                  }})}},
      {"prints-bottom",
       Seen::plausible,
       {"It prints the bottom face.", "바닥면을 출력합니다."},
       {"Print the top face after each roll.", "굴릴 때마다 윗면을 출력합니다."},
       {"The index of the face that is printed.", "출력하는 면의 인덱스."},
       {with({.printed = &Die::bottom})}},
      {"faces-1-to-6",
       Seen::plausible,
       {"The faces start with the numbers 1 to 6.", "주사위의 면이 1부터 6까지의 수로 시작합니다."},
       {"All six faces start at 0; the numbers of the net only label them.",
        "여섯 면은 모두 0으로 시작합니다. 전개도의 숫자는 면의 이름일 뿐입니다."},
       {"The first values of the die's array.", "주사위 배열의 초깃값."},
       {with({.first_faces = {1, 6, 2, 5, 3, 4}})}},
  };
}

std::vector<OldMistake<Input>> movement_mistakes() {
  const Text ignored{
      "A command that would leave the map changes nothing and prints nothing; the next one runs as usual.",
      "지도 밖으로 나가는 명령은 아무것도 바꾸지 않고 출력도 하지 않으며, 다음 명령은 그대로 수행합니다."};
  const Text extent{"Rows run from 0 to N-1 and columns from 0 to M-1.",
                    "행은 0부터 N-1, 열은 0부터 M-1까지입니다."};
  const Text bounds{"The bounds test.", "범위 검사."};
  return {
      {"blocked-moves",
       Seen::in_code,
       {"It moves the die before the bounds test and never moves it back, so the die wanders off the map.",
        "범위를 검사하기 전에 위치를 바꾸고 되돌리지 않아서 주사위가 지도 밖을 돌아다닙니다."},
       ignored,
       {"Compute the next position in new variables, and keep it only after the test.",
        "다음 위치를 nx, ny에 따로 계산하고 검사를 통과한 뒤에 대입하세요."},
       {with({.blocked = Blocked::walks_off})}},
      {"blocked-prints",
       Seen::plausible,
       {"An ignored command still prints the top face.",
        "무시해야 할 명령에서도 윗면을 출력합니다."},
       ignored,
       {"Whether the print is inside the bounds test.", "출력문이 범위 검사 안쪽에 있는지."},
       {with({.blocked = Blocked::prints})}},
      {"blocked-turns",
       Seen::plausible,
       {"An ignored command still turns the die.", "무시해야 할 명령에서도 주사위를 회전합니다."},
       ignored,
       {"Whether the rotation comes after the bounds test.", "회전이 범위 검사 뒤에 오는지."},
       {with({.blocked = Blocked::turns})}},
      {"blocked-stops",
       Seen::plausible,
       {"The first ignored command ends the run.", "무시할 명령을 처음 만나면 그대로 끝냅니다."},
       ignored,
       {"A break or return where continue belongs.", "continue 자리에 쓴 break나 return."},
       {with({.blocked = Blocked::stops})}},
      {"bound-inclusive",
       Seen::in_code,
       {"It lets the die go one cell past the last row or column.",
        "마지막 행이나 열보다 한 칸 더 나아갑니다."},
       extent,
       {"The bounds test: <= N where < N belongs, or > N for >= N.",
        "범위 검사: < N 대신 <= N, 또는 >= N 대신 > N."},
       {overshooting(1, 0), overshooting(0, 1), overshooting(1, 1)},
       true},
      {"bounds-swapped",
       Seen::plausible,
       {"It tests rows against M and columns against N.", "행을 M과, 열을 N과 비교합니다."},
       extent,
       bounds,
       {with({.may_enter =
                  [](const Grid<int>& map, Position at) {
                    return map.contains({at.col, at.row});
                  }})}},
      {"start-swapped",
       Seen::in_report,
       {"It takes x as the column and y as the row.", "x를 열로, y를 행으로 읽습니다."},
       {"x is the row and y is the column. Every official sample starts at x = y, which hides this.",
        "x가 행, y가 열입니다. 공식 예제는 모두 x = y라서 드러나지 않습니다."},
       {"The line that reads N M x y K.", "N M x y K를 읽는 줄."},
       {swap_start}},
      {"south-north-order",
       Seen::in_report,
       {"It takes command 3 as south and 4 as north.", "명령 3을 남쪽, 4를 북쪽으로 처리합니다."},
       {"1 is east, 2 west, 3 north and 4 south.", "1은 동, 2는 서, 3은 북, 4는 남입니다."},
       {"The order of the dx and dy tables.", "dx, dy 배열의 순서."},
       {with(
           {.commands = {Direction::east, Direction::west, Direction::south, Direction::north}})}},
  };
}

}  // namespace

std::vector<OldMistake<Input>> mistakes() {
  return concatenate({exchange_mistakes(), die_mistakes(), movement_mistakes()});
}

}  // namespace gridwalk::dice
