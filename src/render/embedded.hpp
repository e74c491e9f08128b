// The files of player/, compiled in by CMake.
#pragma once

#include <string_view>

namespace gridwalk::embedded {

extern const std::string_view kCopyJs;
extern const std::string_view kPlayerJs;
extern const std::string_view kPageCss;

}  // namespace gridwalk::embedded
