#include "term/console.hpp"

#include <algorithm>
#include <array>

#include "os/environment.hpp"
#include "os/terminal.hpp"
#include "term/ascii_symbols.hpp"
#include "text/errors.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

int output_columns() {
  const std::optional<Position> size = os::terminal_size();
  return size ? std::max(size->col, 30) : 110;
}

}  // namespace

Console::Console()
    : terminal_(os::is_capable_terminal(os::Stream::output)),
      colour_(terminal_ && os::environment("NO_COLOR").empty()),
      ascii_symbols_(os::draws_symbols_wide() ||
                     (terminal_ && !os::environment("GRIDWALK_ASCII").empty())),
      columns_(output_columns()) {}

void Console::choose_language(std::string_view code) {
  const std::string name = code.empty() ? os::user_locale() : std::string(code);
  const bool korean = name == "ko" || name.starts_with("ko_") || name.starts_with("ko.");
  language_ = korean ? Language::korean : Language::english;
}

std::string Console::styled(Style style, std::string_view text) const {
  constexpr std::array kCodes{"1", "2", "1;32", "1;33", "1;31", "1;7"};
  if (!colour_) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", kCodes[static_cast<int>(style)], text);
}

std::string Console::paragraph(const Text& text, int indent) const {
  std::string lines;
  for (const std::string& line : wrapped(say(text), width() - indent)) {
    lines += std::string(indent, ' ') + line + '\n';
  }
  return lines;
}

void Console::print(std::string_view text) const {
  const std::error_code error = ascii_symbols_
                                    ? os::write_to(os::Stream::output, with_ascii_symbols(text))
                                    : os::write_to(os::Stream::output, text);
  if (error == std::errc::broken_pipe) throw ReaderGone{};
  if (error)
    throw Failure(
        with_reason("cannot write to standard output", "표준 출력에 쓸 수 없습니다", {}, error));
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): all printing goes through here
void Console::remark(std::string_view line) const {
  // If this fails there is nowhere left to say so.
  static_cast<void>(os::write_to(os::Stream::errors, printable(line) + '\n'));
}

}  // namespace gridwalk
