#include "text/encoding.hpp"

#include "os/codec/decoder.hpp"
#include "text/unicode.hpp"

namespace gridwalk {

const char* wide_encoding_of(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  return nullptr;
}

std::string to_utf8(std::string_view bytes) {
  constexpr std::string_view kMark = "\uFEFF";
  const char* encoding = wide_encoding_of(bytes);
  if (encoding == nullptr && !bytes.starts_with(kMark) && !is_utf8(bytes)) encoding = "CP949";
  std::string text = encoding == nullptr ? std::string(bytes) : os::Decoder(encoding).decode(bytes);
  if (text.starts_with(kMark)) text.erase(0, kMark.size());
  return text;
}

}  // namespace gridwalk
