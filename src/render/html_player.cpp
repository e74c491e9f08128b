#include "render/html_player.hpp"

#include <algorithm>

#include "render/embedded.hpp"
#include "render/html_article.hpp"
#include "render/markup.hpp"
#include "render/recording.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

/// The modules as one, each after those that it imports, since a page may fetch nothing.
std::string player_script() {
  using namespace embedded;
  std::string script;
  for (const std::string_view module : {kDomJs, kRecordingJs, kSpritesJs, kMosaicJs, kPanelJs,
                                        kStageJs, kPngJs, kAddressJs, kPlayerJs}) {
    for (const std::string_view line : lines_of(module)) {
      if (!line.starts_with("import ")) script.append(line) += '\n';
    }
  }
  return script;
}

class PlayerWriter {
 public:
  explicit PlayerWriter(const Page& page)
      : page_(page),
        trace_(*page.trace),
        recording_(record({page.trace, page.first, page.last, page.cases, page.other_case},
                          page.language)) {}

  std::string write() const {
    return fmt::format(R"(<main>
<header><{0} id="heading">{1}</{0}>{2}</header>
{3}<div id="player">
{4}
<div id="lanes"></div>
<ul id="legend" class="legend" aria-label="{5}"></ul>
<p class="hint">{6}{7}</p>
</div>
</main>
<script id="recording" type="application/json">{8}</script>
<script type="module">{9}</script>
)",
                       page_.article != nullptr ? "h2" : "h1", say(trace_.title), case_choice(),
                       window_notice() + case_notices(), controls(), say({"Legend", "범례"}),
                       say({"Keys: ← → step, space plays, Home and End jump, + and - change speed.",
                            "키: ← → 한 단계, 스페이스 재생, Home/End 처음과 끝, +/- 속도."}),
                       trace_.lanes.size() > 1 ? say({" D goes to where the runs part.",
                                                      " D는 두 실행이 갈리는 단계로."})
                                               : "",
                       recording_.json, player_script());
  }

 private:
  static constexpr std::size_t kGlance = 40;  ///< The bytes of an answer that fit in a sentence.

  std::string say(const Text& text) const { return escape_markup(text.in(page_.language)); }

  std::string case_choice() const {
    if (page_.cases <= 1) return {};
    std::string options;
    for (std::int64_t number = 1; number <= page_.cases; ++number) {
      options +=
          fmt::format(R"(<option value="{}">{}</option>)", number,
                      say(Text{"Case {} of {}", "케이스 {} / {}"}.with(number, page_.cases)));
    }
    return fmt::format(R"(<select id="case" aria-label="{}">{}</select>)", say({"Case", "케이스"}),
                       options);
  }

  std::string command_for(std::int64_t case_number, const std::string& steps) const {
    return page_.overflow.command ? page_.overflow.command(trace_, case_number, steps) : "";
  }

  std::string labelled_code(const Text& label, const std::string& code) const {
    return code.empty() ? "" : "<p>" + say(label) + "</p>" + code_html(code, page_.language);
  }

  std::string long_answer() const {
    constexpr std::size_t kMostShown = 20'000;
    const std::string& answer = trace_.answer;
    if (answer.size() <= kMostShown) return labelled_code({"The answer:", "정답:"}, answer);
    return labelled_code({"The end of the answer:", "정답의 끝부분:"},
                         answer.substr(answer.find('\n', answer.size() - kMostShown) + 1));
  }

  /// A step shows only the latest lines of the output. A report has its own table of them.
  std::string answer_notice() const {
    if (trace_.answer.size() <= kGlance || page_.article != nullptr) return {};
    return fmt::format(
        "<details id=\"answer\" class=\"notice\" data-case=\"{}\"><summary>{}</summary>{}</details>\n",
        trace_.case_number,
        say({"Open this for the whole answer.", "정답 전체를 보려면 여기를 여세요."}),
        long_answer());
  }

  /// For a page that holds only some steps: which, the run's answer, and the way to the others.
  std::string window_notice() const {
    const std::int64_t first = recording_.first;
    const std::int64_t last = recording_.last;
    const std::int64_t end = trace_.steps - 1;
    if (first == 0 && last == end) return answer_notice();
    const Text held = Text{"This page holds steps {} to {} of {}.",
                           "이 페이지에는 전체 {2}단계 중 {0}~{1}단계만 있습니다."}
                          .with(first, last, end);
    const std::int64_t before = std::max<std::int64_t>(0, first - (last - first + 1));
    const Text earlier_label{"For the steps before:", "앞 구간을 보려면:"};
    const Text later_label{"For the steps after:", "다음 구간을 보려면:"};
    const std::string earlier =
        first > 0 ? command_for(trace_.case_number, fmt::format("{}..{}", before, first - 1)) : "";
    const std::string later =
        last < end ? command_for(trace_.case_number, fmt::format("{}..", last + 1)) : "";
    const bool cut_short = last < page_.last.value_or(end);
    if (page_.overflow.tell && (cut_short || first > page_.first.value_or(0))) {
      page_.overflow.tell(
          Text::verbatim("{} {} {}")
              .with(held, cut_short ? later_label : earlier_label, cut_short ? later : earlier));
    }

    const std::string_view answer = trimmed(trace_.answer);
    const bool brief = !answer.empty() && answer.size() <= kGlance && !contains(answer, "\n");
    return fmt::format(
        "<details id=\"window\" class=\"notice\" data-case=\"{}\"><summary>{} {}</summary>{}</details>\n",
        trace_.case_number, say(held),
        say(brief ? Text{"The answer is {}. Open this for the other steps.",
                         "정답은 {}입니다. 다른 구간을 보려면 여기를 여세요."}
                        .with(answer)
                  : Text{"Open this for the answer and the other steps.",
                         "정답과 다른 구간을 보려면 여기를 여세요."}),
        (brief ? "" : long_answer()) + labelled_code(earlier_label, earlier) +
            labelled_code(later_label, later));
  }

  std::string case_notices() const {
    std::string html;
    for (const std::int64_t number : recording_.left_out) {
      html += fmt::format(
          "<div class=\"notice\" data-case=\"{}\" hidden>{}</div>\n", number,
          labelled_code(Text{"Case {} is not on this page. This writes one for it:",
                             "{}번 케이스는 이 페이지에 없습니다. 다음 명령으로 만들 수 있습니다:"}
                            .with(number),
                        command_for(number, "")));
    }
    return html;
  }

  /// The script fills each "{}".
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
    const std::string moves =
        button("first", {"First step (Home)", "처음 (Home)"},
               R"(<path d="M2 2h2v12H2zM14 2v12L5 8z"/>)") +
        button("back", {"Back (←)", "이전 (←)"}, R"(<path d="M10 2l2 2-4 4 4 4-2 2-6-6z"/>)") +
        button(
            "play", {"Play or pause (space)", "재생/일시 정지 (스페이스)"},
            R"(<path class="when-paused" d="M4 2v12l10-6z"/><path class="when-playing" d="M3 2h4v12H3zM9 2h4v12H9z"/>)") +
        button("next", {"Forward (→)", "다음 (→)"}, R"(<path d="M6 2L4 4l4 4-4 4 2 2 6-6z"/>)") +
        button("last", {"Last step (End)", "끝 (End)"},
               R"(<path d="M12 2h2v12h-2zM2 2v12l9-6z"/>)");
    return fmt::format(
        R"(<div class="controls">{0}<span id="track"><input id="scrub" type="range" aria-label="{1}"><span id="tick"></span></span>)"
        R"(<label class="counter"><input id="step" type="number" aria-label="{1}"><span id="total"></span></label>)"
        R"(<output id="position" data-label="{2}"></output><select id="speed" aria-label="{3}">{4}</select>)"
        R"(<button id="zoom" aria-pressed="false" hidden>{5}</button><button id="save">{6}</button>)"
        R"(<button id="parting" data-here="{7}" data-elsewhere="{8}" hidden></button></div>)",
        moves, say({"Step", "단계"}), say({"step {} of {}", "{} / {} 단계"}),
        say({"Speed", "속도"}), speeds, say({"Full size", "원래 크기"}),
        say({"Save as PNG", "PNG로 저장"}),
        say({"The runs part at this step", "이 단계에서 두 실행이 갈립니다"}),
        say({"The runs part at step {}", "{}단계에서 두 실행이 갈립니다"}));
  }

  const Page& page_;
  const Trace& trace_;
  Recording recording_;
};

}  // namespace

std::string player_html(const Page& page) { return PlayerWriter(page).write(); }

}  // namespace gridwalk
