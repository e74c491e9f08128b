#include "os/supervisor_posix.hpp"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <mutex>

#include "core/failure.hpp"
#include "os/environment.hpp"
#include "os/process_table_posix.hpp"

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace gridwalk::os {

namespace fs = std::filesystem;

namespace {

/// Children inherit these, which spares each start a fork().
void set_inherited_limits() {
  const auto set = [](auto resource, rlim_t wanted) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(wanted, limit.rlim_max);
    setrlimit(resource, &limit);
  };
  set(RLIMIT_STACK, rlim_t{256} << 20);
  set(RLIMIT_CORE, 0);
  set(RLIMIT_FSIZE, rlim_t{1} << 30);
}

}  // namespace

Supervisor::Processes::Processes(const fs::path& scratch) {
  void* shared =
      mmap(nullptr, sizeof(Groups), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED)
    throw Failure(with_reason("cannot map memory"));  // NOLINT(*-int-to-ptr)
  groups_ = new (shared) Groups{};
  std::signal(SIGCHLD, SIG_DFL);
  start_janitor(scratch);
  set_inherited_limits();
#ifdef __linux__
  // Orphans become our children, so that leaving its process group does not hide one.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

/// The janitor covers the exits that no handler sees: SIGKILL, or a crash of gridwalk itself.
void Supervisor::Processes::start_janitor(const fs::path& scratch) {
  auto [cue, lifeline] = make_pipe();
  janitor_ = fork();
  if (janitor_ != 0) {
    lifeline_ = std::move(lifeline);
    return;
  }
  setpgid(0, 0);
  lifeline.close();
  for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) close(standard);
  char byte = 0;
  while (read(cue.get(), &byte, 1) < 0 && errno == EINTR) {
  }
  for (const pid_t group : *groups_) {
    if (group != 0) kill(-group, SIGKILL);
  }
  remove_tree(scratch);
  _exit(0);
}

Supervisor::Processes::~Processes() {
  lifeline_.close();
  if (janitor_ > 0) waitpid(janitor_, nullptr, 0);
  munmap(groups_, sizeof(Groups));
}

pid_t Supervisor::Processes::start_group(const std::function<pid_t()>& spawn) {
  throw_if_interrupted();
  // A sweep must not take the new child for a stray.
  const std::shared_lock lock(spawning_);
  const pid_t leader = spawn();
  for (std::atomic<pid_t>& slot : *groups_) {
    if (pid_t empty = 0; slot.compare_exchange_strong(empty, leader)) break;
  }
  return leader;
}

void Supervisor::Processes::forget_group(pid_t leader) {
  auto* slot = std::find(groups_->begin(), groups_->end(), leader);
  if (slot != groups_->end()) *slot = 0;

  // Listing processes costs as much as running a small case, so it is not done after each.
  const auto now = std::chrono::steady_clock::now();
  if (now - last_sweep_.load() < std::chrono::milliseconds(100)) return;
  last_sweep_ = now;
  kill_strays();
}

bool Supervisor::Processes::is_tracked(pid_t group) const {
  return std::find(groups_->begin(), groups_->end(), group) != groups_->end();
}

bool Supervisor::Processes::kill_strays() {
  const std::unique_lock lock(spawning_);
  bool found = false;
  for (const ProcessInfo& process : list_processes()) {
    if (process.parent != getpid() || process.id == janitor_) continue;
    if (is_tracked(process.id) || is_tracked(process.group)) continue;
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
