#include "run/as_on_linux.hpp"

#include <algorithm>

#include "run/workplace.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

/// For a piece that is, or ends in, a literal.
void replace_text(AdaptedSource& source, std::string_view piece, std::string_view replacement) {
  for (std::size_t at = source.text.find(piece); at != std::string::npos;
       at = source.text.find(piece, at + replacement.size())) {
    source.text.replace(at, piece.size(), replacement);
    source.code.replace(at, piece.size(), replacement.size(), ' ');
  }
}

void insert_at(AdaptedSource& source, std::size_t at, std::string_view piece) {
  source.text.insert(at, piece);
  source.code.insert(at, source.code[at - 1] == ' ' ? std::string(piece.size(), ' ') : piece);
}

void replace_devices(AdaptedSource& source) {
  for (const auto& [device, file] :
       {std::pair("/dev/stdin", Workplace::kCase), {"/dev/stdout", Workplace::kPrinted}}) {
    replace_text(source, repeated("/..", 16) + device, "/" + std::string(file));
    replace_text(source, device, file);
  }
}

/// The words around `at`, up to the nearest punctuation or the end of a directive.
std::string_view words_around(std::string_view code, std::size_t at) {
  const auto belongs = [&](std::size_t index) {
    if (code[index] != '\n') return is_name_part(code[index]) || contains(" \t", {&code[index], 1});
    const std::string_view before = code.substr(0, index);
    return !contains(before.substr(before.rfind('\n') + 1), "#");
  };
  std::size_t end = at;
  while (at > 0 && belongs(at - 1)) --at;
  while (end < code.size() && belongs(end)) ++end;
  return code.substr(at, end - at);
}

void widen_long_types(AdaptedSource& source) {
  for (std::size_t at = find_word(source.code, "long"); at != std::string::npos;
       at = find_word(source.code, "long", at + 1)) {
    const std::string_view type = words_around(source.code, at);
    const bool is_doubled =
        find_word(type, "long", find_word(type, "long") + 1) != std::string::npos;
    if (!is_doubled && !mentions(type, "double")) insert_at(source, at + 4, " long");
  }
  for (const auto& [name, wide] : {std::pair("LONG_MAX", "LLONG_MAX"),
                                   {"LONG_MIN", "LLONG_MIN"},
                                   {"ULONG_MAX", "ULLONG_MAX"},
                                   {"labs", "llabs"},
                                   {"atol", "atoll"},
                                   {"stol", "stoll"}})
    replace_word(source, name, wide);
}

/// Whether the L at `at` is the whole suffix of an integer, as in 1L or 0xFUL and not in 1e-9L.
bool is_long_suffix(std::string_view code, std::size_t at) {
  std::size_t start = at;
  while (start > 0 && (is_name_part(code[start - 1]) || code[start - 1] == '.')) --start;
  const std::string number = lower_case(code.substr(start, at - start));
  const bool is_exponent = start > 2 && is_digit(code[start - 3]) &&
                           is_one_of(lower_case(code.substr(start - 2, 2)), {"e-", "e+"});
  const char* digits = number.starts_with("0x") ? "0123456789abcdefxu" : "0123456789u";
  return is_digit(code[start]) && number.find_first_not_of(digits) == std::string::npos &&
         !is_exponent && !is_name_part(code[at + 1]);
}

/// Whether the l at `at` is that of %ld or its like.
bool is_long_format(std::string_view text, std::size_t at) {
  const std::size_t lead = text.find_last_not_of("0123456789-", at - 1);
  return lead != std::string::npos && text[lead] == '%' && contains("diu", text.substr(at + 1, 1));
}

void widen_long_spellings(AdaptedSource& source) {
  for (std::size_t at = 1; at + 1 < source.text.size(); ++at) {
    const char letter = source.text[at];
    if (letter != 'l' && letter != 'L') continue;
    const bool in_code = source.code[at] != ' ';
    if (in_code ? is_long_suffix(source.code, at) : is_long_format(source.text, at))
      insert_at(source, ++at, {&letter, 1});
  }
}

}  // namespace

AdaptedSource as_on_linux(AdaptedSource source, SourceLanguage language) {
  replace_devices(source);
  switch (language) {
    case SourceLanguage::c:
    case SourceLanguage::cpp:
      for (const char* symbol : {"_WIN32", "_WIN64", "WIN32"})
        replace_word(source, symbol, "GRIDWALK_NEVER_DEFINED");
      for (const char* symbol : {"__linux__", "__unix__"}) replace_word(source, symbol, "__GNUC__");
      replace_word(source, "getchar_unlocked", "getchar");
      replace_word(source, "putchar_unlocked", "putchar");
      widen_long_types(source);
      widen_long_spellings(source);
      break;
    case SourceLanguage::java:
      replace_text(source, R"(System.getProperty("os.name"))", R"("Linux")");
      break;
    case SourceLanguage::python:
      replace_word(source, "sys.platform", "'linux'");
      replace_word(source, "os.name", "'posix'");
      replace_word(source, "platform.system()", "'Linux'");
      break;
    case SourceLanguage::javascript: replace_word(source, "process.platform", "'linux'"); break;
  }
  return source;
}

}  // namespace gridwalk
