// Looks for the failure that debug prints were hiding.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "check/diagnosis.hpp"
#include "check/examiner.hpp"

namespace gridwalk {

/// Runs a few probes, from the smallest up, to see how the program prints.
std::vector<Trial> sample_runs(std::span<const std::string> probes, Examiner& examiner,
                               Runner::Mode mode);

struct RestOfSuite {
  std::span<const Trial> sample;
  int first = 0;
  int count = 0;
  std::function<TestCase(int)> case_at;
};

struct BehindPrints {
  /// A wrong answer or a crash in an ordinary process; or else a stall, which may be a hang.
  std::optional<Trial> failure;
  int right = 0;
  bool prints_much = false;  ///< So a load would only flood.
};

/// For an examiner that sifts. Printing makes a program slow, so this stops after a moment.
BehindPrints search_behind_prints(const RestOfSuite& suite, Examiner& examiner, Runner::Mode mode);

/// `debug-output`, where that search found nothing else.
Diagnosis only_prints(const BehindPrints& search);
/// `debug-output`, where it found a failure.
Diagnosis hidden_by_prints();

}  // namespace gridwalk
