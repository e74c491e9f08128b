#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "core/position.hpp"

namespace gridwalk::os {

enum class Stream : std::uint8_t { output, errors };

[[nodiscard]] std::error_code write_to(Stream stream, std::string_view bytes);
/// Whether it is a terminal that understands escape sequences.
bool is_capable_terminal(Stream stream);
/// Whether the terminal gives two columns to arrows, lines and shapes, as an old Korean console
/// does.
bool draws_symbols_wide();
/// Whether gridwalk has a window to itself, which closes with it: it was started by a click.
bool has_own_window();
/// The rows and columns of the terminal that standard output goes to.
std::optional<Position> terminal_size();

/// The terminal's alternate screen, with keys read as they are typed. However the program ends or
/// is suspended, the terminal is put back as it was. There is one at a time.
class RawTerminal {
 public:
  /// Null if there is no keyboard. Standard input need not be it.
  static std::unique_ptr<RawTerminal> open();

  RawTerminal() = default;
  RawTerminal(const RawTerminal&) = delete;
  RawTerminal& operator=(const RawTerminal&) = delete;
  virtual ~RawTerminal() = default;

  /// What was typed, as a VT100 sends it: empty if the time passes or the window changes, and
  /// nothing once the keyboard has gone.
  virtual std::optional<std::string> read(std::optional<std::chrono::milliseconds> patience) = 0;
};

}  // namespace gridwalk::os
