// Errors in both languages.
#pragma once

#include <cerrno>
#include <exception>
#include <string_view>
#include <system_error>

#include "core/failure.hpp"
#include "text/text.hpp"

namespace gridwalk {

Text text_of(const std::exception& error);

/// "what: reason". By default the reason is that of the system call which has just failed, so
/// `what` is a pair of literals with {} for the `subject`: making a Text first could change errno.
Text with_reason(const char* english, const char* korean, std::string_view subject = {},
                 std::error_code error = {errno, std::generic_category()});

/// "subject: found this, expected that".
Text mismatch(const Text& subject, const Text& found, const Text& expected);
/// The same for what was typed after an option.
Text wrong_value(std::string_view option, std::string_view typed, const Text& expected);

}  // namespace gridwalk
