#include "grade/result_cache.hpp"

#include "core/hash.hpp"
#include "os/environment.hpp"
#include "os/file.hpp"

namespace gridwalk {

namespace fs = std::filesystem;

namespace {

constexpr std::uintmax_t kMostKeptResults = std::uintmax_t{64} << 20;

std::uint64_t hash_of_file(const fs::path& file) {
  return file.empty() ? 0 : stable_hash(os::read_file(file, std::size_t{1} << 30));
}

/// Not by date, which differs on each machine that a CI job gets.
std::string tools_of(const Grading& grading) {
  std::string tools;
  for (const auto& [option, chosen] : grading.tools)
    tools += fmt::format("{}={}\n", option, chosen);
  for (const char* name :
       {"gcc", "g++", "clang++", "javac", "java", "python3", "python", "py", "pypy3", "node"}) {
    std::error_code missing;
    const fs::path real = fs::canonical(os::find_tool(name), missing);
    tools += fmt::format("{} {}\n", real.string(), fs::file_size(real, missing));
  }
  return tools;
}

}  // namespace

ResultCache::ResultCache(const Grading& grading, const OwnCases& own, std::string_view manner)
    : folder_(os::cache_folder().empty() ? fs::path() : os::cache_folder() / "results", ".result",
              kMostKeptResults) {
  std::string all = fmt::format(
      "{} {} {} {} {} {} {} {} {} {} {} {} {} {}\n{}", GRIDWALK_VERSION,
      hash_of_file(os::own_program()), manner, grading.seed, grading.random.value_or(-1),
      grading.time_limit.value_or(0), grading.memory_limit.value_or(0), grading.no_allowance,
      grading.no_sanitizer, grading.no_shrink, grading.cold, hash_of_file(grading.against),
      hash_of_file(grading.generator), own.in_place_of_suite, tools_of(grading));
  for (const TestCase& test : own.cases) all += test.name + '\n' + test.make();
  for (const auto& [input, answer] : own.answers) all += answer;
  for (const Advice& advice : own.advice) all += advice.text.en;
  circumstances_ = fmt::format("{:016x}", stable_hash(all));
}

ResultCache::~ResultCache() { folder_.evict(); }

std::string ResultCache::key_of(const Solution& solution) const {
  return fmt::format("{} {} {}\n{}", circumstances_,
                     solution.problem != nullptr ? solution.problem->name() : "", solution.file,
                     os::read_file(solution.file));
}

std::optional<Kept> ResultCache::find(const std::string& key) const {
  std::vector<std::string> parts = folder_.find(key);
  if (parts.size() != 2) return std::nullopt;
  return Kept{std::move(parts[0]), std::move(parts[1])};
}

void ResultCache::keep(const std::string& key, const Kept& kept) const {
  folder_.keep(key, {kept.json, kept.page});
}

}  // namespace gridwalk
