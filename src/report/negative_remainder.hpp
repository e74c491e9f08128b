#pragma once

#include <optional>

#include "report/check_result.hpp"

namespace gridwalk {

/// A note for a failure that no mistake explains, where a `%` in the source can go negative.
std::optional<Advice> negative_remainder(const CheckResult& result);

}  // namespace gridwalk
