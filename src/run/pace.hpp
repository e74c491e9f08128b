#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <optional>

namespace gridwalk {

/// How long a program's runs take when they end, and so when to give up on one in a hurry.
/// All times are CPU times, which a busy machine changes little. Calls may overlap.
class Pace {
 public:
  /// Each has a cost of its own before the program's work begins.
  enum class Way : std::uint8_t { process, sanitized, new_host, warm };

  void note_end(Way way, double seconds);
  void note_stall();
  void hurry(bool hurried);

  /// The seconds after which a run is given up. None without a hurry, or with nothing to go by.
  std::optional<double> patience(Way way) const;

 private:
  mutable std::mutex mutex_;
  std::array<std::optional<double>, 4> longest_;
  bool has_stalled_ = false;
  bool hurried_ = false;
};

}  // namespace gridwalk
