#include "report/shell.hpp"

#include <algorithm>
#include <cctype>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

/// One word for a POSIX shell. Control characters take the $'...' form, which keeps them printable.
std::string shell_word(std::string_view word) {
  const auto is_safe = [](unsigned char c) {
    return std::isalnum(c) != 0 || c >= 0x80 ||
           contains("_-+=./:,@", std::string(1, static_cast<char>(c)));
  };
  if (printable_line(word) != word)
    return "$'" + printable_line(replaced(replaced(word, "\\", "\\\\"), "'", "\\'")) + "'";
  if (!word.empty() && std::all_of(word.begin(), word.end(), is_safe)) return std::string(word);
  return "'" + replaced(word, "'", "'\\''") + "'";
}

}  // namespace

std::string shell_command(CommandLine words, std::string_view input) {
  std::transform(words.begin(), words.end(), words.begin(), shell_word);
  std::string command = joined(words, " ");
  if (input.empty()) return command;
  return "printf '" + replaced(input, "\n", "\\n") + "' | " + command;
}

}  // namespace gridwalk
