#include "report/shell.hpp"

#include <algorithm>
#include <span>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

bool is_plain(std::string_view word, std::string_view safe_marks) {
  return !word.empty() && std::all_of(word.begin(), word.end(), [&](char c) {
    return is_letter(c) || is_digit(c) || (c & 0x80) != 0 || contains(safe_marks, {&c, 1});
  });
}

/// One word for a POSIX shell. Control characters take the $'...' form, which keeps them printable.
std::string shell_word(std::string_view word) {
  if (printable_line(word) != word)
    return "$'" + printable_line(replaced(replaced(word, "\\", "\\\\"), "'", "\\'")) + "'";
  if (is_plain(word, "_-+=./:,@")) return std::string(word);
  return "'" + replaced(word, "'", "'\\''") + "'";
}

/// Whether double quotes are not enough for it.
bool is_read_by_powershell(std::string_view word) {
  return contains_any(word, {"$", "`", "%", "“", "”", "„"}) || word.empty();
}

std::string windows_word(std::string_view word) {
  const bool has_special_space = contains_any(word, {"\u00a0", "\u3000", "‘", "’"});
  if (is_plain(word, "_-+=./:\\") && !is_read_by_powershell(word) && !has_special_space)
    return std::string(word);
  // A backslash before a quote would escape it, and a % outside quotes starts no variable's name.
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char c : word) {
    text += c == '%' ? std::string(backslashes, '\\') + R"("%")" : std::string(1, c);
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return text.append(backslashes, '\\') + '"';
}

/// PowerShell takes a line that starts with a quote for a string, so the quote comes later.
std::string windows_program(std::string_view path) {
  if (is_read_by_powershell(path)) return "gridwalk";
  const std::size_t root = path.find('\\') + 1;
  return std::string(path.substr(0, root)) + windows_word(path.substr(root));
}

std::string windows_command(const CommandLine& words) {
  std::string line = windows_program(words.front());
  if (std::any_of(words.begin() + 1, words.end(), is_read_by_powershell))
    line.append(" ").append(kStopParsing);
  for (const std::string& word : std::span(words).subspan(1)) {
    if (contains(word, "\"") || printable_line(word) != word) return {};
    line += " " + windows_word(word);
  }
  return line;
}

}  // namespace

std::string shell_command(CommandLine words, std::string_view input, System system) {
  if (system == System::windows) return input.empty() ? windows_command(words) : "";
  std::transform(words.begin(), words.end(), words.begin(), shell_word);
  std::string command = joined(words, " ");
  if (input.empty()) return command;
  return "printf '" + replaced(input, "\n", "\\n") + "' | " + command;
}

}  // namespace gridwalk
