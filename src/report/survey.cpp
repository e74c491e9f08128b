#include "report/survey.hpp"

#include <algorithm>
#include <map>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

using Entry = Article::Entry;

Entry entry_of(std::string_view text) { return {Text::verbatim(printable_line(text))}; }
Text files(std::int64_t count) { return counted(count, "file", "파일"); }

bool explains_failure(const Standing::Point& note) {
  return is_one_of(note.id, {"boards-agree", "busy-line", "codetree-version", "fault-beside-board",
                             "negative-remainder", "nondeterministic", "recursion-limit",
                             "sanitizer", "timeout-causes"});
}

bool is_assumed_limit(const Standing::Point& note) { return note.id == "assumed-limit"; }

bool is_habit(const Standing::Point& note) {
  return !explains_failure(note) && !is_assumed_limit(note) && note.id != "no-sanitizer";
}

Entry mistake_entry(const Standing& standing) {
  std::vector<std::string> ids;
  ids.reserve(standing.mistakes.size());
  for (const Standing::Point& mistake : standing.mistakes) ids.push_back(mistake.id);
  for (const Standing::Point& note : standing.notes) {
    const bool adds_little =
        note.id == "timeout-causes" || (note.id == "boards-agree" && !ids.empty());
    if (explains_failure(note) && !adds_little) ids.push_back(note.id);
  }
  const Text named = Text::verbatim(joined(ids, ", "));
  if (!standing.mistakes.empty() || standing.place.empty()) return {named};
  const Text place{printable_line(standing.place.en), printable_line(standing.place.ko)};
  return {named.empty() ? place : named + Text::verbatim(", ") + place};
}

Article::Section verdicts_section(const Survey& survey) {
  Article::Table table{
      {{{"File", "파일"}}, {{"Problem", "문제"}}, {{"Verdict", "결과"}}, {{"Mistake", "실수"}}}};
  for (const Standing& standing : survey.judged) {
    table.push_back({{entry_of(standing.file).text, standing.page},
                     entry_of(standing.problem.empty() ? "-" : standing.problem),
                     entry_of(standing.verdict),
                     mistake_entry(standing)});
  }
  return {.heading = {"Verdicts", "채점 결과"}, .table = std::move(table)};
}

Article::Section totals_section(const Survey& survey) {
  std::map<std::string, int> counts;
  for (const Standing& standing : survey.judged) ++counts[standing.verdict];
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [verdict, count] : counts) parts.push_back(fmt::format("{} {}", count, verdict));
  Article::Section section{
      {"Totals", "합계"},
      {Text::verbatim("{}: {}.").with(files(std::ssize(survey.judged)), joined(parts, ", "))}};
  if (survey.remembered > 0) {
    section.paragraphs.push_back(
        Text{"Unchanged, and not judged again: {}.", "바뀌지 않은 {}는 다시 채점하지 않았습니다."}
            .with(files(survey.remembered)));
  }
  if (const Text left_out = left_out_of(survey); !left_out.empty())
    section.paragraphs.push_back(left_out);
  return section;
}

/// The files that have one mistake or one habit, and what the first of them was told.
struct Group {
  std::string name;
  std::string text;
  std::vector<const Standing*> members;
};

void join(std::vector<Group>& groups, const std::string& name, const std::string& text,
          const Standing& member) {
  auto group =
      std::find_if(groups.begin(), groups.end(), [&](auto& each) { return each.name == name; });
  if (group == groups.end()) group = groups.insert(group, {name, text});
  if (group->members.empty() || group->members.back() != &member) group->members.push_back(&member);
}

/// The largest first.
std::vector<Group> with_at_least(std::size_t members, std::vector<Group> groups) {
  std::erase_if(groups, [&](const Group& group) { return group.members.size() < members; });
  std::stable_sort(groups.begin(), groups.end(),
                   [](auto& a, auto& b) { return a.members.size() > b.members.size(); });
  return groups;
}

Article::Section shared_mistakes_section(const Survey& survey) {
  std::vector<Group> groups;
  for (const Standing& standing : survey.judged) {
    for (const auto& [id, text] : standing.mistakes)
      join(groups, standing.problem.empty() ? id : standing.problem + " " + id, text, standing);
  }
  Article::Section section{{"Mistakes that several share", "여럿이 한 실수"}};
  for (const Group& group : with_at_least(2, std::move(groups))) {
    section.paragraphs.push_back(
        Text::verbatim("{} ({}): {}")
            .with(group.name, files(std::ssize(group.members)), printable(group.text)));
  }
  return section;
}

/// Each kind of note once, with the file whose wording it shows.
Article::Section notes_section(const Survey& survey, Text heading,
                               bool (*belongs)(const Standing::Point&)) {
  std::vector<Group> groups;
  for (const Standing& standing : survey.judged) {
    for (const Standing::Point& note : standing.notes) {
      if (belongs(note)) join(groups, note.id, note.text, standing);
    }
  }
  Article::Section section{std::move(heading)};
  for (const Group& group : with_at_least(1, std::move(groups))) {
    section.paragraphs.push_back(Text{"{} ({}, such as {}): {}", "{} ({}, 예: {}): {}"}.with(
        group.name, files(std::ssize(group.members)), printable_line(group.members.front()->file),
        printable(group.text)));
  }
  return section;
}

Article::Section sanitizer_section(const Survey& survey) {
  for (const Standing& standing : survey.judged) {
    for (const Standing::Point& note : standing.notes) {
      if (note.id == "no-sanitizer")
        return {{"On this computer", "이 컴퓨터에서는"}, {Text::verbatim(note.text)}};
    }
  }
  return {};
}

Article::Section left_out_section(Text heading, const std::vector<Survey::LeftOut>& all) {
  constexpr std::size_t kMostListed = 10;
  Article::Section section{std::move(heading)};
  for (std::size_t i = 0; i < std::min(all.size(), kMostListed); ++i)
    section.paragraphs.push_back(
        Text::verbatim("{}: {}").with(printable_line(all[i].file), all[i].reason));
  if (all.size() > kMostListed)
    section.paragraphs.push_back(
        Text{"And {} more.", "그 밖에 {}개."}.with(all.size() - kMostListed));
  return section;
}

}  // namespace

int Survey::accepted() const {
  return static_cast<int>(std::count_if(judged.begin(), judged.end(),
                                        [](const Standing& each) { return each.verdict == "AC"; }));
}

Text left_out_of(const Survey& survey) {
  Text all;
  const auto add = [&](std::int64_t count, const Text& why) {
    if (count > 0) all = all + (all.empty() ? Text{} : Text::verbatim(", ")) + why.with(count);
  };
  add(survey.outside_catalog, {"{} not in the catalog", "목록에 없는 문제 {}개"});
  add(std::ssize(survey.unrecognised), {"{} not recognised", "어느 문제인지 모르는 파일 {}개"});
  add(std::ssize(survey.failed), {"{} that could not be run", "실행하지 못한 파일 {}개"});
  add(survey.build_folders,
      {survey.build_folders == 1 ? "{} folder of build output" : "{} folders of build output",
       "빌드 결과 폴더 {}개"});
  return all.empty() ? all : Text{"Not judged: {}.", "채점하지 않음: {}."}.with(all);
}

Article article_of(const Survey& survey) {
  const int count = static_cast<int>(survey.judged.size());
  Article article{
      Text{"{} of {} accepted", "{1} 중 {0}개 통과"}.with(survey.accepted(), files(count)),
      survey.accepted() == count && survey.failed.empty() ? Article::Tone::good
                                                          : Article::Tone::bad,
      {left_out_section({"Not recognised", "어느 문제인지 모르는 파일"}, survey.unrecognised),
       left_out_section({"Could not be run", "실행하지 못한 파일"}, survey.failed),
       verdicts_section(survey), totals_section(survey), shared_mistakes_section(survey),
       notes_section(survey, {"Habits to mend before submitting", "제출 전에 고칠 습관"}, is_habit),
       notes_section(survey, {"Time limits", "시간 제한"}, is_assumed_limit),
       sanitizer_section(survey)}};
  std::erase_if(article.sections, [](const Article::Section& section) {
    return section.paragraphs.empty() && section.table.size() < 2;
  });
  return article;
}

}  // namespace gridwalk
