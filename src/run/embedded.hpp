// The programs of the languages' folders, compiled in by CMake.
#pragma once

#include <string_view>

namespace gridwalk::embedded {

extern const std::string_view kWarmHostJava;
extern const std::string_view kWarmHostPy;
extern const std::string_view kReadSourcePy;
extern const std::string_view kTraceHostPy;
extern const std::string_view kTraceListsPy;
extern const std::string_view kTraceLogPy;
extern const std::string_view kTraceRewritePy;
extern const std::string_view kWarmHostJs;
extern const std::string_view kNode16Js;

}  // namespace gridwalk::embedded
