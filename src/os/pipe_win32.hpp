#pragma once

#include <array>
#include <string>

#include "os/api_win32.hpp"

namespace gridwalk::os {

/// A pipe from a child that can be waited on beside others, which an anonymous one cannot.
class IncomingPipe {
 public:
  IncomingPipe();
  ~IncomingPipe();
  IncomingPipe(const IncomingPipe&) = delete;
  IncomingPipe& operator=(const IncomingPipe&) = delete;

  /// The child's end.
  Handle take_write_end() { return std::move(write_end_); }
  bool is_open() const { return static_cast<bool>(read_end_); }
  /// It is set when take() has something to do.
  HANDLE event() const { return event_.get(); }
  /// Appends what has come. Returns whether anything had, or the pipe has just closed.
  bool take(std::string& text);

 private:
  void start_reading();

  Handle read_end_;
  Handle write_end_;
  Handle event_;
  OVERLAPPED reading_{};
  std::array<char, 65536> chunk_{};
};

}  // namespace gridwalk::os
