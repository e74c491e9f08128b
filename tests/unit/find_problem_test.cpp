#include "core/failure.hpp"
#include "support.hpp"
#include "text/errors.hpp"

namespace gridwalk {
namespace {

Text refusal_of(std::string_view name) try {
  return Text::verbatim(find_problem(name).name());
} catch (const UsageError& error) {
  return text_of(error);
}

TEST(FindProblem, TakesNamesAsPeopleWriteThem) {
  const std::map<std::string, std::vector<std::string>> names{
      {"dice",
       {"DICE", "백준14499번", "정육면체 굴리기", "cube-rounding",
        "https://www.codetree.ai/ko/frequent-problems/samsung-sw/problems/cube-rounding/description"}},
      {"snake",
       {"BJ3190", "boj.kr/3190", "https://www.acmicpc.net/problem/3190", "\u1107\u1162\u11B7"}},
      {"pinball", {"SW5650", "05650", "swea_5650_핀볼게임"}},
      {"pipes",
       {"모의_1953",
        "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5PpLlKAQ4DFAUq&x=3190"}},
      {"fine-dust", {"미세먼지", "dust"}},
      {"dragon", {"드래곤 커브", "드래곤"}}};
  for (const auto& [problem, spellings] : names) {
    for (const std::string& spelling : spellings)
      EXPECT_EQ(refusal_of(spelling).en, problem) << spelling;
  }
}

TEST(FindProblem, SaysWhatIsWrongWithAName) {
  EXPECT_THAT(refusal_of("dargon").en, HasSubstr("did you mean 'dragon'"));
  EXPECT_THAT(refusal_of("주사위").en, HasSubstr("several titles"));
  EXPECT_THAT(refusal_of("dragon-curve").en, HasSubstr("first number is its row"));
  EXPECT_THAT(refusal_of("cube-rounding-again").en, HasSubstr("the map is square"));
  EXPECT_THAT(refusal_of("17141").ko, HasSubstr("17141은 목록에 없는 문제입니다"));
  for (const char* number : {"17141", "BOJ1953", "https://www.acmicpc.net/problem/1012"}) {
    EXPECT_THAT(refusal_of(number).en, HasSubstr("is not in the catalog. To check"));
    EXPECT_THAT(refusal_of(number).en, testing::Not(HasSubstr("did you mean")));
  }
}

TEST(FindProblem, TakesNoPathForAName) {
  for (const char* path : {"./dice", "1953/", "BJ3190_뱀.java", "dice.py", "dust", "뱀.c"})
    EXPECT_EQ(problem_named(path), nullptr) << path;
}

}  // namespace
}  // namespace gridwalk
