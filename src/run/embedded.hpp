// The programs of the languages' folders, compiled in by CMake.
#pragma once

#include <string_view>

namespace gridwalk::embedded {

extern const std::string_view kTraceArraysH;
extern const std::string_view kTraceHooksC;
extern const std::string_view kTraceLogH;
extern const std::string_view kTraceWatchH;
extern const std::string_view kTraceCodeJava;
extern const std::string_view kTraceConstantsJava;
extern const std::string_view kTraceHooksJava;
extern const std::string_view kTraceHostJava;
extern const std::string_view kTraceLogJava;
extern const std::string_view kTraceRewriterJava;
extern const std::string_view kTraceVariableJava;
extern const std::string_view kWarmHostJava;
extern const std::string_view kWarmHostPy;
extern const std::string_view kRerunHostPy;
extern const std::string_view kBigStackPy;
extern const std::string_view kReadSourcePy;
extern const std::string_view kTraceHostPy;
extern const std::string_view kTraceListsPy;
extern const std::string_view kTraceLogPy;
extern const std::string_view kTraceRewritePy;
extern const std::string_view kWarmHostJs;
extern const std::string_view kTracePlacesJs;
extern const std::string_view kNode16Js;

}  // namespace gridwalk::embedded
