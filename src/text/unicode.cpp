#include "text/unicode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

#include "text/strings.hpp"

namespace gridwalk {
namespace {

constexpr bool within(char32_t code, char32_t low, char32_t high) {
  return code >= low && code <= high;
}

bool steers_display(char32_t code) {
  return code < 0x20 || within(code, 0x7F, 0x9F) || within(code, 0x2028, 0x202E) ||
         within(code, 0x2066, 0x2069) || within(code, 0xFFFE, 0xFFFF);
}

int width_of(char32_t code) {
  if (within(code, 0x300, 0x36F) || within(code, 0x1160, 0x11FF) || within(code, 0x200B, 0x200F)) {
    return 0;
  }
  const bool wide = within(code, 0x1100, 0x115F) || within(code, 0x2E80, 0xA4CF) ||
                    within(code, 0xAC00, 0xD7A3) || within(code, 0xF900, 0xFAFF) ||
                    within(code, 0xFF00, 0xFF60) || within(code, 0x1F300, 0x1FAFF);
  return wide ? 2 : 1;
}

std::string escaped(std::string_view bytes, bool keep_layout) {
  std::string text;
  while (!bytes.empty()) {
    const auto [code, size] = first_code_point(bytes);
    const bool kept = keep_layout && (code == '\n' || code == '\t');
    if (kept || (code != kNotUtf8 && !steers_display(code))) {
      text += bytes.substr(0, size);
    } else if (size == 1) {
      text += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes[0]));
    } else {
      text += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    }
    bytes.remove_prefix(size);
  }
  return text;
}

}  // namespace

CodePoint first_code_point(std::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes[0]);
  if (lead < 0x80) return {lead, 1};
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size < 2 || size > 4 || size > bytes.size()) return {};
  char32_t code = lead & (0x7FU >> size);
  for (std::size_t i = 1; i < size; ++i) {
    const auto byte = static_cast<unsigned char>(bytes[i]);
    if ((byte & 0xC0) != 0x80) return {};
    code = code << 6 | (byte & 0x3FU);
  }
  constexpr std::array<char32_t, 5> kLeastForSize{0, 0, 0x80, 0x800, 0x10000};
  if (!within(code, kLeastForSize[size], 0x10FFFF) || within(code, 0xD800, 0xDFFF)) return {};
  return {code, size};
}

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const auto [code, size] = first_code_point(bytes);
    if (code == kNotUtf8) return false;
    bytes.remove_prefix(size);
  }
  return true;
}

bool has_hangul(std::string_view text) {
  while (!text.empty()) {
    const auto [code, size] = first_code_point(text);
    if (code >= 0xAC00 && code <= 0xD7A3) return true;
    text.remove_prefix(size);
  }
  return false;
}

std::string composed(std::string_view text) {
  constexpr char32_t kVowels = 21;
  constexpr char32_t kFinals = 28;
  const auto take = [](std::string_view& rest, char32_t first, char32_t count) {
    const char32_t index = rest.empty() ? count : first_code_point(rest).value - first;
    if (index < count) rest.remove_prefix(3);
    return index < count ? std::optional(index) : std::nullopt;
  };
  std::string result;
  while (!text.empty()) {
    std::string_view rest = text;
    const std::optional<char32_t> initial = take(rest, 0x1100, 19);
    const std::optional<char32_t> vowel = take(rest, 0x1161, kVowels);
    if (!initial || !vowel) {
      result += text.front();
      text.remove_prefix(1);
      continue;
    }
    const char32_t final = take(rest, 0x11A7, kFinals).value_or(0);
    const char32_t code = U'가' + (*initial * kVowels + *vowel) * kFinals + final;
    for (const char32_t byte : {0xE0 | code >> 12, 0x80 | (code >> 6 & 0x3F), 0x80 | (code & 0x3F)})
      result += static_cast<char>(byte);
    text = rest;
  }
  return result;
}

bool is_exotic_space(char32_t code) {
  return code == 0xA0 || within(code, 0x2000, 0x200F) || code == 0x202F ||
         within(code, 0x205F, 0x2060) || code == 0x3000 || code == 0xFEFF;
}

std::string printable(std::string_view bytes) { return escaped(bytes, true); }
std::string printable_line(std::string_view bytes) { return escaped(bytes, false); }

int display_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    const auto [code, size] = first_code_point(text);
    width += width_of(code);
    text.remove_prefix(size);
  }
  return width;
}

std::string padded(std::string_view text, int width) {
  return std::string(text) + std::string(std::max(0, width - display_width(text)), ' ');
}

std::string clipped(std::string_view text, int width) {
  if (display_width(text) <= width) return std::string(text);
  std::size_t end = 0;
  for (int used = 0; end < text.size();) {
    const auto [code, size] = first_code_point(text.substr(end));
    used += width_of(code);
    if (used >= width) break;
    end += size;
  }
  return std::string(text.substr(0, end)) + "…";
}

std::vector<std::string> wrapped(std::string_view text, int width) {
  std::vector<std::string> lines;
  for (const std::string_view paragraph : lines_of(text)) {
    std::string line;
    for (const std::string_view word : words_of(paragraph)) {
      if (!line.empty() && display_width(line) + 1 + display_width(word) > width) {
        lines.push_back(line);
        line = paragraph.starts_with("- ") ? "  " : "";
      } else if (!line.empty()) {
        line += ' ';
      }
      line += word;
    }
    lines.push_back(line);
  }
  return lines;
}

}  // namespace gridwalk
