// What a check has to say, in words.
#include <algorithm>

#include "cli/check_result.hpp"
#include "problem/replay.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk::cli {
namespace {

using Lines = std::vector<std::string_view>;

Lines answer_lines(std::string_view text) {
  Lines lines = lines_of(text);
  std::erase_if(lines, [](std::string_view line) { return trimmed(line).empty(); });
  return lines;
}

std::size_t first_different_line(const Trial& trial) {
  const Lines expected = answer_lines(trial.expected);
  const Lines actual = answer_lines(trial.execution.output);
  return std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end(), same_tokens)
             .first -
         expected.begin();
}

/// At most `most` lines of printable text: the start, and a little of the end.
std::string excerpt(std::string_view text, std::size_t most) {
  const Lines lines = lines_of(text);
  std::string kept;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines.size() > most && i == most - 4) {
      kept += fmt::format("[… {} …]\n", lines.size() - most + 1);
      i = lines.size() - 3;
    }
    kept += clipped(printable(lines[i]), most > 100 ? 1 << 20 : 200) + '\n';
  }
  return kept;
}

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

std::string source_line(const Program& program, std::optional<int> line) {
  const Lines lines = lines_of(program.source);
  if (!line || *line < 1 || *line > std::ssize(lines)) return {};
  return fmt::format("{}:{}: {}", printable_line(program.name), *line,
                     clipped(printable(trimmed(lines[*line - 1])), 120));
}

/// The one line of a sanitizer's report that says what happened.
std::string sanitizer_summary(std::string_view report) {
  for (const std::string_view lead :
       {"runtime error: ", "Assertion ", "ERROR: AddressSanitizer: "}) {
    const std::size_t at = report.find(lead);
    if (at == std::string_view::npos) continue;
    std::string_view line =
        lines_of(report.substr(at + (lead.ends_with(": ") ? lead.size() : 0))).front();
    if (contains(line, "this->size()")) return "index out of range for a standard container";
    return clipped(
        printable(line.substr(0, std::min(line.find(" on address"), line.find(" on unknown")))),
        120);
  }
  return {};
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

}  // namespace

std::vector<Advice> advice_on(const CheckResult& result) {
  const Finding& finding = result.finding;
  std::vector<Advice> advice = finding.advice;
  if (const std::optional<Trial>& stop = finding.sanitizer_stop) {
    const Text lead =
        finding.verdict == Verdict::accepted
            ? Text{"It passes only by luck: a build with sanitizers stops it: {}. {}",
                   "운 좋게 통과했을 뿐입니다. 새니타이저 빌드에서는 멈춥니다: {}. {}"}
            : Text{"A build with sanitizers stops it: {}. {}",
                   "새니타이저 빌드에서는 여기서 멈춥니다: {}. {}"};
    advice.push_back({"sanitizer", lead.with(sanitizer_summary(stop->execution.errors),
                                             source_line(result.program, stop->execution.line))});
  }
  if (result.program.copy_name.empty() && finding.counterexample &&
      contains(finding.counterexample->execution.errors, "No such file")) {
    advice.push_back(
        {"scratch-folder",
         {"A command runs in a scratch folder. A path must be a whole argument, or absolute.",
          "명령은 임시 폴더에서 실행됩니다. 경로는 인자 하나로 따로 쓰거나 절대 경로로 쓰세요."}});
  }
  if (finding.verdict != Verdict::time_limit || finding.counterexample->execution.idle)
    return advice;
  if (const Text& causes = result.problem->facts().timeout_causes; !causes.empty())
    advice.push_back({"timeout-causes", causes});
  if (result.program.copy_name.ends_with(".py")) {
    advice.push_back(
        {"pypy",
         result.program.timing_command.empty()
             ? Text{"Most people submit Python as PyPy, which is several times faster. gridwalk times with pypy3 when it is on PATH.",
                    "파이썬은 보통 몇 배 빠른 PyPy로 제출합니다. PATH에 pypy3가 있으면 그것으로 시간을 잽니다."}
             : Text{"PyPy was tried too, and does not save it.",
                    "PyPy로도 실행해 봤지만 통과하지 못했습니다."}});
  }
  return advice;
}

Text headline_of(const CheckResult& result) {
  const Finding& finding = result.finding;
  Text verdict = Text{"{}: {} ({})", "{}: {} ({})"}.with(
      printable_line(result.label), name_of(finding.verdict), code_of(finding.verdict));
  if (finding.verdict == Verdict::compile_error) return verdict;
  if (finding.verdict != Verdict::accepted) {
    return verdict + Text{", first on case {}, seed {}", ", 처음 실패한 케이스 {}, 시드 {}"}.with(
                         printable_line(finding.first_failing_case), result.seed);
  }
  return verdict + Text{", {0}, seed {2}, slowest {3:.2f} s of {4} s",
                        ", 케이스 {1}개, 시드 {2}, 최대 {3:.2f}초 (제한 {4}초)"}
                       .with(counted(finding.inputs_run, "case"), finding.inputs_run, result.seed,
                             finding.most_seconds, result.limits.seconds);
}

Text explanation_of(const Diagnosis& diagnosis) {
  const Mistake& mistake = *diagnosis.mistake;
  return Text{"{}{}{} {} Look at: {}", "{}{}{} {} 확인할 곳: {}"}.with(
      mistake.does, diagnosis.detail.empty() ? "" : " ", diagnosis.detail, mistake.rule,
      mistake.look);
}

Article article_of(const CheckResult& result, bool excerpts) {
  const std::size_t most_lines = excerpts ? 30 : 6000;
  const Finding& finding = result.finding;
  Article article{headline_of(result), finding.verdict == Verdict::accepted};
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
  if (!result.rerun.empty())
    article.sections.push_back(
        {.heading = {"Run this case again", "이 케이스만 다시 실행"}, .code = result.rerun});
  return article;
}

std::optional<Trace> replay_of(const CheckResult& result) {
  const Finding& finding = result.finding;
  const std::optional<Trial>& trial =
      finding.counterexample ? finding.counterexample : finding.sanitizer_stop;
  if (!trial) return std::nullopt;
  const Problem& problem = *result.problem;
  const Cases cases = problem.read(trial->input);
  if (!finding.diagnoses.empty() && finding.diagnoses.front().form != nullptr) {
    const Diagnosis& diagnosis = finding.diagnoses.front();
    auto [trace, parts] =
        replay_beside(problem, cases, first_case_failed(problem, cases, *diagnosis.form),
                      *diagnosis.mistake, *diagnosis.form);
    if (parts) return trace;
  }
  return replay_to_line(problem, cases, static_cast<std::int64_t>(first_different_line(*trial)));
}

}  // namespace gridwalk::cli
