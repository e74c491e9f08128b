#include "os/supervisor_posix.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <mutex>

#include "os/environment.hpp"
#include "os/process_table_posix.hpp"

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace gridwalk::os {

namespace fs = std::filesystem;

Supervisor::Processes::Processes(const fs::path& scratch) : janitor_(scratch) {
  std::signal(SIGCHLD, SIG_DFL);
#ifdef __linux__
  // Orphans become our children, so that leaving its process group does not hide one.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

pid_t Supervisor::Processes::start_group(const std::function<pid_t()>& spawn) {
  throw_if_interrupted();
  // A sweep must not take the new child for a stray.
  const std::shared_lock lock(spawning_);
  const pid_t leader = spawn();
  for (std::atomic<pid_t>& slot : janitor_.groups()) {
    if (pid_t empty = 0; slot.compare_exchange_strong(empty, leader)) break;
  }
  return leader;
}

void Supervisor::Processes::forget_group(pid_t leader) {
  auto* slot = std::find(janitor_.groups().begin(), janitor_.groups().end(), leader);
  if (slot != janitor_.groups().end()) *slot = 0;

  // Listing processes costs as much as running a small case, so it is not done after each.
  const auto now = std::chrono::steady_clock::now();
  if (now - last_sweep_.load() < std::chrono::milliseconds(100)) return;
  last_sweep_ = now;
  kill_strays();
}

bool Supervisor::Processes::kill_strays() {
  const std::unique_lock lock(spawning_);
  bool found = false;
  for (const ProcessInfo& process : list_processes()) {
    if (process.parent != getpid() || process.id == janitor_.id()) continue;
    if (janitor_.tracks(process.id) || janitor_.tracks(process.group)) continue;
    // One that was handed down by whoever started gridwalk is not ours to end.
    if (process.group == getpgrp() || kill(process.id, SIGKILL) != 0) continue;
    waitpid(process.id, nullptr, 0);
    found = true;
  }
  return found;
}

Supervisor::Supervisor() {
  const std::string parent = environment("TMPDIR");
  scratch_ = make_unique_folder(parent.empty() ? "/tmp" : parent);
  processes_ = std::make_unique<Processes>(scratch_);
}

Supervisor::~Supervisor() {
  // Killing a stray hands its own children to us.
  while (processes_->kill_strays()) {
  }
  remove_tree(scratch_);
}

}  // namespace gridwalk::os
