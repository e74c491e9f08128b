// Reading what compilers and runtimes say.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/objections.hpp"
#include "run/program.hpp"

namespace gridwalk {

/// `text` with the build's copy called by the learner's own `name` for it.
std::string under_name(std::string_view name, std::string_view text, const Program& program);

/// The innermost line of the file `name` in a stack trace.
std::optional<int> crash_line(std::string_view errors, const std::string& name);

/// A compiler's first error, or the error that ended a script.
Complaint first_complaint(std::string_view errors, const std::string& name);

/// A compiler's output less its warnings, which would bury the errors.
std::string without_warnings(std::string_view output);

bool tells_of_exhausted_memory(std::string_view errors);

}  // namespace gridwalk
