#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridwalk {

struct JavaOutline {
  std::string package;
  std::string public_class;
  std::vector<std::string> main_classes;  ///< Those that a JVM can start, without the package.

  /// `wanted` if it can be started, or else the one that an IDE would start. Empty if there is
  /// none.
  std::string class_to_run(std::string_view wanted) const;
};

/// `code` has its comments and literals blanked out.
JavaOutline outline_java(std::string_view code);

}  // namespace gridwalk
