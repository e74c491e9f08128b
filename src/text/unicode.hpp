#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace gridwalk {

inline constexpr char32_t kNotUtf8 = 0xFFFFFFFF;

struct CodePoint {
  char32_t value = kNotUtf8;
  std::size_t size = 1;  ///< In bytes.
};

/// The first character of non-empty `bytes`, or one byte of kNotUtf8.
CodePoint first_code_point(std::string_view bytes);
bool is_utf8(std::string_view bytes);
bool has_hangul(std::string_view text);
constexpr bool is_syllable(char32_t code) { return code >= U'가' && code <= U'힣'; }
/// With each Hangul syllable as one character. macOS spells them out in file names.
std::string composed(std::string_view text);

/// Whether this is one of the non-ASCII spaces that a web page leaves in pasted text.
bool is_exotic_space(char32_t code);

/// Valid UTF-8 that cannot steer a terminal: control characters, direction overrides and invalid
/// bytes are spelled out as escapes. Line feeds and tabs stay.
std::string printable(std::string_view bytes);
/// printable(), with line feeds and tabs spelled out too.
std::string printable_line(std::string_view bytes);

/// Terminal columns that printable text takes. Hangul takes two a syllable.
int display_width(std::string_view text);
/// `text` followed by enough spaces to take `width` columns.
std::string padded(std::string_view text, int width);
/// `text` cut to `width` columns, ending in an ellipsis if anything was lost.
std::string clipped(std::string_view text, int width);
/// `text` broken at spaces and line feeds into lines of at most `width` columns. The
/// continuation of a "- " item is indented.
std::vector<std::string> wrapped(std::string_view text, int width);

}  // namespace gridwalk
