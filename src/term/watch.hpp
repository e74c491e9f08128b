#pragma once

#include <functional>
#include <string>
#include <vector>

#include "term/console.hpp"

namespace gridwalk {

/// Calls `use` for each file now, and again whenever it is saved, until gridwalk is interrupted.
[[noreturn]] void watch(const std::vector<std::string>& files, const Console& console,
                        const std::function<void(const std::string&)>& use);

}  // namespace gridwalk
