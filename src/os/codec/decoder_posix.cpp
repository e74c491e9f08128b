#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>

#include "core/failure.hpp"
#include "os/codec/decoder.hpp"

namespace gridwalk::os {

struct Decoder::Converter {
  iconv_t iconv;
};

Decoder::Decoder(const char* encoding) : converter_(new Converter{iconv_open("UTF-8", encoding)}) {
  if (reinterpret_cast<std::intptr_t>(converter_->iconv) == -1) {
    throw Failure(std::string("this system cannot decode ") + encoding);
  }
}

Decoder::~Decoder() { iconv_close(converter_->iconv); }

std::string Decoder::decode(std::string_view bytes) {
  pending_ += bytes;
  std::string text;
  char* in = pending_.data();
  std::size_t in_left = pending_.size();
  while (in_left > 0) {
    std::array<char, 4096> chunk{};
    char* out = chunk.data();
    std::size_t out_left = chunk.size();
    const bool stopped = iconv(converter_->iconv, &in, &in_left, &out, &out_left) == SIZE_MAX;
    const int reason = stopped ? errno : 0;
    text.append(chunk.data(), out);
    if (reason == EINVAL) break;
    if (reason == EILSEQ) {
      text += "\uFFFD";
      if (in_left == 0) break;
      ++in;
      --in_left;
    }
  }
  pending_.erase(0, pending_.size() - in_left);
  return text;
}

}  // namespace gridwalk::os
