#pragma once

#include <string_view>
#include <vector>

namespace gridwalk {

/// The lines of comment above a source's code, in any language, and any later line with an address.
std::vector<std::string_view> first_comments(std::string_view source);

}  // namespace gridwalk
