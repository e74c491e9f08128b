#pragma once

#include <string>

#include "render/html.hpp"

namespace gridwalk {

/// The part of a page that plays its trace: the controls, the recording and the script.
std::string player_html(const Page& page);

}  // namespace gridwalk
