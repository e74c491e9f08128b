// The SVG for each part of a picture. `unit` is the side of a cell in pixels.
#pragma once

#include <string>
#include <string_view>

#include "picture/frame.hpp"

namespace gridwalk {

/// Text made safe for XML and HTML, in content and in attributes.
std::string escape_markup(std::string_view text);
std::string text_markup(double x, double y, double size, std::string_view style,
                        std::string_view text);

// Drawn from the top-left corner of the cell or board.
std::string cell_markup(const Cell& cell, int unit, bool has_note);
std::string axes_markup(const Panel& panel, int unit);
std::string lattice_markup(const Panel& panel, int unit);

// Drawn from the path's first point, and around the marker's.
std::string path_markup(const Path& path, int unit);
std::string marker_markup(Role role, int unit, bool on_vertex);
std::string difference_markup(int unit, bool on_vertex);

}  // namespace gridwalk
