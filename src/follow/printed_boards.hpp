#pragma once

#include <span>
#include <string_view>

#include "judge/array_log.hpp"
#include "problem/board.hpp"

namespace gridwalk {

/// The boards that a program printed among other text, as if they were traced arrays without names:
/// one for all that it printed, and one for each heading that it printed them under. `boards` tells
/// where one ends when nothing stands between two. If the text is `cut` short, its last is left
/// out.
ArrayLog printed_boards(std::string_view text, std::span<const Board> boards, bool cut = false);

}  // namespace gridwalk
