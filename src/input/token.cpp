#include "input/token.hpp"

#include "text/encoding.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {

bool is_fence(std::string_view word) { return word.starts_with("```") || word.starts_with("~~~"); }

bool ends_data(const Token& token) {
  return token.kind == Token::Kind::end || is_fence(token.word) || token.word.starts_with('#');
}

bool is_huge_number(const Token& token) {
  return token.kind == Token::Kind::word && token.word[0] != '0' &&
         token.word.size() < kLongestToken &&
         token.word.find_first_not_of("0123456789") == std::string::npos;
}

std::string quote(std::string_view bytes) {
  const std::string text = to_utf8(bytes);
  const bool readable = !text.empty() && !contains(text, "\uFFFD");
  return "'" + clipped(printable_line(readable ? text : bytes), 32) + "'";
}

Text describe(const Token& token) {
  if (token.kind == Token::Kind::end) return {"the end of the input", "입력의 끝"};
  if (token.kind == Token::Kind::number) return Text::verbatim(token.word);
  if (token.word.find('\0') == std::string::npos) return Text::verbatim(quote(token.word));
  return {"NUL bytes (a binary file, or UTF-16 without a byte order mark)",
          "NUL 바이트(바이너리 파일이거나 BOM 없는 UTF-16)"};
}

}  // namespace gridwalk
