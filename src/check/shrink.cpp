#include "check/shrink.hpp"

#include <cstdlib>
#include <tuple>
#include <unordered_set>

#include "text/strings.hpp"

namespace gridwalk {
namespace {

using FileEdit = std::function<void(Cases&)>;

auto complexity_of(std::string_view text) {
  std::int64_t count = 0;
  std::int64_t sum = 0;
  std::string_view rest = text;
  for (auto word = take_word(rest); !word.empty(); word = take_word(rest)) {
    ++count;
    sum += std::abs(to_number<std::int64_t>(word).value_or(0));
  }
  return std::tuple(count, sum, text);
}

std::vector<FileEdit> edits_for(const Problem& problem, const Cases& cases) {
  // The file stays a list of cases for as long as the failure needs state left over between them.
  std::vector<FileEdit> edits;
  for (const Slice slice : slices_of(cases.size() > 1 ? static_cast<int>(cases.size()) : 0)) {
    edits.emplace_back([slice](Cases& all) {
      all.erase(all.begin() + slice.first, all.begin() + slice.first + slice.count);
    });
  }

  constexpr std::size_t kMostCasesEdited = 64;
  for (std::size_t index = 0; index < std::min(cases.size(), kMostCasesEdited); ++index) {
    for (const Edit& edit : problem.edits_of(cases[index]))
      edits.emplace_back([index, edit](Cases& all) { edit(all[index]); });
  }
  return edits;
}

}  // namespace

bool is_simpler(std::string_view a, std::string_view b) {
  return complexity_of(a) < complexity_of(b);
}

std::string shrink(const Problem& problem, std::string input,
                   const std::function<Answer(const std::string&)>& test) {
  Cases cases = problem.read(input);
  std::vector<FileEdit> edits = edits_for(problem, cases);
  std::unordered_set<std::uint64_t> tried;
  // After a success it carries on from the same place in the new list of edits, not from the start:
  // what has just been refused would mostly be refused again.
  for (bool improved = true; std::exchange(improved, false);) {
    for (std::size_t next = 0; next < edits.size();) {
      Cases edited = cases;
      edits[next](edited);
      std::string candidate = problem.write(edited);
      const bool worth_a_run = tried.insert(stable_hash(candidate)).second &&
                               is_simpler(candidate, input) && problem.is_safe(candidate);
      const Answer answer = worth_a_run ? test(candidate) : Answer::passes;
      if (answer == Answer::give_up) return input;
      if (answer == Answer::passes) {
        ++next;
        continue;
      }
      input = std::move(candidate);
      cases = problem.read(input);
      edits = edits_for(problem, cases);
      improved = true;
    }
  }
  return input;
}

}  // namespace gridwalk
