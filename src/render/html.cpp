#include "render/html.hpp"

#include <algorithm>

#include "render/embedded.hpp"
#include "render/html_article.hpp"
#include "render/markup.hpp"
#include "render/palette.hpp"
#include "render/recording.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

constexpr std::int64_t kMostSteps = 5000;

class PageWriter {
 public:
  explicit PageWriter(const Page& page) : page_(page) {}

  std::string write() const {
    std::string body;
    if (page_.article != nullptr) body += article_html(*page_.article, page_.language);
    if (page_.trace != nullptr) body += player(*page_.trace);
    return fmt::format(R"(<!doctype html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data: blob:">
<link rel="icon" href="data:,">
<title>{}</title>
<style>{}</style>
<style id="drawing-style">{}@media (prefers-color-scheme:dark){{{}}}</style>
</head>
<body>
{}<script type="module">{}</script>
</body>
</html>
)",
                       say({"en", "ko"}),
                       say(page_.article != nullptr ? page_.article->headline : page_.trace->title),
                       embedded::kPageCss, drawing_style(Theme::light), drawing_style(Theme::dark),
                       body, embedded::kCopyJs);
  }

 private:
  std::string say(const Text& text) const { return escape_markup(text.in(page_.language)); }

  std::string controls() const {
    const auto button = [&](const char* id, const Text& name, const char* icon) {
      return fmt::format(
          R"(<button id="{0}" title="{1}" aria-label="{1}"><svg viewBox="0 0 16 16" aria-hidden="true">{2}</svg></button>)",
          id, say(name), icon);
    };
    std::string speeds;
    for (const int speed : {1, 2, 5, 15, 60}) {
      speeds +=
          fmt::format(R"(<option value="{}"{}>{}</option>)", speed, speed == 2 ? " selected" : "",
                      say(Text{"{} a second", "초당 {}단계"}.with(speed)));
    }
    return fmt::format(
        R"(<div class="controls">{}{}{}{}{}<input id="scrub" type="range" aria-label="{}"><output id="position"></output>)"
        R"(<select id="speed" aria-label="{}">{}</select><button id="save">{}</button></div>)",
        button("first", {"First step (Home)", "처음 (Home)"},
               R"(<path d="M2 2h2v12H2zM14 2v12L5 8z"/>)"),
        button("back", {"Back (←)", "이전 (←)"}, R"(<path d="M10 2l2 2-4 4 4 4-2 2-6-6z"/>)"),
        button(
            "play", {"Play or pause (space)", "재생/일시 정지 (스페이스)"},
            R"(<path class="when-paused" d="M4 2v12l10-6z"/><path class="when-playing" d="M3 2h4v12H3zM9 2h4v12H9z"/>)"),
        button("next", {"Forward (→)", "다음 (→)"}, R"(<path d="M6 2L4 4l4 4-4 4 2 2 6-6z"/>)"),
        button("last", {"Last step (End)", "끝 (End)"},
               R"(<path d="M12 2h2v12h-2zM2 2v12l9-6z"/>)"),
        say({"Step", "단계"}), say({"Speed", "속도"}), speeds, say({"Save as PNG", "PNG로 저장"}));
  }

  std::string player(const Trace& trace) const {
    const std::int64_t first = page_.first.value_or(
        trace.steps <= kMostSteps ? 0 : std::max<std::int64_t>(0, trace.opening - 100));
    const Recording recording =
        record(trace, first, std::min(page_.last.value_or(trace.steps - 1), first + kMostSteps),
               page_.language);
    Text window;
    if (first > 0 || recording.last < trace.steps - 1) {
      window =
          Text{
              "This page holds steps {} to {} of {}. For others, use gridwalk show --steps A..B.",
              "이 페이지에는 전체 {2}단계 중 {0}~{1}단계만 있습니다. 다른 구간은 gridwalk show --steps A..B로 보세요."}
              .with(first, recording.last, trace.steps - 1);
    }
    return fmt::format(R"(<main>
<{0} id="heading">{1}</{0}>
<p id="window">{2}</p>
{3}
<div id="lanes"></div>
<ul id="legend" class="legend" aria-label="{4}"></ul>
<p class="hint">{5}</p>
</main>
<script id="recording" type="application/json">{6}</script>
<script type="module">{7}</script>
)",
                       page_.article != nullptr ? "h2" : "h1", say(trace.title), say(window),
                       controls(), say({"Legend", "범례"}),
                       say({"Keys: ← → step, space plays, Home and End jump, + and - change speed.",
                            "키: ← → 한 단계, 스페이스 재생, Home/End 처음과 끝, +/- 속도."}),
                       recording.json, embedded::kPlayerJs);
  }

  const Page& page_;
};

}  // namespace

std::string draw_html(const Page& page) { return PageWriter(page).write(); }

}  // namespace gridwalk
