#pragma once

#include <string>
#include <vector>

namespace gridwalk {

/// A program's path and its arguments. No shell is ever involved.
using CommandLine = std::vector<std::string>;

inline CommandLine operator+(CommandLine start, const CommandLine& more) {
  start.insert(start.end(), more.begin(), more.end());
  return start;
}

}  // namespace gridwalk
