#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "picture/frame.hpp"

namespace gridwalk {

enum class Theme : std::uint8_t { light, dark };

inline constexpr int kShadeCount = 11;

std::string_view class_of(Role role);
std::string class_of_shade(int shade);

/// The CSS for drawings. It uses no variables, which many SVG viewers lack.
std::string drawing_style(Theme theme);

}  // namespace gridwalk
