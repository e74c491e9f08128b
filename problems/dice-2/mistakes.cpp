#include "dice-2/reference.hpp"

namespace gridwalk::dice_2 {

std::vector<OldMistake<Input>> mistakes() {
  const Text turning{
      "If the bottom face is greater than the cell, turn clockwise; if less, counter-clockwise; if equal, do not turn.",
      "아랫면이 칸의 수보다 크면 시계 방향, 작으면 반시계 방향으로 돌고, 같으면 그대로입니다."};
  const Text bouncing{"With no cell ahead the heading itself reverses, and the die rolls that way.",
                      "앞에 칸이 없으면 이동 방향 자체를 반대로 바꾸고 그쪽으로 굴립니다."};
  const Text scoring{
      "Every move scores the cell's number times the size of its whole region, that cell included.",
      "이동할 때마다 (칸의 수) x (그 칸을 포함한 영역 전체의 크기)만큼 점수를 얻습니다."};
  const Text comparison{"The comparison that changes the heading.", "방향을 바꾸는 비교문."};
  return {
      {"turns-swapped",
       Seen::plausible,
       {"It turns counter-clockwise where it should turn clockwise, and the reverse.",
        "시계 방향과 반시계 방향이 바뀌었습니다."},
       turning,
       {"Whether d + 1 is clockwise in your direction table.",
        "방향 배열에서 d + 1이 시계 방향인지."},
       {playing(play, {.turns = {1, 0, 3}})}},
      {"turns-on-equal",
       Seen::plausible,
       {"It also turns when the bottom face equals the cell.",
        "아랫면과 칸의 수가 같을 때도 방향을 바꿉니다."},
       turning,
       comparison,
       {playing(play, {.turns = {3, 3, 1}}), playing(play, {.turns = {3, 1, 1}})}},
      {"compares-top",
       Seen::plausible,
       {"It compares the top face with the cell.", "아랫면이 아니라 윗면을 칸의 수와 비교합니다."},
       turning,
       comparison,
       {playing(play, {.compared = &Die::top})}},
      {"mirrored-die",
       Seen::plausible,
       {"Its die is a mirror image: two opposite sides, or two opposite rolls, are exchanged.",
        "주사위가 거울상입니다. 마주 보는 두 옆면이나 반대 방향의 두 회전이 바뀌었습니다."},
       {"At the start 3 faces east and 2 faces north, so a first roll east puts 3 at the bottom.",
        "처음에 3이 동쪽, 2가 북쪽을 보므로 동쪽으로 한 번 굴리면 아랫면은 3입니다."},
       {"The first values of the faces, and the rotations.", "면의 초깃값과 회전 코드."},
       {playing(play, {.faces = {1, 6, 2, 5, 4, 3}}),
        playing(play, {.faces = {1, 6, 5, 2, 3, 4}})}},
      {"bounce-forgotten",
       Seen::plausible,
       {"At an edge it rolls back but keeps its old heading.",
        "가장자리에서 반대로 굴리기만 하고 이동 방향은 바꾸지 않습니다."},
       bouncing,
       {"Whether the reversed direction is stored, or only a local copy.",
        "반대로 바꾼 방향을 지역 변수에만 저장하지 않았는지."},
       {playing(play, {.keeps_reversed_heading = false})}},
      {"rolls-before-bounce",
       Seen::plausible,
       {"At an edge it moves back but turns the faces the old way.",
        "가장자리에서 칸은 반대로 옮기면서 면은 원래 방향으로 회전합니다."},
       bouncing,
       {"Rotate after the bounds test, not before.", "회전은 범위 검사 뒤에 하세요."},
       {playing(play, {.rolls_the_reversed_way = false})}},
      {"visited-kept",
       Seen::plausible,
       {"A region that has scored once counts as one cell from then on.",
        "한 번 점수를 얻은 영역을 다음부터 한 칸으로만 셉니다."},
       scoring,
       {"Clear the visited array before each search.",
        "탐색할 때마다 visited 배열을 초기화하세요."},
       {playing(play, {.forgets_visited_cells = false})}},
      {"start-twice",
       Seen::plausible,
       {"It counts the die's cell again when the search comes back to it.",
        "탐색이 시작 칸으로 돌아와 그 칸을 한 번 더 셉니다."},
       scoring,
       {"Mark the first cell as visited before the search.",
        "탐색 전에 시작 칸을 방문 표시하세요."},
       {playing(play, {.points =
                           [](int number, int region) {
                             return std::int64_t{number} * (region > 1 ? region + 1 : 1);
                           }})}},
      {"lone-cell-zero",
       Seen::plausible,
       {"A cell with no equal neighbour scores nothing.",
        "같은 수의 이웃이 없는 칸에서 점수를 얻지 못합니다."},
       scoring,
       {"A count that starts at 0 and rises only at neighbours.",
        "0에서 시작해 이웃을 찾을 때만 늘어나는 개수."},
       {playing(play, {.points =
                           [](int number, int region) {
                             return std::int64_t{number} * (region > 1 ? region : 0);
                           }})}},
  };
}

}  // namespace gridwalk::dice_2
