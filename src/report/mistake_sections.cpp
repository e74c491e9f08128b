#include "report/mistake_sections.hpp"

#include <algorithm>

#include "report/check_result.hpp"

namespace gridwalk {
namespace {

Text what_it_does(const Diagnosis& diagnosis) {
  const Text& does = diagnosis.mistake->does;
  return diagnosis.detail.empty() ? does : does + Text::verbatim(" ") + diagnosis.detail;
}

bool is_half_of_pair(const Diagnosis& diagnosis) {
  return diagnosis.joint && diagnosis.form != nullptr;
}

}  // namespace

Text explanation_of(const Diagnosis& diagnosis) {
  const Mistake& mistake = *diagnosis.mistake;
  const Text lead = is_half_of_pair(diagnosis)
                        ? Text{"One of two mistakes, both of which it makes. ",
                               "함께 있는 두 실수 중 하나입니다. "}
                        : Text{};
  return lead + Text{"{} {} Look at: {}", "{} {} 확인할 곳: {}"}.with(what_it_does(diagnosis),
                                                                      mistake.rule, mistake.look);
}

std::vector<Article::Section> mistake_sections(const Finding& finding) {
  const std::vector<Diagnosis>& diagnoses = finding.diagnoses;
  const bool alternatives = std::count_if(diagnoses.begin(), diagnoses.end(),
                                          [](const Diagnosis& each) { return !each.joint; }) > 1;
  std::vector<Article::Section> sections;
  if (alternatives) {
    sections.push_back(
        {{"Several mistakes fit", "여러 실수가 일치합니다"},
         {{"They gave the same output on every input tried, so only the source can tell which it is.",
           "시도한 모든 입력에서 출력이 같아서, 어느 것인지는 소스를 봐야 알 수 있습니다."}}});
  } else if (std::any_of(diagnoses.begin(), diagnoses.end(), is_half_of_pair)) {
    sections.push_back(
        {{"Two mistakes at once", "두 가지 실수가 함께 있습니다"},
         {{"It makes both: neither accounts for its answers alone, and together they do on every input tried.",
           "하나만으로는 이 프로그램의 답이 설명되지 않고, 둘을 합치면 시도한 모든 입력에서 일치합니다. 둘 다 고쳐야 합니다."}}});
  }
  for (const Diagnosis& diagnosis : diagnoses) {
    const Mistake& mistake = *diagnosis.mistake;
    const Text heading = alternatives && !diagnosis.joint
                             ? Text{"Possible mistake: {}", "의심되는 실수: {}"}
                             : Text{"Mistake: {}", "실수: {}"};
    const Text rule =
        mistake.id == "endless-loop" ? mistake.rule : Text{"The rule: ", "규칙: "} + mistake.rule;
    sections.push_back(
        {heading.with(mistake.id),
         {what_it_does(diagnosis), rule, Text{"Look at: ", "확인할 곳: "} + mistake.look}});
  }
  if (!finding.is_unexplained() || !finding.diagnosis_attempted) return sections;
  if (finding.fails_behind_prints) {
    sections.push_back({{"Another mistake", "또 다른 실수"},
                        {{"No known mistake fits what is left.",
                          "알려진 실수 중에는 남은 출력과 일치하는 것이 없습니다."}}});
  } else {
    sections.push_back({{"Mistake", "실수"},
                        {{"No known mistake fits what this program does.",
                          "알려진 실수 중에는 이 프로그램의 동작과 일치하는 것이 없습니다."}}});
  }
  return sections;
}

}  // namespace gridwalk
