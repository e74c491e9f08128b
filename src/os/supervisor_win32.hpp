#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <utility>

#include "os/api_win32.hpp"
#include "os/supervisor.hpp"

namespace gridwalk::os {

/// Each child's job ends with gridwalk by itself. What is left to keep track of is stacks: a
/// program's is set by its own file, so one that needs more is run from a copy that asks for more.
class Supervisor::Processes {
 public:
  explicit Processes(std::filesystem::path scratch);

  /// The file to start for `program`: itself, or its copy with that much stack.
  std::filesystem::path file_for(const std::filesystem::path& program,
                                 std::int64_t stack_megabytes);
  /// Returns false if it has that much stack already, or cannot be copied.
  bool deepen(const std::filesystem::path& program, std::int64_t stack_megabytes);

 private:
  bool is_ours(const std::filesystem::path& program) const {
    return program.native().starts_with(scratch_.native());
  }

  std::filesystem::path scratch_;
  Handle lock_;  ///< While it is held, no other gridwalk takes the scratch folder for abandoned.
  std::mutex copying_;
  std::map<std::pair<std::filesystem::path, std::int64_t>, std::filesystem::path> copies_;
};

}  // namespace gridwalk::os
