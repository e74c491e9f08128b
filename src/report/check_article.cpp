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

/// Windows ends a program with the code of an exception, where Linux sends a signal.
Text cause_of_exception(int code) {
  switch (static_cast<std::uint32_t>(code)) {
    case 0xC0000005:
      return {"it touched memory that is not its own", "자기 것이 아닌 메모리에 접근했습니다"};
    case 0xC00000FD: return {"its stack overflowed", "스택이 넘쳤습니다"};
    case 0xC0000094: return {"it divided by zero", "0으로 나눴습니다"};
    case 0xC0000374: return {"it damaged the heap", "힙을 망가뜨렸습니다"};
    case 0xC000001D:
      return {"it ran into an illegal instruction, as after a missing return",
              "잘못된 명령을 실행했습니다. return이 빠진 함수가 있는지 보세요"};
    case 0xE06D7363: return {"an exception was not caught", "잡히지 않은 예외가 있습니다"};
    case 0x80000003:
    case 0xC0000409:
    case 0xC0000420: return {"a check of the C++ runtime failed", "C++ 런타임의 검사에 걸렸습니다"};
    default: return {"it caused an exception", "예외가 일어났습니다"};
  }
}

Text ending_of(const Execution& execution, Limits limits) {
  switch (execution.end) {
    case Execution::End::crashed:
      if (execution.signal < 0)
        return Text{"Windows ended it: {} ({}).", "윈도우가 프로그램을 끝냈습니다. {}({})."}.with(
            cause_of_exception(execution.signal), execution.signal_name);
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
