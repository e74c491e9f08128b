#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "core/failure.hpp"
#include "os/codec/decoder.hpp"

namespace gridwalk::os {
namespace {

constexpr UINT kKorean = 949;
constexpr wchar_t kReplacement = 0xFFFD;

// Each of these moves the first character of `bytes` to `text`, unless it is cut off.

bool take_korean(std::string_view& bytes, std::wstring& text) {
  const int size = IsDBCSLeadByteEx(kKorean, static_cast<BYTE>(bytes.front())) != 0 ? 2 : 1;
  if (std::ssize(bytes) < size) return false;
  wchar_t letter = 0;
  const bool known =
      MultiByteToWideChar(kKorean, MB_ERR_INVALID_CHARS, bytes.data(), size, &letter, 1) == 1;
  text += known ? letter : kReplacement;
  bytes.remove_prefix(known ? size : 1);
  return true;
}

bool take_unicode(std::string_view& bytes, std::wstring& text, std::size_t size, bool big_endian) {
  if (bytes.size() < size) return false;
  char32_t unit = 0;
  for (std::size_t at = 0; at < size; ++at)
    unit = unit << 8 | static_cast<BYTE>(bytes[big_endian ? at : size - 1 - at]);
  if (size == 2 && IS_HIGH_SURROGATE(unit) && bytes.size() < 4) return false;
  if (unit > 0x10FFFF) {
    text += kReplacement;
  } else if (unit > 0xFFFF) {
    text += static_cast<wchar_t>(0xD800 + ((unit - 0x10000) >> 10));
    text += static_cast<wchar_t>(0xDC00 + (unit & 0x3FF));
  } else {
    text += static_cast<wchar_t>(unit);
  }
  bytes.remove_prefix(size);
  return true;
}

}  // namespace

struct Decoder::Converter {
  std::size_t unit_size = 1;
  bool big_endian = false;
};

Decoder::Decoder(const char* encoding) : converter_(new Converter) {
  const std::string_view name = encoding;
  if (name.starts_with("UTF-")) {
    *converter_ = {name.starts_with("UTF-16") ? 2U : 4U, name.ends_with("BE")};
  } else if (name != "CP949" || IsValidCodePage(kKorean) == 0) {
    throw Failure(std::string("this system cannot decode ") + encoding);
  }
}

Decoder::~Decoder() = default;

std::string Decoder::decode(std::string_view bytes) {
  pending_ += bytes;
  std::string_view rest = pending_;
  std::wstring wide;
  const auto [size, big_endian] = *converter_;
  while (!rest.empty() &&
         (size == 1 ? take_korean(rest, wide) : take_unicode(rest, wide, size, big_endian))) {
  }
  pending_.erase(0, pending_.size() - rest.size());

  const int length = static_cast<int>(wide.size());
  std::string text(3 * wide.size(), '\0');
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), length, text.data(), 3 * length, nullptr,
                                  nullptr));
  return text;
}

}  // namespace gridwalk::os
