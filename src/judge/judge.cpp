#include "judge/judge.hpp"

#include <array>

#include "text/strings.hpp"

namespace gridwalk {
namespace {

const std::array<JudgeProfile, 4>& profiles() {
  static const std::array<JudgeProfile, 4> all{{
      {.judge = Judge::boj,
       .name = "BOJ",
       .address = "https://www.acmicpc.net/problem/{}",
       .cpp_standards = {17, 20, 14},
       .java_releases = {11, 15, 8},
       .java_class = "Main",
       .python = JudgeProfile::Python::either,
       .node_16 = true,
       .symbols = {"ONLINE_JUDGE", "BOJ"},
       .minds_lines = true},
      {.judge = Judge::swea,
       .name = "SWEA",
       .address = "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId={}",
       .cpp_standards = {14},
       .java_releases = {8},
       .java_class = "Solution",
       .python = JudgeProfile::Python::pypy,
       .python_minor = 7,
       .refused_imports = {"sys"},
       .stack_megabytes = 1,
       .states_every_time = true},
      {.judge = Judge::codetree,
       .name = "Codetree",
       .address = "https://www.codetree.ai/ko/frequent-problems/samsung-sw/problems/{}/description",
       .cpp_standards = {17},
       .java_class = "Main"},
      {.judge = Judge::other,
       .cpp_standards = {17, 20, 14},
       .python = JudgeProfile::Python::either,
       .symbols = {"ONLINE_JUDGE", "BOJ"}},
  }};
  return all;
}

}  // namespace

const JudgeProfile& profile_of(Judge judge) { return profiles()[static_cast<int>(judge)]; }

const std::vector<std::string_view>& symbols_for(const JudgeProfile& judge) {
  return (judge.symbols.empty() ? profile_of(Judge::boj) : judge).symbols;
}

std::optional<Judge> judge_named(std::string_view name) {
  for (const JudgeProfile& profile : profiles()) {
    if (!name.empty() && lower_case(profile.name) == lower_case(name)) return profile.judge;
  }
  return std::nullopt;
}

}  // namespace gridwalk
