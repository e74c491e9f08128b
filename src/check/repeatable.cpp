#include "check/repeatable.hpp"

namespace gridwalk {

bool is_alike(const Trial& a, const Trial& b) {
  return a.verdict == b.verdict && same_tokens(a.answers(), b.answers());
}

bool is_repeatable(const Trial& failure, Examiner& examiner, std::vector<Advice>& advice) {
  for (const Trial& again :
       examiner.run_all({failure.input, failure.input}, Runner::Mode::ordinary)) {
    if (is_alike(again, failure)) continue;
    advice.push_back(
        {"nondeterministic",
         {"Its output changes from run to run on the same input. Look for an uninitialised variable, an index out of range, or a dependence on time or hash order.",
          "같은 입력인데 실행할 때마다 출력이 달라집니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 시간이나 해시 순서에 의존하는 코드를 찾아보세요."}});
    return false;
  }
  return true;
}

}  // namespace gridwalk
