#include "problem/catalog.hpp"

#include <map>

#include "core/failure.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

std::string simplified(std::string_view name) {
  std::string simple = lower_case(name);
  std::erase_if(simple, [](char c) { return c == ' ' || c == '-' || c == '_' || c == '!'; });
  return simple;
}

std::string suggestion_for(const std::string& key) {
  std::vector<std::string> aliases;
  std::map<std::string, const CatalogEntry*> owners;
  for (const CatalogEntry& entry : catalog()) {
    for (const std::string_view alias : lines_of(entry.aliases)) {
      aliases.push_back(simplified(alias));
      owners.emplace(aliases.back(), &entry);
    }
  }
  const auto near = owners.find(nearest(key, aliases));
  if (near == owners.end()) return {};
  const Facts& facts = near->second->load().facts();
  return fmt::format("did you mean '{}' ({}, {})? ", near->second->name, facts.label(),
                     facts.title.ko);
}

}  // namespace

std::vector<const Problem*> all_problems() {
  std::vector<const Problem*> problems;
  for (const CatalogEntry& entry : catalog()) problems.push_back(&entry.load());
  return problems;
}

const Problem& find_problem(std::string_view wanted) {
  const std::string key = simplified(wanted);
  for (const CatalogEntry& entry : catalog()) {
    const std::string aliases = simplified(entry.aliases);
    for (const std::string_view alias : lines_of(aliases)) {
      if (alias == key) return entry.load();
    }
  }
  throw UsageError(fmt::format("unknown problem '{}'; {}`gridwalk list` shows them all",
                               printable_line(wanted), suggestion_for(key)));
}

}  // namespace gridwalk
