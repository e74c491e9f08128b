#pragma once

#include <cstdint>
#include <optional>

#include "judge/judge.hpp"

namespace gridwalk {

struct Limits {
  double seconds = 0;          ///< Of CPU time.
  std::int64_t megabytes = 0;  ///< Of resident memory.

  bool operator==(const Limits&) const = default;
};

/// The limits as a problem's page gives them.
struct StatedLimits {
  Limits base;
  bool extra_time = true;  ///< False where the page denies slower languages their allowance.
  std::optional<double> java_seconds;
  std::optional<double> python_seconds;
  std::optional<double> pypy_seconds;  ///< Only where it differs from Python's.
};

/// What a program in one language may use.
struct Allowance {
  Limits limits;
  double pypy_seconds = 0;  ///< For Python, the time under PyPy.
  bool assumed = false;     ///< The judge gives no time for this language, so it gets BOJ's.
};

Allowance allowance_for(Judge judge, const StatedLimits& stated, SourceLanguage language);

}  // namespace gridwalk
