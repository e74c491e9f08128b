// What following a program's boards has shown, in words and in a picture.
#pragma once

#include <optional>
#include <string>

#include "report/check_result.hpp"

namespace gridwalk {

/// A value as the learner's language writes it. An expected one may be missing because any mark
/// would do, and an actual one because the array has no such cell.
std::string expected_value(const CheckResult& result, const Follower& follower);
std::string actual_value(const CheckResult& result, const Follower& follower);

std::optional<Article::Section> divergence_section(const CheckResult& result);
std::optional<Advice> advice_on_right_boards(const CheckResult& result);

}  // namespace gridwalk
