// Parts of a learner's source and output, made fit to show.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/verdict.hpp"
#include "judge/submission.hpp"

namespace gridwalk {

/// Among the lines that are not blank, counted from 0.
std::size_t first_different_line(const Trial& trial);

/// At most `most` lines of printable text: the start, and a little of the end.
std::string excerpt(std::string_view text, std::size_t most);
/// "FILE:LINE: text", or nothing if there is no such line.
std::string source_line(const Submission& program, std::optional<int> line);

}  // namespace gridwalk
