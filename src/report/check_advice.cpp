// The notes that follow from a verdict.
#include <algorithm>

#include "report/check_result.hpp"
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
  if (!result.program.language && finding.counterexample &&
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
  if (result.program.language == SourceLanguage::python) {
    advice.push_back(
        {"pypy",
         !result.program.has_pypy
             ? Text{"Most people submit Python as PyPy, which is several times faster. gridwalk times with pypy3 when it is on PATH.",
                    "파이썬은 보통 몇 배 빠른 PyPy로 제출합니다. PATH에 pypy3가 있으면 그것으로 시간을 잽니다."}
             : Text{"PyPy was tried too, and does not save it.",
                    "PyPy로도 실행해 봤지만 통과하지 못했습니다."}});
  }
  return advice;
}

}  // namespace gridwalk
