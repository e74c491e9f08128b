#include "os/pipe_win32.hpp"

#include <fmt/core.h>

#include <atomic>

#include "text/errors.hpp"

namespace gridwalk::os {

IncomingPipe::IncomingPipe() : event_(CreateEventW(nullptr, TRUE, FALSE, nullptr)) {
  static std::atomic<int> count = 0;
  const std::wstring name =
      widened(fmt::format(R"(\\.\pipe\gridwalk-{}-{})", GetCurrentProcessId(), ++count));
  read_end_ = Handle(CreateNamedPipeW(
      name.c_str(), PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
      PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, 0, chunk_.size(), 0, nullptr));
  if (read_end_) {
    write_end_ = Handle(CreateFileW(name.c_str(), GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, nullptr,
                                    OPEN_EXISTING, 0, nullptr));
  }
  if (!write_end_ || !event_)
    throw Failure(with_reason("cannot make a pipe", "파이프를 만들 수 없습니다", {}, last_error()));
  reading_.hEvent = event_.get();
  start_reading();
}

IncomingPipe::~IncomingPipe() {
  if (!read_end_) return;
  // The system must be done with the buffer before that goes.
  DWORD count = 0;
  CancelIoEx(read_end_.get(), &reading_);
  GetOverlappedResult(read_end_.get(), &reading_, &count, TRUE);
}

void IncomingPipe::start_reading() {
  if (ReadFile(read_end_.get(), chunk_.data(), chunk_.size(), nullptr, &reading_) == 0 &&
      GetLastError() != ERROR_IO_PENDING)
    read_end_.close();
}

bool IncomingPipe::take(std::string& text) {
  if (!read_end_) return false;
  DWORD count = 0;
  if (GetOverlappedResult(read_end_.get(), &reading_, &count, FALSE) != 0) {
    text.append(chunk_.data(), count);
    start_reading();
    return true;
  }
  if (GetLastError() == ERROR_IO_INCOMPLETE) return false;
  read_end_.close();
  return true;
}

}  // namespace gridwalk::os
