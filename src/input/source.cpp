#include "input/source.hpp"

#include <istream>
#include <string>
#include <utility>

#include "core/failure.hpp"
#include "os/codec/decoder.hpp"

namespace gridwalk {
namespace {

class DecodedSource final : public Source {
 public:
  DecodedSource(std::unique_ptr<Source> raw, const char* encoding, std::string_view start)
      : raw_(std::move(raw)), decoder_(encoding), text_(decoder_.decode(start)) {}

  std::size_t read(std::span<char> buffer) override {
    while (taken_ == text_.size() && !ended_) {
      const std::size_t count = raw_->read(buffer);
      ended_ = count == 0;
      text_ = decoder_.decode({buffer.data(), count});
      if (ended_ && decoder_.has_partial_character()) text_ += " \uFFFD";
      taken_ = 0;
    }
    const std::size_t count = text_.copy(buffer.data(), buffer.size(), taken_);
    taken_ += count;
    return count;
  }

 private:
  std::unique_ptr<Source> raw_;
  os::Decoder decoder_;
  std::string text_;
  std::size_t taken_ = 0;
  bool ended_ = false;
};

}  // namespace

std::size_t MemorySource::read(std::span<char> buffer) {
  const std::size_t count = rest_.copy(buffer.data(), buffer.size());
  rest_.remove_prefix(count);
  return count;
}

std::size_t StreamSource::read(std::span<char> buffer) {
  // Through the stream buffer, because a short read is no failure of the caller's stream.
  if (stream_.fail()) throw Failure("cannot read the input stream");
  return static_cast<std::size_t>(
      stream_.rdbuf()->sgetn(buffer.data(), static_cast<std::streamsize>(buffer.size())));
}

std::unique_ptr<Source> decoded(std::unique_ptr<Source> source, const char* encoding,
                                std::string_view start) {
  return std::make_unique<DecodedSource>(std::move(source), encoding, start);
}

}  // namespace gridwalk
