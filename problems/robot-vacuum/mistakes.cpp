#include "robot-vacuum/reference.hpp"

namespace gridwalk::robot_vacuum {
namespace {

Rule<Input> starting_at(Position (*moved)(Position)) {
  return [moved](Input input, Run& run) {
    input.start = moved(input.start);
    if (!input.room.contains(input.start) || on_border(input.room, input.start)) run.out_of_range();
    play(input, run, {});
  };
}

void mirror_heading(Input input, Run& run) {
  input.heading = clockwise(Direction::north, 4 - index_of(input.heading));
  play(input, run, {});
}

}  // namespace

std::vector<OldMistake<Input>> mistakes() {
  const Text turning{
      "While a neighbour is dirty, the robot first turns counter-clockwise and only then looks ahead.",
      "주변에 청소할 칸이 있으면 먼저 반시계 방향으로 돈 다음에 앞 칸을 확인합니다."};
  const Text backing{
      "With no dirty neighbour the robot backs up over any floor, and stops for good at a wall.",
      "주변에 청소할 칸이 없으면 청소한 칸 위로 후진하고, 뒤가 벽이면 완전히 멈춥니다."};
  const Text counting{"A cell is cleaned, and counted, once.", "한 칸은 한 번만 청소하고 셉니다."};
  return {
      {"east-west-swapped",
       Seen::plausible,
       {"It takes d = 1 for west and d = 3 for east.", "d = 1을 서쪽, d = 3을 동쪽으로 읽습니다."},
       {"d is 0 for north, 1 for east, 2 for south and 3 for west.",
        "d는 0이 북쪽, 1이 동쪽, 2가 남쪽, 3이 서쪽입니다."},
       {"A direction table in counter-clockwise order, indexed by the input's d.",
        "반시계 순서로 만든 방향 배열에 입력의 d를 그대로 쓰지 않았는지."},
       {mirror_heading}},
      {"start-unmarked",
       Seen::plausible,
       {"It counts the starting cell but leaves it dirty, so it may clean it again.",
        "시작 칸을 세기만 하고 표시하지 않아서 다시 청소할 수 있습니다."},
       counting,
       {"Mark the first cell where the count starts at 1.",
        "개수를 1로 시작했다면 시작 칸도 청소했다고 표시하세요."},
       {playing(play, {.start_is_marked = false})}},
      {"backs-through-walls",
       Seen::plausible,
       {"It backs through inner walls, and stops only at the border.",
        "안쪽 벽을 뚫고 후진하고 테두리에서만 멈춥니다."},
       backing,
       {"A test of the bounds where a test of the cell is needed.",
        "후진할 때 범위만 검사하고 벽인지는 보지 않는 조건문."},
       {playing(play,
                {.can_back_into = [](const Room& room,
                                     Position behind) { return !on_border(room, behind); }})}},
      {"search-resumes",
       Seen::plausible,
       {"It carries on after the stop, and cleans all the floor that it can reach.",
        "멈춰야 할 때 탐색을 이어 가서, 갈 수 있는 칸을 모두 청소합니다."},
       backing,
       {"A recursive call with no return after it.", "재귀 호출 뒤에 return이 빠지지 않았는지."},
       {playing(play, {.stops_for_good = false})}},
      {"clean-is-wall",
       Seen::plausible,
       {"It cannot back over a cell that it has cleaned.", "청소한 칸으로 후진하지 못합니다."},
       backing,
       {"Mark clean cells with 2, not with the wall's 1.",
        "청소한 칸은 벽과 같은 1이 아니라 2로 표시하세요."},
       {playing(play, {.can_back_into = [](const Room&, Position) { return false; }})}},
      {"looks-before-turning",
       Seen::plausible,
       {"It goes straight on when the cell ahead is dirty.",
        "앞 칸을 청소할 수 있으면 돌지 않고 직진합니다."},
       turning,
       {"The order of the turn and the test in the loop over four directions.",
        "네 방향 반복문에서 회전과 검사의 순서."},
       {playing(play, {.turns_before_looking = false})}},
      {"turns-clockwise",
       Seen::plausible,
       {"It turns clockwise.", "시계 방향으로 돕니다."},
       turning,
       {"With north, east, south, west as 0 to 3, a left turn is (d + 3) % 4.",
        "북, 동, 남, 서가 0부터 3이면 왼쪽 회전은 (d + 3) % 4입니다."},
       {playing(play, {.turns_left = false})}},
      {"counts-backing",
       Seen::plausible,
       {"It counts a cell again when it backs into it.", "후진해서 들어간 칸을 또 셉니다."},
       counting,
       {"Raise the count only if the cell is dirty.", "청소하지 않은 칸일 때만 개수를 늘리세요."},
       {playing(play, {.counts_cells_once = false})}},
      {"start-misread",
       Seen::plausible,
       {"It starts on the wrong cell: r and c are exchanged, or taken to count from 1.",
        "시작 칸이 다릅니다. r과 c를 바꿔 읽었거나 1부터 센다고 보았습니다."},
       {"r is the row and c the column, both from 0.", "r은 행, c는 열이고 0부터 셉니다."},
       {"The line that reads r, c and d.", "r, c, d를 입력받는 줄."},
       {starting_at([](Position at) {
          return Position{at.col, at.row};
        }),
        starting_at([](Position at) {
          return at - Position{1, 1};
        })}},
  };
}

}  // namespace gridwalk::robot_vacuum
