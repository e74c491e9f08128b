#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace gridwalk {

enum class Language : std::uint8_t { english, korean };

/// Words for people, in both languages. Only the code that prints chooses between them.
struct Text {
  std::string en;
  std::string ko;

  // Out of line: pictures are full of texts, and their inline copies were much of a problem's
  // build.
  Text() noexcept;
  Text(const char* english, const char* korean);
  Text(std::string english, std::string korean) noexcept;
  Text(const Text& other);
  Text(Text&& other) noexcept;
  Text& operator=(const Text& other);
  Text& operator=(Text&& other) noexcept;
  ~Text();

  /// For what needs no translation, such as numbers.
  static Text verbatim(const std::string& both);

  const std::string& in(Language language) const { return language == Language::korean ? ko : en; }
  bool empty() const { return en.empty(); }

  /// Fills the {} of each language. An argument that is itself a Text follows the language, and
  /// a Korean particle right after a {} takes the form that suits what is filled in.
  template <class... Args>
  Text with(const Args&... args) const {
    return filled(fmt::make_format_args(choose(args, Language::english)...),
                  fmt::make_format_args(choose(args, Language::korean)...));
  }

  friend Text operator+(const Text& a, const Text& b);
  bool operator==(const Text&) const = default;

 private:
  Text filled(fmt::format_args english, fmt::format_args korean) const;

  template <class T>
  static const auto& choose(const T& argument, Language language) {
    if constexpr (std::is_same_v<T, Text>) {
      return argument.in(language);
    } else {
      return argument;
    }
  }
};

/// "1 cell", "2 cells": a count with a regular English noun.
std::string counted(std::int64_t count, std::string_view noun);
/// The same, with Korean's "값 2개".
Text counted(std::int64_t count, std::string_view noun, std::string_view korean_noun);

}  // namespace gridwalk
