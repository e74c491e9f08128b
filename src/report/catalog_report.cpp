#include "report/catalog_report.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "problem/catalog.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

std::vector<const Problem*> problems_on(std::optional<Judge> judge) {
  std::vector<const Problem*> problems;
  for (const Problem* problem : all_problems()) {
    const Facts& facts = problem->facts();
    const bool is_retold = facts.on_codetree && facts.on_codetree->differs.empty();
    if (!judge || facts.judge == judge || (judge == Judge::codetree && is_retold))
      problems.push_back(problem);
  }
  return problems;
}

/// A slug is too long for a column.
Text origin_of(const Facts& facts) {
  const Text place =
      Text::verbatim(facts.number ? fmt::format("{:4} {:5}", facts.judge_name(), *facts.number)
                                  : facts.judge_name());
  return facts.exam ? place + Text::verbatim(" ") + facts.exam->text() : place;
}

std::string codetree_title(const Facts& facts) {
  if (!facts.on_codetree) return {};
  return facts.on_codetree->title + (facts.on_codetree->differs.empty() ? "" : " (다름)");
}

Text budget_of(const StatedLimits& stated) {
  const Text budget = Text{"\n{} s and {} MB", "\n시간 {}초, 메모리 {} MB"}.with(
      stated.base.seconds, stated.base.megabytes);
  Text own;
  const auto add = [&](const Text& language, std::optional<double> seconds) {
    if (!seconds) return;
    own = own + Text{"{}{}: {} s", "{}{} {}초"}.with(own.empty() ? "" : ", ", language, *seconds);
  };
  add({"Java", "자바"}, stated.java_seconds);
  add({"Python", "파이썬"}, stated.python_seconds);
  add(Text::verbatim("PyPy"), stated.pypy_seconds);
  if (own.empty() && !stated.extra_time)
    own = {"no extra time for slower languages", "언어별 추가 시간 없음"};
  return budget + (own.empty() ? Text::verbatim(".") : Text::verbatim(" ({}).").with(own));
}

Article::Section mistakes_section(const Problem& problem) {
  Article::Section section{{"Known mistakes (* seen in public; the others are plausible)",
                            "알려진 실수 (*는 공개된 풀이에서 확인, 나머지는 예상)"}};
  for (const Mistake& mistake : problem.mistakes()) {
    section.glossary.push_back(
        {(mistake.seen == Seen::plausible ? "  " : "* ") + mistake.id, mistake.does});
  }
  return section;
}

}  // namespace

std::string catalog_table(Language language, std::optional<Judge> judge) {
  const std::vector<const Problem*> problems = problems_on(judge);
  int name_width = 0;
  int origin_width = 0;
  int title_width = 0;
  for (const Problem* problem : problems) {
    origin_width = std::max(origin_width, display_width(origin_of(problem->facts()).in(language)));
    name_width = std::max(name_width, display_width(problem->name()));
    title_width = std::max(title_width, display_width(problem->facts().title.ko));
  }
  std::string table;
  for (const Problem* problem : problems) {
    const Facts& facts = problem->facts();
    const Text other{facts.title.en,
                     codetree_title(facts).empty() ? "" : "코드트리: " + codetree_title(facts)};
    table += trimmed(fmt::format("{}  {}  {}  {}", padded(problem->name(), name_width),
                                 padded(origin_of(facts).in(language), origin_width),
                                 padded(facts.title.ko, title_width), other.in(language)));
    table += '\n';
  }
  return table;
}

std::string catalog_markdown() {
  std::string page =
      "# Problems · 문제 목록\n\n"
      "`gridwalk list --markdown` writes this page. Any of a row's names will do for a command. Where\n"
      "Codetree's version differs (다름), `gridwalk info` says how, and its title is not taken.\n\n"
      "한 행의 어느 이름으로든 문제를 지정할 수 있습니다. 코드트리 문제가 다른 경우에는 그 제목을 쓸 수 없고,\n"
      "어떻게 다른지는 `gridwalk info`가 알려 줍니다.\n\n"
      "| Name | Number or exam | 제목 | Title | 코드트리 |\n|---|---|---|---|---|\n";
  for (const Problem* problem : all_problems()) {
    const Facts& facts = problem->facts();
    page += fmt::format("| `{}` | {} | {} | {} | {} |\n", problem->name(),
                        facts.exam ? origin_of(facts).ko : facts.label(), facts.title.ko,
                        facts.title.en, codetree_title(facts));
  }
  return page;
}

std::string catalog_json(std::optional<Judge> judge) {
  using Json = nlohmann::ordered_json;
  const auto whole_if_it_is = [](double number) {
    return number == static_cast<int>(number) ? Json(static_cast<int>(number)) : Json(number);
  };
  const auto exam_of = [](const Exam& exam) {
    return Json{{"year", exam.year},
                {"half", exam.half},
                {"sitting", exam.afternoon ? "afternoon" : "morning"},
                {"question", exam.question}};
  };
  Json list = Json::array();
  for (const Problem* problem : problems_on(judge)) {
    const Facts& facts = problem->facts();
    list.push_back({{"name", problem->name()},
                    {"judge", facts.judge_name()},
                    {"number", facts.number ? Json(*facts.number) : Json()},
                    {"slug", facts.number ? Json() : Json(facts.slug)},
                    {"title", facts.title.en},
                    {"title_ko", facts.title.ko},
                    {"other_titles", facts.other_titles},
                    {"link", facts.link()},
                    {"seconds", whole_if_it_is(facts.stated.base.seconds)},
                    {"megabytes", facts.stated.base.megabytes},
                    {"exam", facts.exam ? exam_of(*facts.exam) : Json()}});
  }
  return list.dump(2) + '\n';
}

Article article_of(const Problem& problem, bool approach) {
  const Facts& facts = problem.facts();
  Article article{.headline = Text{"{}: {} {} ({})", "{}: {} {}"}.with(
                      problem.name(), facts.label(), facts.title.ko, facts.title.en),
                  .sections = {{{"Rules", "규칙"}, {facts.rules}},
                               {{"Input", "입력"}, {facts.input}},
                               {{"Output", "출력"}, {facts.output}},
                               {{"Limits", "제한"}, {facts.limits + budget_of(facts.stated)}},
                               {{"Example input", "예제 입력"}, {}, facts.example},
                               {{"Example output", "예제 출력"}, {}, facts.example_answer},
                               approach ? Article::Section{{"Approach", "풀이"}, {facts.approach}}
                                        : mistakes_section(problem)},
                  .lead = {Text::verbatim(facts.link())}};
  if (facts.exam)
    article.lead.push_back(Text{"Samsung's exam: {}", "삼성 기출: {}"}.with(facts.exam->text()));
  if (!facts.other_titles.empty()) {
    article.lead.push_back(
        Text{"Also known as: {}", "다른 이름: {}"}.with(joined(facts.other_titles, ", ")));
  }
  if (const std::optional<Retelling>& told = facts.on_codetree; told && !told->differs.empty()) {
    article.lead.push_back(Text{"Codetree's {} differs: {}.", "코드트리의 {}은 다릅니다. {}."}.with(
        told->title, told->differs));
  }
  return article;
}

}  // namespace gridwalk
