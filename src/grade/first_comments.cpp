#include "grade/first_comments.hpp"

#include "text/strings.hpp"

namespace gridwalk {
namespace {

/// What people put above the comment that names the problem.
bool is_preamble(std::string_view line) {
  const std::string_view first = take_word(line);
  return first.empty() || first.starts_with("#include") || first.starts_with("sys.") ||
         is_one_of(first, {"import", "from", "package", "using", "input", "#define", "#pragma"});
}

/// What will close the block comment that this line opens, if it opens one.
std::string_view closer_for(std::string_view line) {
  if (line.starts_with("/*")) return "*/";
  return line.starts_with("'''") || line.starts_with(R"(""")") ? line.substr(0, 3) : "";
}

}  // namespace

std::vector<std::string_view> first_comments(std::string_view source) {
  constexpr std::size_t kMostBytes = 8000;
  std::vector<std::string_view> comments;
  std::string_view closer;
  bool in_code = false;
  for (std::string_view line : lines_of(source.substr(0, kMostBytes))) {
    line = trimmed(line);
    if (in_code) {
      if (contains(line, "://")) comments.push_back(line);
    } else if (!closer.empty()) {
      comments.push_back(line);
      if (contains(line, closer)) closer = {};
    } else if (closer = closer_for(line); !closer.empty()) {
      comments.push_back(line);
      if (contains(line.substr(closer.size()), closer)) closer = {};
    } else if (!is_preamble(line)) {
      in_code = !line.starts_with("//") && !line.starts_with('#');
      if (!in_code || contains(line, "://")) comments.push_back(line);
    }
  }
  return comments;
}

}  // namespace gridwalk
