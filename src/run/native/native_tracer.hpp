#pragma once

#include "run/builder.hpp"

namespace gridwalk {

/// How a C or C++ source has been built.
struct NativeRecipe {
  CommandLine driver;
  CommandLine dialect;  ///< The driver with its flags for this source.
  std::string version;
  std::string file;
  bool cpp = true;
};

Tracer build_native_tracer(const Builder& builder, const NativeRecipe& recipe);

}  // namespace gridwalk
