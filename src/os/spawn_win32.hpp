#pragma once

#include <array>
#include <filesystem>

#include "os/api_win32.hpp"
#include "os/process.hpp"

namespace gridwalk::os {

/// Starts `file` as the launch's program, inside `job` from its first instruction. It inherits the
/// three `streams` and nothing else. Throws Failure.
Handle spawn(const Launch& launch, const std::filesystem::path& file, HANDLE job,
             std::array<HANDLE, 3> streams);

}  // namespace gridwalk::os
