#include "term/keyboard.hpp"

#include <array>
#include <string_view>
#include <utility>

namespace gridwalk {

Keypress Keyboard::wait_for_key(std::optional<std::chrono::milliseconds> patience) {
  if (typed_.empty()) {
    std::optional<std::string> bytes = terminal_.read(patience);
    if (!bytes) return Keypress::quit;
    typed_ = std::move(*bytes);
  }
  return take_key();
}

Keypress Keyboard::take_key() {
  using enum Keypress;
  // ㅂ and ㅇ are what the q and d keys type while the keyboard is in Korean.
  static constexpr auto kKeys = std::to_array<std::pair<std::string_view, Keypress>>(
      {{"\x1b[C", forward}, {"\x1bOC", forward}, {"\x1b[B", forward},    {"\x1bOB", forward},
       {"l", forward},      {"\x1b[D", back},    {"\x1bOD", back},       {"\x1b[A", back},
       {"\x1bOA", back},    {"h", back},         {"\x1b[H", first},      {"\x1bOH", first},
       {"\x1b[1~", first},  {"\x1b[7~", first},  {"g", first},           {"\x1b[F", last},
       {"\x1bOF", last},    {"\x1b[4~", last},   {"\x1b[8~", last},      {"G", last},
       {"d", parting},      {"ㅇ", parting},     {"\x1b[5~", page_back}, {"\x1b[6~", page_forward},
       {" ", play},         {"+", faster},       {"=", faster},          {"-", slower},
       {"q", quit},         {"Q", quit},         {"ㅂ", quit},           {"\x04", quit}});
  for (const auto& [bytes, key] : kKeys) {
    if (!typed_.starts_with(bytes)) continue;
    typed_.erase(0, bytes.size());
    return key;
  }
  // An unknown escape sequence goes whole, or its last letter would pass for a key.
  const std::size_t end =
      typed_.starts_with("\x1b[") ? typed_.find_first_not_of("0123456789;", 2) : 0;
  typed_.erase(0, end == std::string::npos ? end : end + 1);
  return none;
}

}  // namespace gridwalk
