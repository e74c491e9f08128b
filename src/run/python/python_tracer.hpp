#pragma once

#include "run/builder.hpp"

namespace gridwalk {

Tracer build_python_tracer(const Builder& builder, const CommandLine& python,
                           const std::string& script);

}  // namespace gridwalk
