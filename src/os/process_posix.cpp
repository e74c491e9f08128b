#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <utility>

#include "os/process.hpp"
#include "os/process_table_posix.hpp"
#include "os/spawn_posix.hpp"
#include "os/supervisor_posix.hpp"

namespace gridwalk::os {
namespace {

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

CommandLine Child::channel() { return {"3", "4"}; }

Child::Child(Supervisor& supervisor, const Launch& launch, Wiring wiring)
    : state_(new State{*supervisor.processes_}) {
  Pipe output = make_pipe();
  Pipe other = make_pipe();
  std::vector<int> descriptors{output.write_end.get(), other.write_end.get()};
  Descriptor silence;
  if (wiring == Wiring::served || launch.muted) {
    silence = moved_up(Descriptor(open("/dev/null", O_WRONLY | O_CLOEXEC)));
    descriptors = {silence.get(), silence.get()};
  }
  if (wiring == Wiring::served) {
    descriptors.insert(descriptors.end(), {other.read_end.get(), output.write_end.get()});
    state_->requests = std::move(other.write_end);
  } else {
    state_->errors = std::move(other.read_end);
  }
  state_->output = std::move(output.read_end);
  state_->id = state_->processes.start_group(
      [&] { return spawn(launch, state_->processes.mark(), descriptors); });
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

Usage Child::usage() const { return measure_family(state_->id); }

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
