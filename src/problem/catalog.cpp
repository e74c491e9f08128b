#include "problem/catalog.hpp"

#include <map>

#include "core/failure.hpp"
#include "problem/mentions.hpp"
#include "problem/name_parts.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

std::string simplified(std::string_view name) {
  std::string simple = lower_case(name);
  std::erase_if(simple, [](char c) { return c == ' ' || c == '-' || c == '_' || c == '!'; });
  return simple;
}

/// Loads no other problem.
const Problem* by_alias(std::string_view wanted) {
  const std::string key = simplified(wanted);
  for (const CatalogEntry& entry : catalog()) {
    const std::string aliases = simplified(entry.aliases);
    for (const std::string_view alias : lines_of(aliases)) {
      if (alias == key) return &entry.load();
    }
  }
  return nullptr;
}

bool is_address(std::string_view text) {
  return contains_any(text, {"acmicpc.net/", "boj.kr/", "swexpertacademy.com/", "codetree.ai/"});
}

/// The one problem that a text is about from start to end.
std::optional<Mention> sole_mention(std::string_view text) {
  const Mentions mentions = mentions_in(text);
  if (mentions.known.empty() || is_path(text)) return std::nullopt;
  if (!is_address(text) && (!mentions.says_nothing_else || !mentions.unknown.empty()))
    return std::nullopt;
  const auto agrees = [&](Mention each) { return each.problem == mentions.known.front().problem; };
  if (!std::all_of(mentions.known.begin(), mentions.known.end(), agrees)) return std::nullopt;
  Mention sole = mentions.known.back();
  // Codetree's dragon curve has our title.
  const std::optional<Retelling>& told = sole.problem->facts().on_codetree;
  if (mentions.judge == Judge::codetree && told && !told->differs.empty())
    sole.by = Mention::By::differing_title;
  return sole;
}

std::vector<const Problem*> with_title_part(std::string_view part) {
  const std::string key = name_key(part);
  std::vector<const Problem*> found;
  // Two syllables, or four letters.
  if (key.size() < 4 || is_integer(key) || is_path(part)) return found;
  for (const Problem* problem : all_problems()) {
    const std::vector<std::string> keys = keys_of(*problem);
    if (std::any_of(keys.begin(), keys.end(), [&](auto& title) { return contains(title, key); }))
      found.push_back(problem);
  }
  return found;
}

Text suggestion_for(std::string_view wanted) {
  std::vector<std::string> keys;
  std::map<std::string, const Problem*> owners;
  for (const Problem* problem : all_problems()) {
    for (const std::string& key : keys_of(*problem))
      owners.emplace(keys.emplace_back(key), problem);
  }
  const auto near = owners.find(nearest(name_key(wanted), keys));
  if (near == owners.end()) return {};
  const Facts& facts = near->second->facts();
  return Text{"did you mean '{}' ({}, {})? ", "혹시 '{}'({}, {})인가요? "}.with(
      near->second->name(), facts.label(), facts.title.ko);
}

Text why_unknown(std::string_view wanted, const std::vector<const Problem*>& partly) {
  if (const std::optional<Mention> sole = sole_mention(wanted)) {
    const Retelling told = sole->problem->facts().on_codetree.value_or(Retelling{});
    return Text{
        "Codetree's {} is not quite {}: there, {}. gridwalk has only the latter, as `{}`",
        "코드트리의 {0}은 {1}과 다릅니다. 코드트리에서는 {2}. gridwalk에는 백준 문제인 `{3}`만 있습니다"}
        .with(told.title, full_name(*sole->problem), told.differs, sole->problem->name());
  }
  const Mentions mentions = mentions_in(wanted);
  if (mentions.known.empty() && !mentions.unknown.empty())
    return not_in_catalog(mentions.unknown.front());
  if (is_address(wanted)) return not_in_catalog(wanted);
  std::vector<std::string> names;
  names.reserve(partly.size());
  for (const Problem* problem : partly) names.push_back(full_name(*problem));
  if (!names.empty()) {
    return Text{"'{}' is part of several titles: {}", "'{}'은 여러 문제의 제목에 들어 있습니다: {}"}
        .with(printable_line(wanted), joined(names, ", "));
  }
  return Text{"unknown problem '{}'; {}`gridwalk list` shows them all",
              "'{}' 문제는 없습니다. {}전체 목록은 `gridwalk list`에 있습니다"}
      .with(printable_line(wanted), suggestion_for(wanted));
}

}  // namespace

std::vector<const Problem*> all_problems() {
  std::vector<const Problem*> problems;
  for (const CatalogEntry& entry : catalog()) problems.push_back(&entry.load());
  return problems;
}

const Problem* problem_named(std::string_view wanted) {
  if (const Problem* problem = by_alias(wanted)) return problem;
  const std::optional<Mention> sole = sole_mention(wanted);
  return sole && sole->by != Mention::By::differing_title ? sole->problem : nullptr;
}

const Problem* problem_with_title_part(std::string_view part) {
  const std::vector<const Problem*> found = with_title_part(part);
  return found.size() == 1 && !sole_mention(part) ? found.front() : nullptr;
}

const Problem& find_problem(std::string_view wanted) {
  if (const Problem* problem = problem_named(wanted)) return *problem;
  if (const Problem* problem = problem_with_title_part(wanted)) return *problem;
  throw UsageError(why_unknown(wanted, with_title_part(wanted)));
}

bool is_path(std::string_view word) {
  // "14499. 주사위 굴리기" is none.
  const std::size_t dot = word.rfind('.');
  const bool has_ending =
      dot != std::string_view::npos && dot + 1 < word.size() && is_letter(word[dot + 1]);
  return !is_address(word) &&
         (has_ending || word.starts_with('.') || contains_any(word, {"/", "\\"}));
}

std::string full_name(const Problem& problem) {
  return fmt::format("{} ({} {})", problem.name(), problem.facts().label(),
                     problem.facts().title.ko);
}

Text not_in_catalog(std::string_view number) {
  return Text{
      "{} is not in the catalog. To check a program for it anyway, give its samples with `gridwalk check --cases DIR FILE`, or an accepted solution and a generator with `gridwalk check --against RIGHT --gen GENERATOR FILE`",
      "{}은 목록에 없는 문제입니다. 그래도 채점하려면 `gridwalk check --cases 폴더 파일`로 예제를 주거나, `gridwalk check --against 정답코드 --gen 생성기 파일`로 통과한 코드와 입력 생성기를 주세요"}
      .with(printable_line(number));
}

}  // namespace gridwalk
