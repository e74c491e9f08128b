#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace gridwalk {

struct Status {
  std::string activity;            ///< Empty to show nothing for now.
  std::optional<double> fraction;  ///< Of the work that is done, where that is known.
};

/// Shows progress on standard error while it lives, if that is a terminal and the work is slow.
class StatusLine {
 public:
  /// `poll` is called from another thread.
  StatusLine(std::function<Status()> poll, std::chrono::milliseconds delay);
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;
  ~StatusLine() { stop(); }

  /// Erases the line for good.
  void stop();

 private:
  void keep_drawing(const std::function<Status()>& poll, std::chrono::milliseconds delay);

  std::mutex mutex_;
  std::condition_variable wake_;
  bool stopped_ = false;
  std::thread thread_;
};

}  // namespace gridwalk
