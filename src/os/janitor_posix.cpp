#include "os/janitor_posix.hpp"

#include <poll.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <set>
#include <utility>

#include "os/file.hpp"
#include "os/process_table_posix.hpp"
#include "text/errors.hpp"

namespace gridwalk::os {

Janitor::Janitor(const std::filesystem::path& scratch)
    : mark_("GRIDWALK_SCRATCH=" + scratch.string()) {
  void* shared =
      mmap(nullptr, sizeof(Groups), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED)  // NOLINT(*-int-to-ptr)
    throw Failure(with_reason("cannot map memory", "메모리를 할당할 수 없습니다"));
  groups_ = new (shared) Groups{};

  const pid_t employer = getpid();
  Pipe lifeline = make_pipe();
  id_ = fork();
  if (id_ != 0) {
    lifeline_ = std::move(lifeline.write_end);
    return;
  }
  // Out of reach of the terminal's Ctrl-C and Ctrl-Z.
  setpgid(0, 0);
  lifeline.write_end.close();
  for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) close(standard);
  attend(employer, lifeline.read_end);
  // A child may start another while it is being listed.
  for (int round = 0; round < 20 && signal_children(SIGKILL);) ++round;
  remove_tree(scratch);
  _exit(0);
}

Janitor::~Janitor() {
  lifeline_.close();
  if (id_ > 0) waitpid(id_, nullptr, 0);
  munmap(groups_, sizeof(Groups));
}

bool Janitor::tracks(pid_t group) const {
  return group != 0 && std::find(groups_->begin(), groups_->end(), group) != groups_->end();
}

/// Looking, unlike a handler for Ctrl-Z, also sees SIGSTOP and a debugger.
void Janitor::attend(pid_t employer, const Descriptor& lifeline) const {
  constexpr int kMillisBetweenLooks = 100;
  bool suspended = false;
  for (pollfd cue{lifeline.get(), POLLIN, 0}; poll(&cue, 1, kMillisBetweenLooks) <= 0;) {
    const std::optional<ProcessInfo> now = describe_process(employer);
    if (!now || (now->state == ProcessInfo::State::stopped) == suspended) continue;
    suspended = !suspended;
    for (int round = 0; round < 2; ++round) signal_children(suspended ? SIGSTOP : SIGCONT);
  }
}

bool Janitor::signal_children(int signal) const {
  std::set<pid_t> found;
  for (const ProcessInfo& process : list_processes()) {
    if (process.state == ProcessInfo::State::ended) continue;
    if (tracks(process.group) || found.contains(process.parent) || has_setting(process.id, mark_))
      found.insert(process.id);
  }
  for (const pid_t id : found) kill(id, signal);
  for (const pid_t group : *groups_) {
    if (group != 0) kill(-group, signal);
  }
  return !found.empty();
}

}  // namespace gridwalk::os
