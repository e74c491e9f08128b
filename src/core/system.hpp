#pragma once

#include <cstdint>

namespace gridwalk {

/// Outside src/os, code that differs by system asks this, so that both ways are always compiled.
enum class System : std::uint8_t { posix, windows };

#ifdef _WIN32
inline constexpr System kThisSystem = System::windows;
#else
inline constexpr System kThisSystem = System::posix;
#endif
inline constexpr bool kOnWindows = kThisSystem == System::windows;

}  // namespace gridwalk
