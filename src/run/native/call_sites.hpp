#pragma once

#include <string>
#include <string_view>

namespace gridwalk {

/// What the tracer's hooks need to know of the addresses that they return to, from the output of
/// `objdump --dwarf=decodedline --disassemble`. Empty if that shows no hooks.
///
/// The first line has the lowest and the highest address, relative to the hook for basic blocks.
/// Each other is "PLACE ENTRY LINE UNSEEN". PLACE is an address, relative to the lowest, and ENTRY
/// that of its function's first site. LINE is 0 outside `source_name`. UNSEEN is the line of a
/// call that follows before the next hook and may write to an array, as scanf does; -1 for such a
/// call in a header, -2 for several lines, and 0 for none.
std::string table_of_call_sites(std::string_view dump, std::string_view source_name);

}  // namespace gridwalk
