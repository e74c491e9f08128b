#pragma once

#include <string>
#include <string_view>

namespace gridwalk {

/// `text` with each arrow, line and shape as one ASCII character. An old Korean console gives those
/// two columns, which would pull every picture apart.
std::string with_ascii_symbols(std::string_view text);

}  // namespace gridwalk
