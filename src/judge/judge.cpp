#include "judge/judge.hpp"

#include <array>

namespace gridwalk {
namespace {

constexpr std::array<JudgeProfile, 3> kProfiles{{
    {Judge::boj, "BOJ", "https://www.acmicpc.net/problem/{}", "Main"},
    {Judge::swea, "SWEA", "https://swexpertacademy.com", "Solution"},
    {Judge::codetree, "Codetree",
     "https://www.codetree.ai/ko/frequent-problems/samsung-sw/problems/{}/description", "Main"},
}};

}  // namespace

const JudgeProfile& profile_of(Judge judge) { return kProfiles[static_cast<int>(judge)]; }

std::optional<Judge> judge_named(std::string_view name) {
  for (const JudgeProfile& profile : kProfiles) {
    if (profile.name == name) return profile.judge;
  }
  return std::nullopt;
}

}  // namespace gridwalk
