// Reading what tracers write. A log is text with one record a line, and may be cut anywhere.
//
//   variable KIND NAME [SCOPE]           The next variable, counted from 0. KIND is n, t or c.
//   holds VARIABLE KIND                  It has turned out to hold another kind of value.
//   forget VARIABLE                      It can no longer be followed.
//   visits (PLACE TIMES)...              Since the last such record.
//   write VARIABLE LINE (ROW COL VALUE)...
//   renew VARIABLE LINE ROWS COLS FILL (ROW COL VALUE)...
//   end                                  The program has ended, and the log is whole.
//   place PLACE ENTRY LINE               ENTRY is the place at which its function is entered.
#pragma once

#include <optional>
#include <string_view>

#include "judge/array_log.hpp"

namespace gridwalk {

/// As far as the log is sound, and without the variables that it forgets.
ArrayLog read_array_log(std::string_view text);

/// From a log of places and of visits at even intervals: the first line of the loop that the
/// program stayed in for the later half of its run.
std::optional<int> read_spinning_line(std::string_view text);

}  // namespace gridwalk
