// What a check has to say, in words.
#include <algorithm>

#include "report/check_boards.hpp"
#include "report/check_result.hpp"
#include "report/quoting.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

std::vector<Article::Row> comparison_of(const Trial& trial) {
  constexpr std::size_t kContext = 4;
  const Lines expected = answer_lines(trial.expected);
  const Lines actual = answer_lines(trial.execution.output);
  const std::size_t differs = first_different_line(trial);
  const std::size_t count = std::max(expected.size(), actual.size());
  const auto cell = [](const Lines& lines, std::size_t i) {
    return i < lines.size() ? clipped(printable_line(lines[i]), 40) : "∅";
  };
  const std::size_t first = count <= 3 * kContext ? 0 : differs - std::min(differs, kContext);
  const std::size_t end = std::min(count, first + 3 * kContext);
  std::vector<Article::Row> rows;
  if (first > 0) rows.push_back({"…"});
  for (std::size_t i = first; i < end; ++i)
    rows.push_back({std::to_string(i + 1), cell(expected, i), cell(actual, i), i == differs});
  if (end < count) rows.push_back({"…"});
  return rows;
}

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

void add_counterexample(Article& article, const CheckResult& result, std::size_t most_lines) {
  const Trial& trial = *result.finding.counterexample;
  article.sections.push_back(
      {.heading = {"Counterexample", "반례"}, .code = excerpt(trial.input, most_lines)});
  if (trial.verdict == Verdict::wrong) {
    article.sections.push_back({.heading = {"Output", "출력"}, .comparison = comparison_of(trial)});
  } else {
    article.sections.push_back(
        {.heading = {"Expected output", "정답"},
         .code = trial.expected.empty() ? "-" : excerpt(trial.expected, 12)});
    article.sections.push_back({{"What happened", "실행 결과"},
                                {ending_of(trial.execution, result.limits)},
                                source_line(result.program, result.finding.crash_line())});
  }
  if (!trimmed(trial.execution.errors).empty()) {
    article.sections.push_back({.heading = {"Standard error", "표준 에러"},
                                .code = excerpt(trial.execution.errors, most_lines / 2)});
  }
}

void add_diagnoses(Article& article, const Finding& finding) {
  if (finding.diagnoses.size() > 1) {
    article.sections.push_back(
        {{"Several mistakes fit", "여러 실수가 일치합니다"},
         {{"They gave the same output on every input tried, so only the source can tell which it is.",
           "시도한 모든 입력에서 출력이 같아서, 어느 것인지는 소스를 봐야 알 수 있습니다."}}});
  }
  for (const Diagnosis& diagnosis : finding.diagnoses) {
    const Mistake& mistake = *diagnosis.mistake;
    const Text heading = finding.diagnoses.size() > 1
                             ? Text{"Possible mistake: {}", "의심되는 실수: {}"}
                             : Text{"Mistake: {}", "실수: {}"};
    article.sections.push_back(
        {heading.with(mistake.id),
         {diagnosis.detail.empty() ? mistake.does
                                   : mistake.does + Text::verbatim(" ") + diagnosis.detail,
          Text{"The rule: ", "규칙: "} + mistake.rule,
          Text{"Look at: ", "확인할 곳: "} + mistake.look}});
  }
  if (finding.diagnoses.empty() && finding.diagnosis_attempted) {
    article.sections.push_back(
        {{"Mistake", "실수"},
         {{"No known mistake fits what this program does.",
           "알려진 실수 중에는 이 프로그램의 동작과 일치하는 것이 없습니다."}}});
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

Text explanation_of(const Diagnosis& diagnosis) {
  const Mistake& mistake = *diagnosis.mistake;
  return Text{"{}{}{} {} Look at: {}", "{}{}{} {} 확인할 곳: {}"}.with(
      mistake.does, diagnosis.detail.empty() ? "" : " ", diagnosis.detail, mistake.rule,
      mistake.look);
}

Article article_of(const CheckResult& result, bool excerpts) {
  const std::size_t most_lines = excerpts ? 30 : 6000;
  const Finding& finding = result.finding;
  Article article = heading_of(result);
  if (result.program.compile_error) {
    article.sections.push_back({.heading = {"The compiler says", "컴파일러 메시지"},
                                .code = excerpt(*result.program.compile_error, most_lines)});
  } else if (finding.counterexample) {
    add_counterexample(article, result, most_lines);
  } else if (finding.sanitizer_stop) {
    article.sections.push_back(
        {.heading = {"An input on which it leaves the range", "범위를 벗어나는 입력"},
         .code = excerpt(finding.sanitizer_stop->input, most_lines)});
  }
  add_diagnoses(article, finding);
  if (auto section = divergence_section(result)) article.sections.push_back(std::move(*section));
  if (!result.rerun.empty())
    article.sections.push_back(
        {.heading = {"Run this case again", "이 케이스만 다시 실행"}, .code = result.rerun});
  return article;
}

}  // namespace gridwalk
