#include "run/messages.hpp"

#include <algorithm>
#include <utility>

#include "text/strings.hpp"

namespace gridwalk {
namespace {

/// javac says which symbol it cannot find only a few lines further down.
std::string with_symbol(std::string_view message, std::string_view errors) {
  constexpr std::string_view kLead = "  symbol:";
  const std::size_t at = errors.find(kLead);
  if (message != "cannot find symbol" || at == std::string_view::npos) return std::string(message);
  return "cannot find " +
         std::string(trimmed(lines_of(errors.substr(at + kLead.size() - 1)).front().substr(1)));
}

}  // namespace

std::string under_name(std::string_view name, std::string_view text, const Program& program) {
  const std::string folder = (program.copy_folder / "").string();
  std::string result;
  while (!program.copy_name.empty()) {
    const std::size_t at = text.find(program.copy_name);
    if (at == std::string_view::npos) break;
    std::string_view before = text.substr(0, at);
    // The temporary folder may have a space in it, as under a user called "Hong Gildong".
    if (before.ends_with(folder)) before.remove_suffix(folder.size());
    const std::size_t path_start = before.find_last_of(" \t\n(\"'") + 1;
    result.append(text.substr(0, path_start)).append(name);
    text.remove_prefix(at + program.copy_name.size());
  }
  return result.append(text);
}

std::optional<int> crash_line(std::string_view errors, const std::string& name) {
  const auto number_after = [&](std::size_t at, const std::string& prefix) -> std::optional<int> {
    if (at == std::string_view::npos) return std::nullopt;
    const std::string_view rest = errors.substr(at + prefix.size());
    return to_number<int>(rest.substr(0, rest.find_first_not_of("0123456789")));
  };
  // Python lists the innermost call last; the others list it first.
  const std::string python = name + "\", line ";
  if (const std::optional<int> line = number_after(errors.rfind(python), python)) return line;
  for (std::size_t at = errors.find(name + ":"); at != std::string_view::npos;
       at = errors.find(name + ":", at + 1)) {
    if (const std::optional<int> line = number_after(at, name + ":")) return line;
  }
  return std::nullopt;
}

Complaint first_complaint(std::string_view errors, const std::string& name) {
  constexpr std::string_view kLead = "error: ";
  for (const std::string_view line : lines_of(errors)) {
    if (const std::size_t at = line.find(kLead); at != std::string_view::npos)
      return {crash_line(line, name), with_symbol(line.substr(at + kLead.size()), errors)};
    if (contains(line.substr(0, line.find(' ')), "Error")) {
      return {crash_line(errors, name),
              std::string(trimmed(line.substr(std::min(line.find(':') + 1, line.size()))))};
    }
  }
  return {};
}

std::string without_warnings(std::string_view output) {
  std::string kept;
  std::string heading;  // "In function ...", which belongs to the message after it.
  bool in_warning = false;
  for (const std::string_view line : lines_of(output)) {
    if (!line.starts_with(' ') && contains_any(line, {": In ", ": At ", "In file included"})) {
      heading = std::string(line) + '\n';
      continue;
    }
    if (!line.starts_with(' ') && !contains(line, ": note: "))
      in_warning = contains(line, ": warning: ");
    if (!in_warning) kept.append(std::exchange(heading, {})).append(line) += '\n';
  }
  return kept;
}

bool tells_of_exhausted_memory(std::string_view errors) {
  return contains_any(errors,
                      {"OutOfMemoryError", "MemoryError", "std::bad_alloc", "heap out of memory"});
}

}  // namespace gridwalk
