#include "judge/limits.hpp"

namespace gridwalk {
namespace {

Limits with_boj_extras(Limits base, SourceLanguage language) {
  const auto [seconds, megabytes] = base;
  switch (language) {
    case SourceLanguage::java: return {2 * seconds + 1, 2 * megabytes + 16};
    case SourceLanguage::python: return {3 * seconds + 2, 2 * megabytes + 32};
    case SourceLanguage::javascript: return {3 * seconds + 2, 2 * megabytes};
    case SourceLanguage::c:
    case SourceLanguage::cpp: break;
  }
  return base;
}

std::optional<double> stated_seconds(Judge judge, const StatedLimits& stated,
                                     SourceLanguage language) {
  const bool all_stated = profile_of(judge).states_every_time;
  switch (language) {
    case SourceLanguage::java:
      return all_stated ? stated.java_seconds.value_or(stated.base.seconds) : stated.java_seconds;
    case SourceLanguage::python: return stated.python_seconds;
    case SourceLanguage::javascript: return all_stated ? stated.python_seconds : std::nullopt;
    case SourceLanguage::c:
    case SourceLanguage::cpp: break;
  }
  return stated.base.seconds;
}

}  // namespace

// Memory gets BOJ's extras everywhere: ours is the whole process's, and SWEA limits only the heap.
Allowance allowance_for(Judge judge, const StatedLimits& stated, SourceLanguage language) {
  Allowance allowance{with_boj_extras(stated.base, language)};
  if (const std::optional<double> seconds = stated_seconds(judge, stated, language)) {
    allowance.limits.seconds = *seconds;
  } else if (!stated.extra_time) {
    allowance.limits.seconds = stated.base.seconds;
  } else {
    allowance.assumed = judge != Judge::boj && judge != Judge::other;
  }
  allowance.pypy_seconds = stated.pypy_seconds.value_or(allowance.limits.seconds);
  return allowance;
}

}  // namespace gridwalk
