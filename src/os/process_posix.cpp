#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <utility>

#include "core/failure.hpp"
#include "os/process.hpp"
#include "os/process_table_posix.hpp"
#include "os/supervisor_posix.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS has none

namespace gridwalk::os {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::transform(strings.begin(), strings.end(), pointers.begin(),
                 [](auto& text) { return text.data(); });
  return pointers;
}

std::vector<std::string> environment_with(const std::vector<std::string>& settings) {
  std::vector<std::string> all = settings;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view inherited = *entry;
    const std::string_view name = inherited.substr(0, inherited.find('=') + 1);
    const auto overrides = [&](const std::string& setting) { return setting.starts_with(name); };
    if (std::none_of(settings.begin(), settings.end(), overrides)) all.emplace_back(inherited);
  }
  return all;
}

pid_t spawn(const Launch& launch, const std::vector<int>& descriptors) {
  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());
  const char* input = launch.input.empty() ? "/dev/null" : launch.input.c_str();
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input, O_RDONLY, 0);
  int target = STDOUT_FILENO;
  for (const int descriptor : descriptors)
    posix_spawn_file_actions_adddup2(&actions, descriptor, target++);

  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  sigset_t signals{};
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  CommandLine command = launch.command;
  std::vector<std::string> settings = environment_with(launch.settings);
  pid_t id = 0;
  const int error = posix_spawn(&id, command.front().c_str(), &actions, &attributes,
                                pointers_to(command).data(), pointers_to(settings).data());
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (error != 0) throw Failure(with_reason("cannot run " + command.front(), error));
  return id;
}

std::int64_t peak_kilobytes(const rusage& usage) {
#ifdef __APPLE__
  return usage.ru_maxrss / 1024;
#else
  return usage.ru_maxrss;
#endif
}

double seconds_in(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

void read_some(Descriptor& pipe, std::string& text) {
  std::array<char, 65536> chunk;  // NOLINT(*-member-init): filled before it is read
  const ssize_t count = read(pipe.get(), chunk.data(), chunk.size());
  if (count > 0) text.append(chunk.data(), static_cast<std::size_t>(count));
  if (count == 0) pipe.close();
}

}  // namespace

struct Child::State {
  Supervisor::Processes& processes;
  pid_t id = 0;  ///< Also that of its process group.
  Descriptor output;
  Descriptor errors;
  Descriptor requests;
};

Child::Child(Supervisor& supervisor, const Launch& launch, Wiring wiring)
    : state_(new State{*supervisor.processes_}) {
  Pipe output = make_pipe();
  Pipe other = make_pipe();
  std::vector<int> descriptors{output.write_end.get(), other.write_end.get()};
  Descriptor silence;
  if (wiring == Wiring::served) {
    silence = moved_up(Descriptor(open("/dev/null", O_WRONLY | O_CLOEXEC)));
    descriptors = {silence.get(), silence.get(), other.read_end.get(), output.write_end.get()};
    state_->requests = std::move(other.write_end);
  } else {
    state_->errors = std::move(other.read_end);
  }
  state_->output = std::move(output.read_end);
  state_->id = state_->processes.start_group([&] { return spawn(launch, descriptors); });
}

Child::~Child() {
  if (state_->id != 0) finish();
}

bool Child::is_connected() const { return state_->output || state_->errors; }

bool Child::collect(std::chrono::milliseconds wait, std::string& output, std::string& errors) {
  std::array<pollfd, 2> polled{
      {{state_->output.get(), POLLIN, 0}, {state_->errors.get(), POLLIN, 0}}};
  if (poll(polled.data(), polled.size(), static_cast<int>(wait.count())) <= 0) return false;
  if (polled[0].revents != 0) read_some(state_->output, output);
  if (polled[1].revents != 0) read_some(state_->errors, errors);
  return true;
}

bool Child::ask(char request) { return write_all(state_->requests.get(), {&request, 1}); }

Usage Child::usage() const {
  const ProcessInfo family = measure_family(state_->id);
  return {family.seconds, family.kilobytes, family.runnable};
}

bool Child::has_exited() const {
  // It is left unreaped, so that its number cannot pass to another process before finish().
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(state_->id), &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
         info.si_pid != 0;
}

Exit Child::finish() {
  const pid_t id = std::exchange(state_->id, 0);
  kill(-id, SIGKILL);
  kill(id, SIGKILL);
  int status = 0;
  rusage usage{};
  while (wait4(id, &status, 0, &usage) < 0 && errno == EINTR) {
  }
  state_->processes.forget_group(id);

  // A child's peak starts at its parent's, so only a higher one says anything about the child.
  rusage own{};
  getrusage(RUSAGE_SELF, &own);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 0,
          WIFSIGNALED(status) ? WTERMSIG(status) : 0,
          {seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime),
           peak_kilobytes(usage) > peak_kilobytes(own) ? peak_kilobytes(usage) : 0}};
}

}  // namespace gridwalk::os
