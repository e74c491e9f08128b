#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace gridwalk {

enum class Judge : std::uint8_t { boj, swea, codetree };

enum class SourceLanguage : std::uint8_t { c, cpp, java, python, javascript };

/// What holds for every problem of a judge.
struct JudgeProfile {
  Judge judge = Judge::boj;
  std::string_view name;
  std::string_view address;     ///< Of a problem, with {} for its number or slug.
  std::string_view java_class;  ///< The class that it runs.
};

const JudgeProfile& profile_of(Judge judge);
std::optional<Judge> judge_named(std::string_view name);

}  // namespace gridwalk
