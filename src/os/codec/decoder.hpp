#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace gridwalk::os {

/// Converts a stream of bytes to UTF-8, piece by piece.
class Decoder {
 public:
  /// `encoding` is "CP949", or one like "UTF-16LE". Throws Failure if the system does not know it.
  explicit Decoder(const char* encoding);
  ~Decoder();
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;

  /// A character cut off by the end of `bytes` waits for the next call; a bad one becomes U+FFFD.
  std::string decode(std::string_view bytes);
  bool has_partial_character() const { return !pending_.empty(); }

 private:
  struct Converter;
  std::unique_ptr<Converter> converter_;
  std::string pending_;
};

}  // namespace gridwalk::os
