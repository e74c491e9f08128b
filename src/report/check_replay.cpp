// A counterexample in pictures.
#include "problem/replay.hpp"
#include "render/html.hpp"
#include "report/check_result.hpp"
#include "report/quoting.hpp"

namespace gridwalk {

std::optional<Trace> replay_of(const CheckResult& result) {
  const Finding& finding = result.finding;
  const std::optional<Trial>& trial =
      finding.counterexample ? finding.counterexample : finding.sanitizer_stop;
  if (!trial || result.problem == nullptr) return std::nullopt;
  const Problem& problem = *result.problem;
  const Cases cases = problem.read(trial->input);
  if (!finding.diagnoses.empty() && finding.diagnoses.front().form != nullptr) {
    const Diagnosis& diagnosis = finding.diagnoses.front();
    auto [trace, parts] =
        replay_beside(problem, cases, first_case_failed(problem, cases, *diagnosis.form),
                      *diagnosis.mistake, *diagnosis.form);
    // A pair is played as one rule, and either half may be the one at work.
    if (diagnosis.joint) trace.lanes.back() = {"Both mistakes", "두 실수를 모두 한 실행"};
    if (parts) return trace;
  }
  Trace trace =
      replay_to_line(problem, cases, static_cast<std::int64_t>(first_different_line(*trial)));
  if (const Divergence* found = finding.divergence()) trace.opening = found->step.number;
  return trace;
}

std::optional<Trace> short_replay_of(const CheckResult& result) {
  const std::optional<Trial>& trial = result.finding.counterexample;
  if (!trial || trial->input.size() > kSmallInput) return std::nullopt;
  const Finding& finding = result.finding;
  // A picture adds nothing to a slip of presentation, to a crash that no rule explains, or to the
  // program's own board beside the right one.
  if (finding.is_unexplained() ? trial->verdict != Verdict::wrong || finding.divergence() != nullptr
                               : finding.diagnoses.front().form == nullptr)
    return std::nullopt;
  return replay_of(result);
}

std::string page_of(const CheckResult& result, Language language, const Overflow& overflow) {
  Article article = article_of(result, false);
  Article::Section notes{{"Notes", "참고"}};
  for (const Advice& advice : result.advice) notes.paragraphs.push_back(advice.text);
  if (!notes.paragraphs.empty()) article.sections.push_back(std::move(notes));
  const std::optional<Trace> trace = replay_of(result);
  return draw_html({.article = &article,
                    .trace = trace ? &*trace : nullptr,
                    .language = language,
                    .overflow = overflow});
}

}  // namespace gridwalk
