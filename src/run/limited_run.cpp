#include "run/limited_run.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include "core/failure.hpp"
#include "core/system.hpp"
#include "text/encoding.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

using namespace std::chrono_literals;

/// Drains both output pipes, so that the child never blocks on a full one.
bool collect(os::Child& child, std::chrono::milliseconds wait, Execution& execution) {
  const bool any = child.collect(wait, execution.output, execution.errors);
  // A compiler's first message and a crash's last are the ones that matter.
  constexpr std::size_t kKept = 16384;
  if (std::string& errors = execution.errors; errors.size() > 3 * kKept) {
    errors.replace(kKept, errors.size() - 2 * kKept, kErrorsLeftOut);
    execution.errors_cut = true;
  }
  return any;
}

/// What a program printed on Windows, as it would have on the judge.
std::string as_on_judge(std::string_view printed) {
  return replaced(is_utf8(printed) || wide_encoding_of(printed) != nullptr ? std::string(printed)
                                                                           : to_utf8(printed),
                  "\r\n", "\n");
}

/// The line that system("pause") leaves at the end, in a program that was built elsewhere.
void drop_pause_prompt(std::string& output) {
  for (const std::string_view prompt :
       {"Press any key to continue", "계속하려면 아무 키나 누르십시오"}) {
    const std::size_t at = output.rfind(prompt);
    if (at != std::string::npos &&
        output.find_first_not_of(". \n", at + prompt.size()) == std::string::npos)
      output.erase(at);
  }
}

}  // namespace

Execution run_limited(os::Supervisor& supervisor, const os::Launch& launch, Limits limits,
                      const Overtime& overtime) {
  using End = Execution::End;
  os::Child child(supervisor, launch, os::Child::Wiring::captured);
  Execution execution;
  Watchdog watchdog(child, limits, overtime);
  // The pipes close just before the exit, or never if a grandchild holds them.
  for (auto nap = 10us; execution.end == End::finished && !child.has_exited();) {
    if (child.is_connected()) {
      collect(child, 5ms, execution);
    } else {
      std::this_thread::sleep_for(nap = std::min<std::chrono::microseconds>(nap * 2, 5ms));
    }
    if (execution.output.size() > kMostOutput) execution.end = End::flooded;
    watchdog.examine(execution);
  }
  const os::Exit exit = child.finish();
  for (int left = 64; left > 0 && child.is_connected() && collect(child, 0ms, execution);) --left;

  if (exit.lacked_library) {
    throw Failure(Text{
        "cannot run {}: a DLL that it needs is missing; put the compiler's folder on PATH, or link with -static",
        "{}을 실행할 수 없습니다. 필요한 DLL이 없습니다. 컴파일러 폴더를 PATH에 넣거나 -static으로 링크하세요"}
                      .with(launch.command.front()));
  }
  if (exit.lacked_stack) return run_limited(supervisor, launch, limits, overtime);
  const bool flooded = execution.output.size() > kMostOutput;
  if (kOnWindows) {
    execution.output = as_on_judge(execution.output);
    execution.errors = as_on_judge(execution.errors);
    drop_pause_prompt(execution.output);
  }

  execution.exit_code = exit.code;
  execution.signal = exit.signal;
  if (exit.signal != 0) execution.signal_name = os::describe_signal(exit.signal);
  execution.seconds = std::max(execution.seconds, exit.usage.seconds);
  execution.kilobytes = std::max(execution.kilobytes, exit.usage.kilobytes);
  if (execution.end != End::finished) return execution;
  if (flooded) {
    execution.end = End::flooded;
  } else if (exit.code != 0 || exit.signal != 0) {
    execution.end = End::crashed;
  }
  watchdog.judge(execution);
  return execution;
}

}  // namespace gridwalk
