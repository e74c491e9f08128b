#include "os/descriptor_posix.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "text/errors.hpp"

namespace gridwalk::os {

bool Descriptor::close() { return descriptor_ < 0 || ::close(std::exchange(descriptor_, -1)) == 0; }

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EAGAIN) {
      pollfd writable{descriptor, POLLOUT, 0};
      poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

Descriptor moved_up(const Descriptor& descriptor) {
  return Descriptor(fcntl(descriptor.get(), F_DUPFD_CLOEXEC, 10));
}

Pipe make_pipe() {
  std::array<int, 2> ends{};
#ifdef __linux__
  const int result = pipe2(ends.data(), O_CLOEXEC);
#else
  const int result = pipe(ends.data());
#endif
  if (result != 0) throw Failure(with_reason("cannot make a pipe", "파이프를 만들 수 없습니다"));
  return {moved_up(Descriptor(ends[0])), moved_up(Descriptor(ends[1]))};
}

}  // namespace gridwalk::os
