// A file's name or a comment, cut into the parts that people put it together from.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gridwalk {

struct NamePart {
  enum class Kind : std::uint8_t { hangul, latin, digits };

  Kind kind = Kind::latin;
  std::string text;     ///< In lower case.
  std::string before;   ///< What stands between it and the part before.
  bool filler = false;  ///< A word such as 문제 or BOJ, which goes with any title.
};

/// "BJ3190번_뱀Game" is bj, 3190, 번, 뱀 and game.
std::vector<NamePart> parts_of_name(std::string_view name);

/// Those parts with nothing between them, by which names are compared.
std::string name_key(std::string_view name);

}  // namespace gridwalk
