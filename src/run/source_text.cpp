#include "run/source_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "text/encoding.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

constexpr auto kNowhere = std::string_view::npos;

/// The length of the comment that `rest` starts with, or 0.
std::size_t comment_length(std::string_view rest, SourceLanguage language) {
  const bool python = language == SourceLanguage::python;
  if (rest.starts_with(python ? "#" : "//")) return std::min(rest.find('\n'), rest.size());
  if (python || !rest.starts_with("/*")) return 0;
  return std::min(rest.find("*/", 2), rest.size() - 2) + 2;
}

/// The length of the string or character literal that `rest` starts with, or 0.
std::size_t literal_length(std::string_view rest, SourceLanguage language) {
  const char mark = rest.front();
  if (mark != '"' && mark != '\'' && (mark != '`' || language != SourceLanguage::javascript))
    return 0;
  const bool triple = rest.starts_with(std::string(3, mark)) &&
                      (language == SourceLanguage::python || language == SourceLanguage::java);
  const std::string_view quote = rest.substr(0, triple ? 3 : 1);
  for (std::size_t at = quote.size(); at < rest.size(); at += rest[at] == '\\' ? 2 : 1) {
    if (rest.substr(at).starts_with(quote)) return at + quote.size();
    if (rest[at] == '\n' && !triple && mark != '`') break;
  }
  return 0;
}

/// The length of the first argument in `rest`, which follows a call's "(", or of all its arguments.
std::size_t argument_length(std::string_view rest, bool all, SourceLanguage language) {
  int depth = 0;
  for (std::size_t at = 0; at < rest.size();) {
    const char c = rest[at];
    if (depth == 0 && (c == ')' || (c == ',' && !all))) return at;
    if (c == '(' || c == '[') ++depth;
    if (c == ')' || c == ']') --depth;
    at += std::max<std::size_t>(1, literal_length(rest.substr(at), language));
  }
  return 0;
}

bool has_file_ending(std::string_view name) {
  const std::string ending = lower_case(name.substr(std::min(name.rfind('.'), name.size())));
  return is_one_of(ending, {".txt", ".in", ".inp", ".out", ".dat"});
}

/// Copies a source piece by piece, changing what would keep it from running here.
///
/// A path may be put together in any way, so where a known function opens a file, its whole
/// argument is replaced. Only a source with no such call has its file-like literals replaced.
class Adapter {
 public:
  enum class Way : std::uint8_t { hiding_files, by_calls, by_literals };

  Adapter(std::string_view text, SourceLanguage language, Way way)
      : text_(text), language_(language), way_(way) {
    for (std::string_view rest = text_; !rest.empty();) rest.remove_prefix(copy_piece(rest));
  }

  bool found_opening_call() const { return found_opening_call_; }

  AdaptedSource take() {
    source_.original = text_;
    return std::move(source_);
  }

 private:
  std::size_t copy_piece(std::string_view rest) {
    if (const std::size_t size = comment_length(rest, language_)) {
      // The copy is UTF-8, whatever a Python coding declaration says.
      add_blanked(replaced(rest.substr(0, size), "coding", "CODING"));
      return size;
    }
    if (const std::size_t size = literal_length(rest, language_)) {
      add_blanked(adapt_literal(rest.substr(0, size), rest.substr(size)));
      return size;
    }

    const auto [code, size] = first_code_point(rest);
    std::string_view piece = rest.substr(0, size);
    if (is_exotic_space(code)) {
      source_.has_pasted_spaces = true;
      const bool zero_width =
          (code >= 0x200B && code <= 0x200F) || code == 0x2060 || code == 0xFEFF;
      piece = zero_width ? "" : " ";
    }
    source_.text += piece;
    source_.code += piece;
    return size + (code == '(' ? adapt_call(rest.substr(1)) : 0);
  }

  void add_blanked(std::string_view piece) {
    source_.text += piece;
    for (const char c : piece) source_.code += c == '\n' ? '\n' : ' ';
  }

  std::string_view statement_so_far() const {
    return trimmed(std::string_view(source_.code).substr(source_.code.find_last_of(";\n") + 1));
  }

  /// The function whose "(" has just been copied.
  std::string_view callee() const {
    std::string_view statement = statement_so_far();
    if (!statement.ends_with('(')) return {};
    statement = trimmed(statement.substr(0, statement.size() - 1));
    std::size_t start = statement.size();
    while (start > 0 && is_name_part(statement[start - 1])) --start;
    return statement.substr(start);
  }

  /// Whether all of its arguments together are the path.
  bool joins_path(std::string_view function) const {
    return function == "File" || statement_so_far().ends_with("Paths.get(") ||
           statement_so_far().ends_with("Path.of(");
  }

  bool opens_file(std::string_view function, std::string_view rest) const {
    if (language_ == SourceLanguage::python)
      return function == "open" && !contains(text_, "def open(") &&
             !statement_so_far().ends_with(".open(");
    if (language_ == SourceLanguage::java)
      return is_one_of(function, {"FileInputStream", "FileReader", "getResourceAsStream"}) ||
             joins_path(function);
    if (mentions_any(statement_so_far(), {"ifstream", "ofstream"})) return rest.starts_with('"');
    return is_one_of(function, {"freopen", "fopen", "readFileSync", "createReadStream"});
  }

  bool is_written(std::string_view after) const {
    const std::string mode =
        replaced(replaced(replaced(after.substr(0, 16), " ", ""), "'", "\""), "mode=", "");

    return mode.starts_with(",\"w") || mode.starts_with(",\"a") ||
           contains_any(statement_so_far(),
                        {"ofstream", "Writer", "OutputStream", "PrintStream", "writeFile"});
  }

  /// The file to use in place of `path`, which `after` follows in the source. Empty for a file that
  /// is the program's own business.
  std::string stand_in_for(std::string_view path, std::string_view after) {
    const bool written = is_written(after);
    const std::string statement =
        lower_case(std::string(statement_so_far())
                       .append(path)
                       .append(after.substr(0, after.find_first_of(";\n"))));
    if (written && !contains_any(statement, {"stdout", "setout", "output.", "out.txt", ".out\""})) {
      // A relative folder would be missing from the scratch folder.
      return path.find('/') > 1 && contains(path, "/") ? "scratch.txt" : "";
    }
    const bool is_variable = path.find_first_of("\"'`") == kNowhere;
    const bool is_input =
        contains_any(statement, {"stdin", "setin", "input", ".txt", ".in", ".dat", "scanner",
                                 "reader", "readfile", "ifstream"}) ||
        (is_variable && contains_any(text_, {".txt", ".in'", ".in\"", "dev/stdin"}));
    if (!written && !is_input) return {};
    return written ? "/dev/stdout" : "/dev/stdin";
  }

  /// Returns how much of `rest`, which follows a "(", it has replaced.
  std::size_t adapt_call(std::string_view rest) {
    const std::string function(callee());
    if (function != "setIn" && !opens_file(function, rest)) return 0;
    const std::string_view path =
        rest.substr(0, argument_length(rest, joins_path(function), language_));
    const bool is_descriptor =
        to_number<int>(trimmed(path)) || contains_any(path, {"fileno", ".fd", "FileDescriptor"});
    const bool is_standard_input = is_one_of(path, {"'/dev/stdin'", "\"/dev/stdin\""});
    if (path.empty() || is_descriptor || is_standard_input ||
        (function == "setIn" && !contains(path, "getResource")))
      return 0;

    std::string file = stand_in_for(path, rest.substr(path.size()));
    if (file.empty()) return 0;
    if (way_ == Way::hiding_files) {
      // What it reads is left to the program, but it must not write over the learner's own files.
      if (file == "/dev/stdin" || contains(path, "dev/std")) return 0;
      file = "scratch.txt";
    } else {
      note_file_name(path);
    }
    found_opening_call_ = found_opening_call_ || file == "/dev/stdin";
    std::string argument = '"' + file + '"';
    if (function == "setIn") argument = "System.in";
    // No argument makes this call open a file, so its result is passed over.
    if (function == "getResourceAsStream") argument = R"("") == null ? System.in : (System.in)";
    add_blanked(argument + std::string(std::count(path.begin(), path.end(), '\n'), '\n'));
    return path.size();
  }

  void note_file_name(std::string_view spelling) {
    spelling = trimmed(spelling);
    std::vector<std::string>& names = source_.file_names;
    if (spelling.empty() || literal_length(spelling, language_) != spelling.size()) return;
    const bool only_an_ending = spelling.rfind('.') == 1;
    if (only_an_ending || contains(spelling, "dev/std") ||
        std::count(names.begin(), names.end(), spelling) > 0)
      return;
    names.emplace_back(spelling);
  }

  std::string adapt_literal(std::string_view literal, std::string_view after) {
    const std::string_view content = literal.substr(1, literal.size() - 2);
    const auto with_content = [&](std::string_view text) {
      return fmt::format("{0}{1}{0}", literal[0], text);
    };
    if (callee() == "system" &&
        is_one_of(lower_case(content.substr(0, content.find_first_of(" >"))), {"pause", "cls"})) {
      source_.system_call = literal;
      return with_content(":");
    }
    // Accepted solutions on BOJ also write ./dev/stdin, so that is no file of their own.
    if (content.ends_with("dev/stdin")) return with_content("/dev/stdin");
    if (!has_file_ending(content)) return std::string(literal);

    const std::string file = stand_in_for(literal, after);
    if (file.empty()) return std::string(literal);
    note_file_name(literal);
    if (way_ == Way::hiding_files) {
      const bool absolute =
          content.starts_with('/') || content.starts_with('~') || content.find(':') == 1;
      return absolute ? with_content("/absent/" + std::string(content)) : std::string(literal);
    }
    if (file == "/dev/stdin" && way_ == Way::by_calls) return std::string(literal);
    // Climbing to the root undoes a folder that the program joins on in front.
    const bool joined_on = statement_so_far().ends_with('+') || statement_so_far().ends_with(',');
    return with_content(repeated("/..", joined_on && file.starts_with('/') ? 16 : 0) + file);
  }

  std::string_view text_;
  SourceLanguage language_;
  Way way_;
  AdaptedSource source_;
  bool found_opening_call_ = false;
};

}  // namespace

AdaptedSource adapt_source(std::string_view bytes, SourceLanguage language, Files files) {
  using Way = Adapter::Way;
  const std::string text = replaced(replaced(to_utf8(bytes), "\r\n", "\n"), "\r", "\n");
  if (files == Files::absent) return Adapter(text, language, Way::hiding_files).take();
  Adapter by_calls(text, language, Way::by_calls);
  return by_calls.found_opening_call() ? by_calls.take()
                                       : Adapter(text, language, Way::by_literals).take();
}

bool is_name_part(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return std::isalnum(byte) != 0 || c == '_' || c == '$' || byte >= 0x80;
}

std::size_t find_word(std::string_view code, std::string_view word, std::size_t from) {
  for (std::size_t at = code.find(word, from); at != kNowhere; at = code.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !is_name_part(code[at - 1])) &&
        (end == code.size() || !is_name_part(code[end])))
      return at;
  }
  return kNowhere;
}

void replace_word(AdaptedSource& source, std::string_view word, std::string_view replacement) {
  for (std::size_t at = find_word(source.code, word); at != kNowhere;
       at = find_word(source.code, word, at + replacement.size())) {
    source.text.replace(at, word.size(), replacement);
    source.code.replace(at, word.size(), replacement);
  }
}

bool mentions(std::string_view code, std::string_view word) {
  return find_word(code, word) != kNowhere;
}

bool mentions_any(std::string_view code, std::initializer_list<std::string_view> words) {
  return std::any_of(words.begin(), words.end(),
                     [&](std::string_view word) { return mentions(code, word); });
}

}  // namespace gridwalk
