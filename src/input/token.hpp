#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "input/place.hpp"

namespace gridwalk {

inline constexpr std::size_t kLongestToken = 40;

struct Token {
  enum class Kind : std::uint8_t { number, word, end };

  Kind kind = Kind::end;
  std::int64_t value = 0;
  std::string word;  ///< As it was spelled, cut short if long.
  Place place;
  std::int64_t end_column = 1;
};

/// Whether a word opens or closes a Markdown code block.
bool is_fence(std::string_view word);
/// Whether the data stops here: at the end, a closing fence or a pasted "#1 answer".
bool ends_data(const Token& token);
/// Past 64 bits. A field with no upper limit takes it as the largest number there is.
bool is_huge_number(const Token& token);

/// For messages: short, printable and in quotes.
std::string quote(std::string_view bytes);
/// What follows "found" in a message.
Text describe(const Token& token);

}  // namespace gridwalk
