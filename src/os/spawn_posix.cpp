// posix_spawn() cannot set a child's limits, and fork() costs as much as running a small case.
#include "os/spawn_posix.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <csignal>

#include "text/errors.hpp"

namespace gridwalk::os {
namespace {

std::vector<const char*> pointers_to(const std::vector<std::string>& strings) {
  std::vector<const char*> pointers;
  pointers.reserve(strings.size() + 2);
  for (const std::string& text : strings) pointers.push_back(text.c_str());
  return pointers;
}

/// Only the soft limit is set, so that a program may raise it as it could on a judge.
void limit(int resource, rlim_t wanted) {
  rlimit both{};
  getrlimit(resource, &both);
  both.rlim_cur = std::min(wanted, both.rlim_max);
  setrlimit(resource, &both);
}

void enforce(const Ceilings& ceilings) {
  limit(RLIMIT_CORE, 0);
  limit(RLIMIT_FSIZE, rlim_t{1} << 30);
  limit(RLIMIT_STACK, static_cast<rlim_t>(ceilings.stack_megabytes) << 20);
  if (ceilings.seconds) limit(RLIMIT_CPU, static_cast<rlim_t>(std::ceil(*ceilings.seconds)));
  if (ceilings.megabytes) limit(RLIMIT_DATA, static_cast<rlim_t>(*ceilings.megabytes) << 20);
}

/// Runs in the child of vfork(), so it makes system calls only. Returns the error if it fails.
int become(const Launch& launch, const std::vector<int>& descriptors, const char* const* arguments,
           const char* const* environment) {
  setpgid(0, 0);
  enforce(launch.ceilings);
  const int input = open(launch.input.empty() ? "/dev/null" : launch.input.c_str(), O_RDONLY);
  if (input < 0 || dup2(input, STDIN_FILENO) < 0 || chdir(launch.folder.c_str()) != 0) return errno;
  if (input != STDIN_FILENO) close(input);
  int target = STDOUT_FILENO;
  for (const int descriptor : descriptors) dup2(descriptor, target++);

  for (int signal = 1; signal < 32; ++signal) std::signal(signal, SIG_DFL);
  sigset_t none{};
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  execve(arguments[0], const_cast<char* const*>(arguments), const_cast<char* const*>(environment));
  return errno;
}

}  // namespace

pid_t spawn(const Launch& launch, const std::string& mark, const std::vector<int>& descriptors) {
  std::vector<const char*> arguments = pointers_to(launch.command);
  arguments.push_back(nullptr);
  std::vector<const char*> environment = pointers_to(launch.environment);
  environment.push_back(mark.c_str());
  environment.push_back(nullptr);

  // Until it has started, the child shares our memory, where none of our handlers may run for it.
  sigset_t all{};
  sigset_t usual{};
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &usual);
  volatile int error = 0;
  const pid_t id = vfork();
  if (id == 0) {
    error = become(launch, descriptors, arguments.data(), environment.data());
    _exit(127);
  }
  if (id < 0) error = errno;
  pthread_sigmask(SIG_SETMASK, &usual, nullptr);

  if (error == 0) return id;
  if (id > 0) waitpid(id, nullptr, 0);
  throw Failure(with_reason("cannot run {}", "{}을 실행할 수 없습니다", launch.command.front(),
                            {error, std::generic_category()}));
}

}  // namespace gridwalk::os
