#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "os/terminal.hpp"

namespace gridwalk {

enum class Keypress : std::uint8_t {
  none,
  back,
  forward,
  page_back,
  page_forward,
  first,
  last,
  parting,
  play,
  faster,
  slower,
  quit
};

/// Makes keys of what is typed on a terminal.
class Keyboard {
 public:
  explicit Keyboard(os::RawTerminal& terminal) : terminal_(terminal) {}

  /// Returns `none` if the time passes or the window changes.
  Keypress wait_for_key(std::optional<std::chrono::milliseconds> patience);
  bool has_pending_keys() const { return !typed_.empty(); }

 private:
  Keypress take_key();

  os::RawTerminal& terminal_;
  std::string typed_;
};

}  // namespace gridwalk
