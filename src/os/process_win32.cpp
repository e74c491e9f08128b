#include <vector>

#include "os/job_win32.hpp"
#include "os/pipe_win32.hpp"
#include "os/process.hpp"
#include "os/spawn_win32.hpp"
#include "os/supervisor_win32.hpp"
#include "text/errors.hpp"

namespace gridwalk::os {
namespace {

constexpr DWORD kEntryPointNotFound = 0xC0000139;
constexpr DWORD kAssertionFailure = 0xC0000420;

/// As opposed to what a program returns, -1 included.
bool is_exception(DWORD code) {
  constexpr DWORD kUncaughtInVisualCpp = 0xE06D7363;
  return code >> 16 == 0xC000 || code == STATUS_BREAKPOINT || code == kUncaughtInVisualCpp;
}

}  // namespace

struct Child::State {
  Supervisor::Processes& processes;
  std::filesystem::path program;
  std::int64_t stack_megabytes;
  std::filesystem::path file;  ///< That was started.
  Job job;
  bool keeps_output;
  bool keeps_errors;
  IncomingPipe output;
  IncomingPipe errors;
  Handle requests;
  Handle process;
  bool stuck_in_dialog = false;
};

CommandLine Child::channel() { return {"0", "1"}; }

Child::Child(Supervisor& supervisor, const Launch& launch, Wiring wiring)
    : state_(new State{*supervisor.processes_,
                       launch.command.front(),
                       launch.ceilings.stack_megabytes,
                       {},
                       Job(launch.ceilings),
                       !launch.muted,
                       !launch.muted && wiring == Wiring::captured}) {
  Handle input;
  if (wiring == Wiring::captured && !launch.input.empty()) {
    input = open_shared(launch.input, GENERIC_READ, OPEN_EXISTING);
  } else if (HANDLE from = nullptr, to = nullptr; CreatePipe(&from, &to, nullptr, 0) != 0) {
    input = Handle(from);
    state_->requests = Handle(to);
    if (wiring == Wiring::captured) state_->requests.close();
  }
  if (!input) {
    throw Failure(with_reason("cannot give a program its input", "프로그램에 입력을 줄 수 없습니다",
                              {}, last_error()));
  }
  state_->file = state_->processes.file_for(state_->program, state_->stack_megabytes);
  const Handle output = state_->output.take_write_end();
  const Handle errors = state_->errors.take_write_end();
  state_->process =
      spawn(launch, state_->file, state_->job.handle(), {input.get(), output.get(), errors.get()});
}

Child::~Child() {
  if (state_->process) finish();
}

bool Child::is_connected() const { return state_->output.is_open() || state_->errors.is_open(); }

bool Child::collect(std::chrono::milliseconds wait, std::string& output, std::string& errors) {
  std::vector<HANDLE> events;
  for (const IncomingPipe* pipe : {&state_->output, &state_->errors}) {
    if (pipe->is_open()) events.push_back(pipe->event());
  }
  WaitForMultipleObjects(events.size(), events.data(), FALSE, static_cast<DWORD>(wait.count()));
  std::string dropped;
  const bool any = state_->output.take(state_->keeps_output ? output : dropped);
  return state_->errors.take(state_->keeps_errors ? errors : dropped) || any;
}

bool Child::ask(char request) { return write_all(state_->requests.get(), {&request, 1}); }

Usage Child::usage() const {
  if (state_->job.shows_dialog_box()) {
    state_->stuck_in_dialog = true;
    state_->job.kill();
  }
  return state_->job.usage(state_->process.get());
}

bool Child::has_exited() const {
  // Sleeping would take a whole tick of the clock, where this ends with the process.
  return WaitForSingleObject(state_->process.get(), is_connected() ? 0 : 15) == WAIT_OBJECT_0;
}

Exit Child::finish() {
  const Handle process = std::move(state_->process);
  Exit exit{.usage = state_->job.usage(process.get())};
  state_->job.kill();
  WaitForSingleObject(process.get(), INFINITE);
  DWORD code = kAssertionFailure;
  if (!state_->stuck_in_dialog) GetExitCodeProcess(process.get(), &code);
  (is_exception(code) ? exit.signal : exit.code) = static_cast<int>(code);
  exit.lacked_stack = code == STATUS_STACK_OVERFLOW && state_->file == state_->program &&
                      state_->processes.deepen(state_->program, state_->stack_megabytes);
  exit.lacked_library = code == STATUS_DLL_NOT_FOUND || code == kEntryPointNotFound;
  return exit;
}

}  // namespace gridwalk::os
