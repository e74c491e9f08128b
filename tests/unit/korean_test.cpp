#include "support.hpp"

namespace gridwalk {
namespace {

TEST(Particles, SuitTheWordThatIsFilledIn) {
  const auto with = [](const char* format, const char* word) {
    return Text{"", format}.with(word).ko;
  };
  for (const auto& [word, particle] : {std::pair("Main", "으로"),
                                       {"Java", "로"},
                                       {"Solution", "으로"},
                                       {"file", "로"},
                                       {"map", "으로"},
                                       {"input.txt", "로"},
                                       {"M", "으로"},
                                       {"R", "로"},
                                       {"뱀", "으로"},
                                       {"파일", "로"},
                                       {"상어", "로"},
                                       {"3", "으로"},
                                       {"7", "로"},
                                       {"20", "으로"},
                                       {"(1, 6)", "으로"},
                                       {"11(SIGSEGV)", "로"}}) {
    EXPECT_EQ(with("{}로 바꾸세요", word), word + std::string(particle) + " 바꾸세요");
  }
  EXPECT_EQ(with("'{0}'가, `{0}`를, {0}은", "1"), "'1'이, `1`을, 1은");
  EXPECT_EQ(with("{0}이, {0}과, {0}이어야", "2"), "2가, 2와, 2여야");
}

TEST(Particles, LeaveOtherWordsAndTheArgumentsAlone) {
  EXPECT_EQ(Text("", "{}가지, {} 이 칸").with(3, "{}은").ko, "3가지, {}은 이 칸");
}

}  // namespace
}  // namespace gridwalk
