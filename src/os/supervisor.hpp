#pragma once

#include <filesystem>
#include <memory>
#include <utility>

#include "os/file.hpp"
#include "os/signals.hpp"

namespace gridwalk::os {

/// Sees to it that no process and no scratch file outlives gridwalk. There is one at a time, made
/// before any thread starts.
class Supervisor {
 public:
  Supervisor();
  ~Supervisor();

  const std::filesystem::path& scratch() const { return scratch_; }

 private:
  friend class Child;
  class Processes;

  DeferredStop deferred_stop_;
  std::filesystem::path scratch_;
  std::unique_ptr<Processes> processes_;
};

/// A new folder inside the supervisor's, removed at the end of the scope.
class ScratchFolder {
 public:
  explicit ScratchFolder(const Supervisor& supervisor)
      : path_(make_unique_folder(supervisor.scratch())) {}
  ~ScratchFolder() { remove_tree(path_); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace gridwalk::os
