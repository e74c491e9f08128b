// What a problem's problem.toml says. docs/adding-a-problem.md lists its keys.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/limits.hpp"
#include "text/text.hpp"

namespace gridwalk {

/// Where a mistake is known from.
enum class Seen : std::uint8_t { in_code, in_report, plausible };

struct MistakeFacts {
  Seen seen = Seen::plausible;
  Text does;  ///< What the program seems to do.
  Text rule;  ///< What the statement says instead.
  Text look;  ///< Where to look in the source.
  /// Leaving the range is the mistake itself, not a side effect, so crashes alone can name it.
  bool named_by_crash = false;
};

/// Codetree's version of an older problem.
struct Retelling {
  std::string title;
  std::string slug;
  Text differs;  ///< How, as a clause. Empty if it is the same problem.
};

/// The sitting of Samsung's test that set a problem.
struct Exam {
  int year = 0;
  int half = 1;
  bool afternoon = false;
  int question = 1;

  Text text() const;
};

/// In a Text, a line is a point, and a line that starts with "- " is an item.
struct Facts {
  Judge judge = Judge::boj;
  std::optional<int> number;
  std::string slug;  ///< In place of a number, on a judge that has none.
  Text title;
  std::string page_id;  ///< What its address has, if not its number.
  std::vector<std::string>
      other_titles;                    ///< With Codetree's title and slug, if it is the same there.
  std::vector<std::string> namesakes;  ///< Titles of other problems that could pass for this one.
  std::optional<Retelling> on_codetree;
  std::optional<Exam> exam;
  StatedLimits stated;
  Text rules;
  Text input;
  Text limits;
  Text output;
  Text approach;
  Text timeout_causes;  ///< Optional: why a solution with the right rules may run out of time.
  /// A naive search may take exponential time on a small input; and may be slow even on the least.
  bool search_explodes = false;
  bool search_always_slow = false;
  std::string example;
  std::string example_answer;
  std::map<std::string, MistakeFacts> mistakes;

  std::string judge_name() const { return std::string(profile_of(judge).name); }
  /// What the judge calls the problem: its number or its slug.
  std::string key() const { return number ? std::to_string(*number) : slug; }
  /// "BOJ 3190".
  std::string label() const { return judge_name() + " " + key(); }
  std::string link() const {
    return fmt::format(fmt::runtime(profile_of(judge).address), page_id.empty() ? key() : page_id);
  }
};

/// Throws std::logic_error, naming `file` and the key, for one that is missing, unknown, of the
/// wrong type or not in both languages.
Facts parse_facts(std::string_view toml, std::string_view file);

}  // namespace gridwalk
