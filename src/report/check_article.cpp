// What a check has to say, in words.
#include "report/check_boards.hpp"
#include "report/check_result.hpp"
#include "report/comparison.hpp"
#include "report/mistake_sections.hpp"
#include "report/quoting.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

Text ending_of(const Execution& execution, Limits limits) {
  switch (execution.end) {
    case Execution::End::crashed:
      if (execution.signal != 0)
        return Text{"It was ended by signal {} ({}).", "시그널 {}({})로 종료되었습니다."}.with(
            execution.signal, execution.signal_name);
      return Text{"It exited with code {}; the judge wants 0.",
                  "종료 코드가 {}입니다. 채점 서버는 0만 받습니다."}
          .with(execution.exit_code);
    case Execution::End::out_of_time:
      if (execution.idle)
        return {
            "It sat waiting without working: a sleep, or a wait for something that never comes.",
            "계산하지 않고 멈춰 있습니다. sleep이나 오지 않는 입력을 기다리는 코드를 찾아보세요."};
      return Text{"It used more than {} s of CPU time.", "CPU 시간 {}초를 넘겼습니다."}.with(
          limits.seconds);
    case Execution::End::out_of_memory:
      return Text{"It needed more than {} MB.", "메모리 {} MB를 넘겼습니다."}.with(
          limits.megabytes);
    case Execution::End::flooded:
      return Text{"It printed more than {} MB.", "{} MB 넘게 출력했습니다."}.with(kMostOutput >>
                                                                                  20);
    case Execution::End::finished: break;
  }
  return {};
}

void add_counterexample(Article& article, const CheckResult& result, bool excerpts,
                        std::size_t most_lines) {
  const Trial& trial = *result.finding.counterexample;
  article.sections.push_back(
      {.heading = {"Counterexample", "반례"}, .code = excerpt(trial.input, most_lines)});
  if (trial.verdict == Verdict::wrong) {
    article.sections.push_back({.heading = trial.sifted ? Text{"Output, without the extra prints",
                                                               "출력 (답이 아닌 출력은 뺌)"}
                                                        : Text{"Output", "출력"},
                                .comparison = comparison_of(trial, excerpts)});
  } else {
    article.sections.push_back(
        {.heading = {"Expected output", "정답"},
         .code = trial.expected.empty() ? "-" : excerpt(trial.expected, 12)});
    article.sections.push_back({{"What happened", "실행 결과"},
                                {ending_of(trial.execution, result.limits)},
                                source_line(result.program, result.finding.crash_line())});
  }
  if (trial.sifted && !excerpts) {
    article.sections.push_back({.heading = {"All that it printed", "전체 출력"},
                                .code = excerpt(trial.execution.output, most_lines / 20)});
  }
  if (!trimmed(trial.execution.errors).empty()) {
    article.sections.push_back({.heading = {"Standard error", "표준 에러"},
                                .code = excerpt(trial.execution.errors, most_lines / 2)});
  }
}

/// What the notes have to say that must not be missed, as one clause.
Text caveats_of(const CheckResult& result) {
  Text all;
  for (const Advice& advice : result.advice) {
    if (advice.caveat.empty()) continue;
    all = all.empty() ? advice.caveat : all + Text{"; and ", ". 또 "} + advice.caveat;
  }
  return all;
}

Article heading_of(const CheckResult& result) {
  const Finding& finding = result.finding;
  const std::string label = printable_line(result.label);
  const Text verdict =
      Text::verbatim("{}: {} ({})").with(label, name_of(finding.verdict), code_of(finding.verdict));
  if (finding.verdict == Verdict::compile_error) return {verdict, Article::Tone::bad};

  const Text caveats = caveats_of(result);
  if (finding.verdict != Verdict::accepted) {
    const Text where = Text{", first on case {}, seed {}", ", 처음 실패한 케이스 {}, 시드 {}"}.with(
        printable_line(finding.first_failing_case), result.seed);
    return {verdict + where + (caveats.empty() ? Text{} : Text{"; also, ", ". 또 "} + caveats),
            Article::Tone::bad};
  }
  const Text figures = Text{"{0}, seed {2}, slowest {3:.2f} s of {4} s",
                            "케이스 {1}개, 시드 {2}, 최대 {3:.2f}초 (제한 {4}초)"}
                           .with(counted(finding.inputs_run, "case"), finding.inputs_run,
                                 result.seed, finding.most_seconds, result.limits.seconds);
  if (caveats.empty()) return {verdict + Text::verbatim(", ") + figures, Article::Tone::good};
  return {
      .headline = Text{"{}: the answers are right, but {} (AC)", "{}: 답은 맞지만, {} (AC)"}.with(
          label, caveats),
      .tone = Article::Tone::wary,
      .lead = {figures}};
}

}  // namespace

Article article_of(const CheckResult& result, bool excerpts) {
  const std::size_t most_lines = excerpts ? 30 : 6000;
  const Finding& finding = result.finding;
  Article article = heading_of(result);
  if (result.program.compile_error) {
    article.sections.push_back({.heading = {"The compiler says", "컴파일러 메시지"},
                                .code = excerpt(*result.program.compile_error, most_lines)});
  } else if (finding.counterexample) {
    add_counterexample(article, result, excerpts, most_lines);
  } else if (finding.sanitizer_stop) {
    article.sections.push_back(
        {.heading = {"An input on which it leaves the range", "범위를 벗어나는 입력"},
         .code = excerpt(finding.sanitizer_stop->input, most_lines)});
  }
  for (Article::Section& section : mistake_sections(finding))
    article.sections.push_back(std::move(section));
  if (auto section = divergence_section(result)) article.sections.push_back(std::move(*section));
  if (const std::optional<Trial>& stop = finding.sanitizer_stop;
      stop && finding.counterexample && stop->input != finding.counterexample->input &&
      stop->input.size() > kSmallInput) {
    article.sections.push_back({.heading = {"The other input, on which the sanitizers stop it",
                                            "새니타이저 빌드가 멈추는 다른 입력"},
                                .code = excerpt(stop->input, most_lines)});
  }
  if (!result.rerun.empty())
    article.sections.push_back(
        {.heading = {"Run this case again", "이 케이스만 다시 실행"}, .code = result.rerun});
  return article;
}

}  // namespace gridwalk
