// The files of player/, compiled in by CMake.
#pragma once

#include <string_view>

namespace gridwalk::embedded {

extern const std::string_view kCopyJs;
extern const std::string_view kDomJs;
extern const std::string_view kRecordingJs;
extern const std::string_view kSpritesJs;
extern const std::string_view kMosaicJs;
extern const std::string_view kPanelJs;
extern const std::string_view kStageJs;
extern const std::string_view kPngJs;
extern const std::string_view kAddressJs;
extern const std::string_view kPlayerJs;
extern const std::string_view kPageCss;

}  // namespace gridwalk::embedded
