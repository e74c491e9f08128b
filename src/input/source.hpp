#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace gridwalk {

/// Where the bytes of an input come from.
class Source {
 public:
  Source() = default;
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  virtual ~Source() = default;

  /// Fills the start of `buffer` with at least one byte; returns 0 only at the end.
  virtual std::size_t read(std::span<char> buffer) = 0;
  /// The whole size in bytes, where it is known in advance.
  virtual std::optional<std::uint64_t> size() const { return std::nullopt; }
  /// Whether a person is typing, so that reading ahead would make them wait.
  virtual bool interactive() const { return false; }
};

/// Text in memory, which must outlive the source.
class MemorySource final : public Source {
 public:
  explicit MemorySource(std::string_view text) : rest_(text), size_(text.size()) {}
  std::size_t read(std::span<char> buffer) override;
  std::optional<std::uint64_t> size() const override { return size_; }

 private:
  std::string_view rest_;
  std::size_t size_;
};

class StreamSource final : public Source {
 public:
  explicit StreamSource(std::istream& stream) : stream_(stream) {}
  std::size_t read(std::span<char> buffer) override;

 private:
  std::istream& stream_;
};

/// The rest of `source` as UTF-8, given that it is in `encoding` and began with `start`.
std::unique_ptr<Source> decoded(std::unique_ptr<Source> source, const char* encoding,
                                std::string_view start);

}  // namespace gridwalk
