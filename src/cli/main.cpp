#include <exception>
#include <gridwalk/error.hpp>
#include <new>

#include "cli/arguments.hpp"
#include "cli/launch.hpp"
#include "os/signals.hpp"
#include "text/errors.hpp"

namespace gridwalk::cli {
namespace {

ExitCode run(const Started& started, Console& console) {
  try {
    if (started.by_click && started.arguments.empty()) {
      console.choose_language("");
      explain_use(console);
      return kDone;
    }
    auto [command, options] = parse_arguments(started.arguments, console);
    if (command == nullptr) return kDone;
    options.invoked_as = started.invoked_as;

    return command(options, console);
  } catch (const InputError& error) {
    console.remark(console.say(text_of(error)));
    return kUnusable;
  } catch (const UsageError& error) {
    console.error(text_of(error));
    return kUnusable;
  } catch (const os::Interrupted& interrupted) {
    os::die_of(interrupted);
    return kFailed;
  } catch (const Console::ReaderGone&) {
    return kFailed;
  } catch (const std::bad_alloc&) {
    console.error({"not enough memory for this input", "이 입력을 처리할 메모리가 부족합니다"});
    return kFailed;
  } catch (const std::exception& error) {
    console.error(text_of(error));
    return kFailed;
  }
}

}  // namespace
}  // namespace gridwalk::cli

int main(int argc, char** argv) {
  using namespace gridwalk;
  if (argc == 0) return cli::kUnusable;
  // A write that fails is to end in exit code 3, after the usual cleaning up.
  os::survive_failed_writes();
  Console console;
  const cli::Started started = cli::how_started(std::span(argv, argc));
  const cli::ExitCode code = cli::run(started, console);
  if (started.by_click) cli::wait_for_enter(console);
  return code;
}
