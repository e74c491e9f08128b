#include "problem/replay.hpp"
#include "render/html.hpp"
#include "render/svg.hpp"
#include "support.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

TEST(Replay, OpensWhereTheRulesPartOrAtTheWrongLine) {
  const Problem& dice = find_problem("dice");
  const Cases cases = dice.read(lines("1 3 0 0 4 / 0 4 0 / 1 3 1 2"));
  const Mistake& prints = dice.mistake("blocked-prints");
  EXPECT_EQ(replay_beside(dice, cases, 1, prints, prints.forms.front()).trace.opening, 2);
  EXPECT_EQ(replay_to_line(dice, cases, 1).opening, 3);
  EXPECT_EQ(replay_to_line(dice, cases, 99).opening, 4);
}

TEST(Html, TextStaysText) {
  const std::string hostile = "</script><img src=x onerror=alert(1)>\x1b\xff";
  const Article article{Text::verbatim(hostile),
                        Article::Tone::bad,
                        {{Text::verbatim(hostile),
                          {Text::verbatim(hostile)},
                          hostile,
                          {{hostile, hostile, hostile}}}}};
  Trace trace =
      replay(find_problem("dice"), find_problem("dice").read(lines("1 1 0 0 1 / 0 / 1")), 1);
  trace.title = Text::verbatim(hostile);
  for (const std::string& page :
       {draw_html({&article, &trace}), draw_svg(trace, 0, Language::english)}) {
    EXPECT_FALSE(contains(page, "<img") || contains(page, "\x1b"));
    EXPECT_TRUE(is_utf8(page));
  }
}

}  // namespace
}  // namespace gridwalk
