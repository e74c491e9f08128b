#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "text/text.hpp"

namespace gridwalk {

enum class Judge : std::uint8_t { boj, swea, codetree, other };

enum class SourceLanguage : std::uint8_t { c, cpp, java, python, javascript };

/// What holds for every problem of a judge, from its help pages and from learners' reports. What is
/// not known is left empty, and nothing is then objected to.
struct JudgeProfile {
  enum class Python : std::uint8_t { cpython, pypy, either };

  Judge judge = Judge::boj;
  std::string_view name;
  std::string_view address;  ///< Of a problem, with {} for its number or slug.

  /// Of each list of versions, the first is the usual choice.
  std::vector<int> cpp_standards;
  std::vector<int> java_releases;
  std::string_view java_class;  ///< The class that it runs.
  Python python = Python::cpython;
  std::optional<int> python_minor;  ///< Set where its Python 3 is older than learners' own.
  std::vector<std::string_view> refused_imports;
  bool node_16 = false;  ///< JavaScript runs as a CommonJS script on Node 16.

  /// Macros in C and C++, and properties in Java.
  std::vector<std::string_view> symbols;
  std::optional<int> stack_megabytes;
  bool minds_lines = false;  ///< Right tokens on the wrong lines are a presentation error.
  /// Each page gives a time for every language, and Java's is that of C++ unless it says otherwise.
  bool states_every_time = false;

  Text title() const {
    return name.empty() ? Text{"the judge", "채점 서버"} : Text::verbatim(std::string(name));
  }
};

const JudgeProfile& profile_of(Judge judge);
/// The judge's symbols, or BOJ's where they are not known: learners hide debug code behind them.
const std::vector<std::string_view>& symbols_for(const JudgeProfile& judge);
std::optional<Judge> judge_named(std::string_view name);

}  // namespace gridwalk
