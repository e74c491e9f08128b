#include "problem/name_parts.hpp"

#include <array>
#include <optional>
#include <utility>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

using Kind = NamePart::Kind;

constexpr std::array<std::string_view, 11> kHangulFillers{
    "백준", "모의", "삼성", "역량", "테스트", "기출", "코드트리", "문제", "풀이", "제목", "번"};

std::optional<Kind> kind_of(char32_t code) {
  if (is_syllable(code)) return Kind::hangul;
  if (is_digit(static_cast<int>(code))) return Kind::digits;
  return is_letter(static_cast<int>(code)) ? std::optional(Kind::latin) : std::nullopt;
}

/// Hangul is often written without spaces, so fillers are cut off both ends of a word.
void add_hangul(NamePart word, std::vector<NamePart>& parts) {
  for (const std::string_view filler : kHangulFillers) {
    const std::size_t rest = word.text.size() - filler.size();
    if (word.text == filler) {
      word.filler = true;
    } else if (word.text.starts_with(filler) || word.text.ends_with(filler)) {
      const std::size_t cut = word.text.starts_with(filler) ? filler.size() : rest;
      add_hangul({Kind::hangul, word.text.substr(0, cut), word.before}, parts);
      return add_hangul({Kind::hangul, word.text.substr(cut)}, parts);
    }
  }
  parts.push_back(std::move(word));
}

}  // namespace

std::vector<NamePart> parts_of_name(std::string_view name) {
  const std::string whole = composed(name);
  std::vector<NamePart> runs;
  std::string between;
  for (std::string_view rest = whole; !rest.empty();) {
    const auto [code, size] = first_code_point(rest);
    if (const std::optional<Kind> kind = kind_of(code)) {
      const bool goes_on = !runs.empty() && between.empty() && runs.back().kind == *kind;
      const bool hump =
          goes_on && *kind == Kind::latin && code <= 'Z' && runs.back().text.back() > 'Z';
      if (!goes_on || hump) runs.push_back({*kind, {}, std::exchange(between, {})});
      runs.back().text += rest.substr(0, size);
    } else {
      between += rest.substr(0, size);
    }
    rest.remove_prefix(size);
  }

  std::vector<NamePart> parts;
  for (NamePart& run : runs) {
    run.text = lower_case(run.text);
    run.filler = is_one_of(run.text, {"b", "s", "bj", "boj", "baek", "baekjoon", "sw", "swea",
                                      "codetree", "no", "problem", "title"});
    if (run.kind == Kind::hangul) {
      add_hangul(std::move(run), parts);
    } else {
      parts.push_back(std::move(run));
    }
  }
  return parts;
}

std::string name_key(std::string_view name) {
  std::string key;
  for (const NamePart& part : parts_of_name(name)) key += part.text;
  return key;
}

}  // namespace gridwalk
