#pragma once

#include <string>
#include <string_view>

namespace gridwalk {

/// The iconv name for a UTF-16 or UTF-32 byte order mark at the start of `bytes`, or nullptr.
const char* wide_encoding_of(std::string_view bytes);

/// A whole file as UTF-8 without a byte order mark. Text that is not Unicode is taken as CP949,
/// which Korean Windows writes.
std::string to_utf8(std::string_view bytes);

}  // namespace gridwalk
