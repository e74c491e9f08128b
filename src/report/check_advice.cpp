// The notes that follow from a verdict.
#include <algorithm>

#include "judge/objections.hpp"
#include "report/check_boards.hpp"
#include "report/check_result.hpp"
#include "report/negative_remainder.hpp"
#include "report/quoting.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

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

Advice timing_undecided(const CheckResult& result) {
  const Finding& finding = result.finding;
  Text text =
      Text{
          "CPython took {:.1f} s, over the limit of {} s, but {} has PyPy, which is often ten times as fast. Submit it as PyPy. gridwalk settles the time when a pypy3 on PATH can run the file, and no other Python is chosen.",
          "CPython으로 {:.1f}초가 걸려 제한 {}초를 넘었지만, {}에는 흔히 열 배쯤 빠른 PyPy가 있습니다. PyPy로 제출하세요. 파이썬을 따로 지정하지 않았고 PATH의 pypy3로 실행되는 코드라면 여기서도 시간을 판정합니다."}
          .with(finding.most_seconds, result.limits.seconds, result.judge().title());
  if (finding.set_aside > 0) {
    text = text + Text{" After that, {} too slow to wait for went unchecked.",
                       " 그 뒤로 오래 걸리는 케이스 {1}개는 확인하지 않았습니다."}
                      .with(counted(finding.set_aside, "case"), finding.set_aside);
  }
  return {"timing-undecided",
          text,
          {"only PyPy can tell whether it is fast enough",
           "시간 안에 끝나는지는 PyPy로 재 봐야 압니다"}};
}

void advise_on_timeout(const CheckResult& result, std::vector<Advice>& advice) {
  const Execution& execution = result.finding.counterexample.value().execution;
  if (execution.idle) return;
  if (result.finding.has("endless-loop")) {
    std::erase_if(advice, [](const Advice& earlier) { return earlier.id == "pypy"; });
    return;
  }
  if (result.problem != nullptr && !result.problem->facts().timeout_causes.empty())
    advice.push_back({"timeout-causes", result.problem->facts().timeout_causes});
  const bool judge_has_pypy = result.judge().python != JudgeProfile::Python::cpython;
  if (result.program.language != SourceLanguage::python || !judge_has_pypy) return;
  // It may have been fast enough on PyPy until this case.
  std::erase_if(advice, [](const Advice& earlier) { return earlier.id == "pypy"; });
  advice.push_back(
      {"pypy",
       execution.overtime
           ? Text{"PyPy is faster, so CPython was given {:.1f} s, far more than a usual solution needs for this input.",
                  "PyPy가 더 빠르므로 CPython에는 보통 풀이가 이 입력에 쓰는 시간보다 훨씬 긴 {:.1f}초를 줬습니다."}
                 .with(execution.seconds)
           : Text{"PyPy was tried, and does not save it.",
                  "PyPy로 실행해도 통과하지 못했습니다."}});
}

Advice sanitizer_note(const CheckResult& result, const Trial& stop) {
  const std::optional<Trial>& counterexample = result.finding.counterexample;
  const std::string summary = sanitizer_summary(stop.execution.errors);
  const std::string line = source_line(result.program, stop.execution.line);
  if (!counterexample || counterexample->input == stop.input) {
    const Text lead =
        !counterexample ? Text{"It passes only by luck: a build with sanitizers stops it: {}. {}",
                               "운 좋게 통과했을 뿐입니다. 새니타이저 빌드에서는 멈춥니다: {}. {}"}
                        : Text{"A build with sanitizers stops it: {}. {}",
                               "새니타이저 빌드에서는 여기서 멈춥니다: {}. {}"};
    return {"sanitizer", lead.with(summary, line)};
  }
  const Text input =
      stop.input.size() <= kSmallInput
          ? Text{"That input, with / for a line break: {}", "그 입력 (/는 줄바꿈): {}"}.with(
                joined(lines_of(stop.input), " / "))
          : Text{"That input has {} lines, and --report writes it out.",
                 "그 입력은 {}줄이고, --report로 전체를 볼 수 있습니다."}
                .with(lines_of(stop.input).size());
  return {
      "sanitizer",
      Text{"On another input, not the counterexample, a build with sanitizers stops it: {}. {}\n{}",
           "반례가 아닌 다른 입력에서 새니타이저 빌드가 멈춥니다: {}. {}\n{}"}
          .with(summary, line, input)};
}

std::optional<Advice> recursion_limit(const CheckResult& result, const Trial& failure) {
  if (!result.finding.overflows_stack() || result.finding.has("endless-loop")) return std::nullopt;
  const Text rewrite{
      " Unless the recursion lacks a way to end, write it as a loop, or with a queue or a stack of your own.",
      " 종료 조건이 빠진 것이 아니라면 반복문이나 큐, 스택으로 바꿔 쓰세요."};
  if (!contains(failure.execution.errors, "RecursionError")) {
    return Advice{
        "recursion-limit",
        Text{"The path or search that it follows by recursion is deeper than the stack can hold.",
             "재귀로 따라가는 경로나 탐색이 너무 깊어 스택이 넘칩니다."} +
            rewrite};
  }
  Text text =
      Text{
          "The path or search that it follows by recursion is deeper than Python's recursion limit, which is 1,000 calls by default.",
          "재귀로 따라가는 경로나 탐색이 파이썬의 재귀 한도(기본 1,000번)보다 깊습니다."} +
      rewrite;
  // SWEA refuses `import sys`.
  if (result.judge().judge != Judge::swea)
    text = text + Text{" Or raise the limit with sys.setrecursionlimit.",
                       " sys.setrecursionlimit으로 한도를 올릴 수도 있습니다."};
  return Advice{"recursion-limit", text};
}

/// For a stall that is not known to be endless.
std::optional<Advice> where_it_stalls(const CheckResult& result) {
  const Finding& finding = result.finding;
  if (!finding.spinning_line || finding.has("endless-loop")) return std::nullopt;
  return Advice{
      "busy-line",
      Text{"Either a loop never ends, or a search tries far too much. It was still busy at {}",
           "반복문이 끝나지 않거나 탐색하는 경우가 너무 많습니다. 계속 실행 중이던 곳: {}"}
          .with(source_line(result.program, finding.spinning_line))};
}

bool exits_by_void_main(const CheckResult& result) {
  const std::optional<Trial>& trial = result.finding.counterexample;
  return result.program.language == SourceLanguage::c && trial && trial->execution.exit_code != 0 &&
         contains(result.program.source, "void main");
}

}  // namespace

std::vector<Advice> advice_on(const CheckResult& result) {
  const Finding& finding = result.finding;
  std::vector<Advice> advice = finding.advice;
  if (finding.sanitizer_stop) advice.push_back(sanitizer_note(result, *finding.sanitizer_stop));
  if (finding.counterexample) {
    for (const std::optional<Advice>& note :
         {recursion_limit(result, *finding.counterexample), where_it_stalls(result),
          negative_remainder(result)}) {
      if (note) advice.push_back(*note);
    }
  }
  if (!result.program.language && finding.counterexample &&
      contains(finding.counterexample->execution.errors, "No such file")) {
    advice.push_back(
        {"scratch-folder",
         {"A command runs in a scratch folder. A path must be a whole argument, or absolute.",
          "명령은 임시 폴더에서 실행됩니다. 경로는 인자 하나로 따로 쓰거나 절대 경로로 쓰세요."}});
  }
  if (auto agreement = advice_on_right_boards(result)) advice.push_back(std::move(*agreement));
  if (finding.wrong_lines) advice.push_back(Objections(result.judge()).wrong_lines());
  if (finding.overtime && finding.verdict == Verdict::accepted)
    advice.push_back(timing_undecided(result));
  if (finding.verdict == Verdict::time_limit) advise_on_timeout(result, advice);
  if (exits_by_void_main(result)) {
    advice.push_back(
        {"void-main",
         {"`void main` leaves the exit code to chance, and the judge wants 0. Write `int main` and `return 0;`.",
          "`void main`은 종료 코드가 아무 값이나 되는데 채점 서버는 0만 받습니다. `int main`과 `return 0;`을 쓰세요."},
         {},
         true});
  }
  return advice;
}

}  // namespace gridwalk
