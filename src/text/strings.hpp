#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gridwalk {

/// The lines of `text` without their LF or CRLF. A final line end starts no further line.
std::vector<std::string_view> lines_of(std::string_view text);
/// Removes and returns the first whitespace-separated word; empty when none is left.
std::string_view take_word(std::string_view& text);
std::vector<std::string_view> words_of(std::string_view text);

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);
std::string repeated(std::string_view text, int times);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(),
                     [&](std::string_view part) { return contains(text, part); });
}

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

template <class Strings>
std::string joined(const Strings& parts, std::string_view separator) {
  std::string text;
  std::string_view before;
  for (const auto& part : parts) {
    text.append(before).append(part);
    before = separator;
  }
  return text;
}

/// The number that the whole of `text` spells in decimal, if any.
template <class Integer>
std::optional<Integer> to_number(std::string_view text) {
  Integer value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

inline bool is_integer(std::string_view word) { return to_number<std::int64_t>(word).has_value(); }
constexpr bool is_digit(int c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(int c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// The candidate that `word` is most likely a typo of, or an empty string.
std::string nearest(std::string_view word, const std::vector<std::string>& candidates);

}  // namespace gridwalk
