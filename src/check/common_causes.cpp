#include "check/common_causes.hpp"

namespace gridwalk {

const Mistake& extra_output() {
  static const Mistake mistake{
      {Seen::in_code,
       {"It prints more than its answers.", "답 말고 다른 것도 출력합니다."},
       {"The judge compares all of standard output.", "채점 서버는 표준 출력 전체를 비교합니다."},
       {"Debug prints and prompts: remove them, or send them to standard error.",
        "디버그 출력과 안내 문구: 지우거나 표준 에러로 보내세요."}},
      "debug-output"};
  return mistake;
}

const Mistake& endless_loop() {
  static const Mistake mistake{
      {Seen::in_code,
       {"It does not end on this small input.", "이 작은 입력에서 끝나지 않습니다."},
       {"A right solution answers it at once, so making the code faster will not help.",
        "올바른 풀이는 바로 답을 내는 입력이므로, 코드를 빠르게 고쳐서는 해결되지 않습니다."},
       {"The loop's condition, and what should change it: a counter, a position or a visited mark.",
        "반복문의 조건과 그 조건을 바꿔야 할 값: 카운터, 위치, 방문 표시."}},
      "endless-loop"};
  return mistake;
}

const Mistake& endless_recursion() {
  static const Mistake mistake{
      {Seen::in_code,
       {"Its recursion does not end on this small input.",
        "이 작은 입력에서 재귀 호출이 끝나지 않습니다."},
       {"The input needs only a few calls, so a larger stack will not help.",
        "호출이 몇 번만 필요한 입력이므로, 스택을 늘려서는 해결되지 않습니다."},
       {"The base case, and a visited mark that must be set before the call.",
        "재귀의 종료 조건과, 호출하기 전에 해야 하는 방문 표시."}},
      "endless-loop"};
  return mistake;
}

const Mistake& state_between_cases() {
  static const Mistake mistake{
      {Seen::in_code,
       {"It is right on each of these cases alone, but not when one follows another.",
        "케이스를 하나씩 따로 주면 맞지만, 이어서 주면 틀립니다."},
       {"Each case of a file starts afresh.", "한 파일의 케이스들은 서로 독립입니다."},
       {"What outlives a case: a global array, list, queue, counter or output buffer that is not reset, or input that is left unread.",
        "케이스가 끝나도 남는 것: 초기화하지 않은 전역 배열, 리스트, 큐, 카운터, 출력 버퍼, 또는 다 읽지 않은 입력."}},
      "state-between-cases"};
  return mistake;
}

const Mistake& cases_missing() {
  static const Mistake mistake{
      {Seen::in_code,
       {"It stops answering before the last case of the file.",
        "파일의 마지막 케이스까지 답하지 않고 멈춥니다."},
       {"The first line gives the number of cases, and each needs its answer.",
        "첫 줄은 케이스의 수이고, 모든 케이스의 답을 출력해야 합니다."},
       {"The bounds of the loop over the cases, its counter being changed inside it, and a `return`, `break` or exit that leaves it.",
        "케이스 반복문의 범위, 반복문 안에서 바뀌는 카운터, 반복문을 빠져나가는 `return`, `break`, exit."}},
      "cases-missing"};
  return mistake;
}

}  // namespace gridwalk
