#include <exception>
#include <gridwalk/error.hpp>
#include <new>

#include "cli/arguments.hpp"
#include "os/signals.hpp"
#include "text/errors.hpp"

namespace gridwalk::cli {
namespace {

ExitCode run(std::span<char*> arguments) {
  Console console;
  try {
    auto [command, options] = parse_arguments(arguments.subspan(1), console);
    if (command == nullptr) return kDone;
    options.invoked_as = arguments.front();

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
  // A write that fails is to end in exit code 3, after the usual cleaning up.
  gridwalk::os::survive_failed_writes();
  return argc > 0 ? gridwalk::cli::run(std::span(argv, argc)) : gridwalk::cli::kUnusable;
}
