#include "core/failure.hpp"
#include "support.hpp"

namespace gridwalk {
namespace {

TEST(FindProblem, IgnoresCaseAndSuggestsNearMisses) {
  EXPECT_EQ(find_problem("DICE").name(), "dice");
  for (const char* typo : {"dargon", "15686", "드래곤"}) {
    EXPECT_THAT([&] { find_problem(typo); },
                testing::ThrowsMessage<UsageError>(HasSubstr("did you mean 'dragon'")));
  }
}

}  // namespace
}  // namespace gridwalk
