#pragma once

#include <functional>

namespace gridwalk {

/// Calls `work(index, job)` for each index below `count` in turn, on up to `jobs` threads, until
/// one of the calls returns false. An exception stops it too, and that of the lowest index is
/// thrown again here.
void in_parallel(int count, int jobs, const std::function<bool(int index, int job)>& work);

}  // namespace gridwalk
