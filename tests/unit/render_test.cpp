#include "problem/replay.hpp"
#include "render/html.hpp"
#include "render/svg.hpp"
#include "render/text_scene.hpp"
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

bool has_in_order(std::string_view text, std::initializer_list<std::string_view> parts) {
  std::size_t at = 0;
  for (const std::string_view part : parts) at = text.find(part, at);
  return at != std::string_view::npos;
}

/// Two boards of zeros, with a 7 in the last cell of the second.
Frame two_boards(int side) {
  Frame figure{.legend = {{Cell{Role::danger, "n"}, {"differs", "다른 칸"}}}};
  for (const char* title : {"the rule", "your <arr>"})
    figure.panels.push_back({Text::verbatim(title), Grid<Cell>(side, side, Cell{.label = "0"})});
  figure.panels.back().cells[{side - 1, side - 1}] = {Role::danger, "7"};
  return figure;
}

TEST(Figure, BoardsStandSideBySideOrStackedAndKeepTheMarkedCellInView) {
  const auto wide = draw_text_figure(two_boards(5), {.width = 80});
  EXPECT_THAT(wide.front(), testing::MatchesRegex("the rule +your <arr>"));
  EXPECT_EQ(wide.back(), "!n! differs");
  for (const int side : {5, 50}) {
    const auto narrow = draw_text_figure(two_boards(side), {.width = 30, .height = 12});
    EXPECT_TRUE(has_in_order(joined(narrow, "\n"), {"\nyour <arr>", "!7!"}));
    for (const std::string& line : narrow) EXPECT_LE(display_width(line), 30);
  }
}

TEST(Html, DrawsAFigureAndSaysThatALineIsMissing) {
  const Article article{
      .sections = {{.comparison = {{"…"}, {"2", "", "0"}}, .figure = two_boards(2)}}};
  const std::string page = draw_html({&article});
  EXPECT_THAT(page, HasSubstr("<th>…</th><td></td>"));
  EXPECT_THAT(page, HasSubstr("<td><i>(no line)</i></td><td>0</td>"));
  EXPECT_TRUE(has_in_order(page, {"your &#60;arr&#62;", "\"danger\"", ">7</text>", "differs"}));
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
