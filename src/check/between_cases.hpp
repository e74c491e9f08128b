// Failures that come of a file having several cases.
#pragma once

#include <optional>

#include "check/examiner.hpp"

namespace gridwalk {

/// Whether it answered the first cases of the file, at least one, and printed nothing for the rest.
bool stops_early(const Problem& problem, const Trial& trial);

/// Whether it gave a labelled answer to more cases than the file has.
bool runs_past_last_case(const Problem& problem, const Trial& trial);

/// A trial that stops early, if `failure` lacks its last answers because of the place of those
/// cases and not because of what is in them.
std::optional<Trial> find_missing_cases(const Problem& problem, const Trial& failure,
                                        Examiner& examiner);

/// Whether the program is right on each case of a failed file when it is given alone.
bool is_right_on_each_alone(const Problem& problem, const Trial& failure, Examiner& examiner);

}  // namespace gridwalk
