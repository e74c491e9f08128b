#include "problem/generator.hpp"

#include <algorithm>
#include <map>

#include "core/failure.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {

Generator::Generator(const Problem& problem)
    : problem_(problem), case_families_(problem.families()) {
  const std::optional<CaseList>& list = problem.case_list();
  for (const Family& family : case_families_) {
    if (family.purpose == Purpose::foil) continue;
    if (family.purpose == Purpose::random) random_cases_.push_back(&family);
    const auto make = [this, &family, &list](Random& random) {
      int count = 1;
      if (list && family.purpose == Purpose::load) count = list->most;
      if (list && family.purpose == Purpose::random) count = random.between(1, 4);
      Cases cases;
      for (int i = 0; i < count; ++i) cases.push_back(safe_case(family, random));
      return cases;
    };
    families_.push_back(
        {family.purpose, family.name, make, family.repeats, family.costly, family.timed});
  }
  if (list) add_case_list_families(list->most);
  for (std::size_t i = 0; i < families_.size(); ++i) {
    if (families_[i].purpose == Purpose::random) random_files_.push_back(i);
  }
}

std::vector<std::string> Generator::foils() const {
  std::vector<std::string> inputs;
  Random random(1);
  for (const Family& family : case_families_) {
    if (family.purpose == Purpose::foil)
      inputs.push_back(problem_.write({safe_case(family, random)}));
  }
  return inputs;
}

void Generator::add_case_list_families(int most) {
  const auto twice = [this](Random& random) { return Cases(2, mixed_cases(1, random).front()); };
  const auto descending = [this](Random& random) {
    std::multimap<std::size_t, std::any, std::greater<>> by_size;
    for (const std::any& input : mixed_cases(8, random)) {
      by_size.emplace(problem_.write({input}).size(), input);
    }
    Cases cases;
    for (const auto& [size, input] : by_size) cases.push_back(input);
    return cases;
  };
  families_.push_back({Purpose::edge, "same-case-twice", twice, 3});
  families_.push_back({Purpose::edge, "small-after-large", descending, 3});
  families_.push_back({Purpose::load, "most-cases",
                       [this, most](Random& random) { return mixed_cases(most, random); }});
  families_.push_back({Purpose::random, "mixed-cases", [this](Random& random) {
                         return mixed_cases(random.between(2, 6), random);
                       }});
}

std::any Generator::safe_case(const Family& family, Random& random) const {
  constexpr int kMostDraws = 200;
  for (int draw = 0; draw < kMostDraws; ++draw) {
    std::any input = family.make(random);
    if (problem_.is_safe(problem_.write({input}))) return input;
  }
  throw std::logic_error(fmt::format("the {} family '{}' makes no official and safe input",
                                     problem_.name(), family.name));
}

Cases Generator::mixed_cases(int count, Random& random) const {
  Cases cases;
  for (int i = 0; i < count; ++i) {
    const Family* family = random.pick(random_cases_);
    cases.push_back(safe_case(*family, random));
  }
  return cases;
}

const Generator::FileFamily& Generator::family(std::string_view name) const {
  std::vector<std::string> names;
  for (const FileFamily& family : families_) {
    if (family.name == name) return family;
    names.push_back(family.name);
  }
  throw UsageError(Text{"{} has no family '{}'; its families are {}",
                        "{} 문제에 '{}' 유형은 없습니다. 있는 유형: {}"}
                       .with(problem_.name(), printable_line(name), joined(names, ", ")));
}

const Generator::FileFamily& Generator::random_family(std::uint64_t index) const {
  return families_[random_files_[index % random_files_.size()]];
}

std::string Generator::generate(const FileFamily& family, std::uint64_t seed) const {
  Random random(stable_hash(family.name) ^ seed);
  return problem_.write(family.make(random));
}

}  // namespace gridwalk
