#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "text/text.hpp"

namespace gridwalk {

enum class Style : std::uint8_t { bold, faint, good, wary, bad, marked };

/// Standard output and standard error, and what is known about who reads them.
class Console {
 public:
  /// Standard output is a pipe whose reader has left, as `head` does: not worth a message.
  struct ReaderGone {};

  Console();

  /// "en", "ko", or empty for the locale's.
  void choose_language(std::string_view code);
  Language language() const { return language_; }
  const std::string& say(const Text& text) const { return text.in(language_); }

  bool is_terminal() const { return terminal_; }
  bool has_colour() const { return colour_; }
  /// The columns that prose should fill.
  int width() const { return std::min(columns_, 100); }
  int columns() const { return columns_; }
  std::string styled(Style style, std::string_view text) const;
  /// `text` wrapped to the width, each line indented.
  std::string paragraph(const Text& text, int indent = 2) const;

  /// Writes results. Throws if that fails.
  void print(std::string_view text) const;
  /// Writes one line to standard error.
  void remark(std::string_view line) const;
  void note(const Text& text) const {
    remark(say(Text{"gridwalk: note: ", "gridwalk: 참고: "} + text));
  }
  void error(const Text& text) const {
    remark(say(Text{"gridwalk: error: ", "gridwalk: 오류: "} + text));
  }

 private:
  Language language_ = Language::english;
  bool terminal_;
  bool colour_;
  bool ascii_symbols_;
  int columns_;
};

}  // namespace gridwalk
