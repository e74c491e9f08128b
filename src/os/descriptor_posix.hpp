#pragma once

#include <string_view>
#include <utility>

namespace gridwalk::os {

/// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int descriptor) : descriptor_(descriptor) {}
  Descriptor(Descriptor&& other) noexcept { std::swap(descriptor_, other.descriptor_); }
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~Descriptor() { close(); }

  int get() const { return descriptor_; }
  explicit operator bool() const { return descriptor_ >= 0; }
  /// Returns false if the system reports a late write error.
  bool close();

 private:
  int descriptor_ = -1;
};

/// Both ends lie clear of the small numbers that they are to take in a child.
struct Pipe {
  Descriptor read_end;
  Descriptor write_end;
};
Pipe make_pipe();
Descriptor moved_up(const Descriptor& descriptor);

/// Returns false, with errno set, if not everything could be written.
[[nodiscard]] bool write_all(int descriptor, std::string_view bytes);

}  // namespace gridwalk::os
